// A row of coloured letters, and the field in which one is typed.
import { phrase } from "../solver/phrases.js";
import { found, tiles } from "../solver/rules.js";
import { capitals, isWord, language, normalize } from "../solver/words.js";
import { element, fill, wordField } from "./dom.js";

/** @typedef {import("../solver/rules.js").Clue} Clue */

/** With more letters, a phone has no room for a mark beside each. */
const LONG = 6;

/**
 * Each tile's letter as it is shown, its colour, and what a screen reader says of it.
 * @param {Clue} clue
 */
export function describe(clue) {
  const [shown, present] = [[...capitals(clue.guess)], found(clue)];
  return tiles(clue).map(([letter, colour], place) => {
    const meaning = colour === "b" && present.has(letter) ? "spare" : colour;
    return { letter: shown[place], colour, label: meaning && phrase(`tile.${meaning}`, { letter: shown[place] }) };
  });
}

/**
 * @param {Parameters<typeof element>[1]} attributes
 * @param {HTMLElement[]} children
 */
export function tileStrip(attributes, children) {
  const strip = element(
    "div",
    { class: children.length > LONG ? "tiles long" : "tiles", ...language(), ...attributes },
    ...children,
  );
  strip.style.setProperty("--length", String(children.length));
  return strip;
}

/**
 * A row to look at. With an empty pattern it has no colours.
 * @param {Clue} clue
 */
export function tileRow(clue) {
  const parts = describe(clue);
  const label = capitals(clue.guess) + (clue.pattern && `: ${parts.map((part) => part.label).join(", ")}`);
  const made = parts.map(({ letter, colour }) =>
    element("span", { class: "tile", "data-colour": colour ?? false }, letter),
  );
  return tileStrip({ role: "img", "aria-label": label }, made);
}

/**
 * A real text field, so that any keyboard works, drawn as tiles while it holds a word's letters.
 * @param {number} length
 * @param {Record<string, string>} attributes
 */
export function tileField(length, attributes) {
  const boxes = Array.from({ length }, () => element("span", { class: "tile" }));
  const input = wordField({ enterkeyhint: "enter", ...attributes, input: draw });
  const node = element("div", { class: "field" }, tileStrip({ "aria-hidden": "true" }, boxes), input);

  function draw() {
    const typed = normalize(input.value.trim());
    const letters = [...capitals(typed)];
    node.classList.toggle("raw", letters.length > length || (typed !== "" && !isWord(typed)));
    boxes.forEach((box, place) => {
      fill(box, letters[place]);
      box.classList.toggle("next", place === Math.min(letters.length, length - 1));
    });
  }

  /** @param {string} text */
  function set(text) {
    input.value = text;
    draw();
  }

  draw();
  return { node, input, length, set };
}

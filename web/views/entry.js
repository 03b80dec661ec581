// What saves the player taps: a keyboard that shows what is known, and the colours that other rows settle.
import { deduce } from "../solver/knowledge.js";
import { phrase } from "../solver/phrases.js";
import { capitals, language, scored } from "../solver/words.js";
import { element } from "./dom.js";

/** @typedef {import("../solver/rules.js").Clue} Clue */

/**
 * @param {string[]} rows
 * @param {ReturnType<typeof import("./tiles.js").tileField>} field
 * @param {() => unknown} onEnter
 */
export function createKeyboard(rows, field, onEnter) {
  // Whoever has a Tab key can type, so these are left out of its order.
  /** @type {(text: string, attributes: Parameters<typeof element>[1]) => HTMLElement} */
  const key = (text, attributes) => element("button", { tabindex: -1, "data-repeats": true, ...attributes }, text);
  const typed = () => [...field.input.value];
  const keys = rows.map((row) =>
    [...row].map((letter) => {
      const click = () => typed().length < field.length && field.set(field.input.value + letter);
      return key(capitals(letter), { "data-key": letter, click });
    }),
  );
  const letters = keys.flat();
  keys.at(-1)?.unshift(key("↵", { "aria-label": "Enter", class: "wide", "data-repeats": false, click: onEnter }));
  keys
    .at(-1)
    ?.push(key("⌫", { "aria-label": "Delete", class: "wide", click: () => field.set(typed().slice(0, -1).join("")) }));
  const lines = keys.map((line) => element("div", {}, ...line));
  return {
    node: element("div", { class: "keyboard", role: "group", "aria-label": "Keyboard", ...language() }, ...lines),
    /** @param {Clue[]} clues */
    show(clues) {
      const { greens, least, most } = deduce(clues, field.length);
      for (const each of letters) {
        const letter = scored(each.dataset.key ?? "");
        const placed = greens.some((green) => green.has(letter));
        each.dataset.colour = placed ? "g" : least.has(letter) ? "y" : most.has(letter) ? "b" : "";
        const [name, { colour }] = [each.textContent ?? "", each.dataset];
        each.setAttribute("aria-label", colour ? phrase(`tile.${colour}`, { letter: name }) : name);
      }
    },
  };
}

/**
 * For each tile of a row that has no colours yet: the one that the clues settle, or "" where they leave a choice.
 * @param {string} guess
 * @param {Clue[]} clues
 */
export function settledColours(guess, clues) {
  const letters = [...scored(guess)];
  const { greens, barred, least, most } = deduce(clues, letters.length);
  return letters.map((letter, place) => {
    if (greens[place].has(letter)) return "g";
    if (most.get(letter) === 0) return "b";
    const isElsewhere = least.has(letter) && (barred[place].has(letter) || greens[place].size > 0);
    // Of a letter that is typed twice, either copy may be the one that gets the colour.
    return isElsewhere && letters.indexOf(letter) === letters.lastIndexOf(letter) ? "y" : "";
  });
}

// What saves the player taps: a keyboard that shows what is known, and a new row's first colours.
import { deduce } from "../solver/knowledge.js";
import { phrase } from "../solver/phrases.js";
import { isWin, score } from "../solver/rules.js";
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
 * The colours that earlier rows have settled; or, if no word left gives those, the nearest that one does.
 * @param {string} guess
 * @param {Clue[]} earlier
 * @param {import("../solver/advice.js").Advice | null | false} advice For the earlier rows, if it has come.
 */
export function firstColours(guess, earlier, advice) {
  const letters = [...scored(guess)];
  const { greens, least } = deduce(earlier, letters.length);
  const placed = letters.map((letter, place) => greens[place].has(letter));
  /** @type {(letter: string) => boolean} */
  const spend = (letter) => (least.set(letter, (least.get(letter) ?? 0) - 1).get(letter) ?? 0) >= 0;
  letters.forEach((letter, place) => placed[place] && spend(letter));
  const settled = letters.map((letter, place) => (placed[place] ? "g" : spend(letter) ? "y" : "b"));
  if (!advice || !earlier.length || !advice.allWords || !advice.words.length) return settled.join("");
  /** @param {string} pattern A win is the last thing to assume. */
  const distance = (pattern) =>
    isWin({ guess, pattern }) ? Infinity : settled.filter((colour, place) => colour !== pattern[place]).length;
  return advice.words.map((word) => score(guess, word)).reduce((a, b) => (distance(b) < distance(a) ? b : a));
}

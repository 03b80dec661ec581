// The manual board in the toolbar popup, for any Wordle.
import { capitals, createPanel, element } from "./panel.js";

const MAX_GUESSES = 6;
/** @type {Record<string, [name: string, next: string]>} */
const COLOURS = { b: ["grey", "y"], y: ["yellow", "g"], g: ["green", "b"] };

const [form] = document.forms;
const [input] = document.getElementsByTagName("input");
const [message] = document.getElementsByTagName("p");
const [board] = document.getElementsByTagName("main");
const instructions = message.textContent;

const panel = await createPanel(add);
panel.host.className = "inline";
document.body.append(panel.host);

// A popup closes whenever the player goes back to the game, so the rows are kept.
const storageKey = `clues of ${panel.length} letters`;
/** @type {import("./rules.js").Clue[]} */
let clues = JSON.parse(localStorage.getItem(storageKey) ?? "[]");

/** @param {string} text */
function add(text) {
  const guess = text.trim().normalize().replaceAll("İ", "i").toLowerCase().normalize();
  if (clues.length >= MAX_GUESSES) {
    message.textContent = "The board is full. Clear it for a new game.";
  } else if ([...guess].length !== panel.length || !/^\p{L}[\p{L}\p{M}]*$/u.test(guess)) {
    message.textContent = `A guess has ${panel.length} letters.`;
  } else {
    input.value = "";
    update([...clues, { guess, pattern: "b".repeat(panel.length) }]);
  }
}

/** @param {typeof clues} changed */
function update(changed) {
  clues = changed;
  localStorage.setItem(storageKey, JSON.stringify(clues));
  message.textContent = instructions;
  const focused = document.activeElement?.id;
  board.replaceChildren(...clues.map(row));
  if (focused) document.getElementById(focused)?.focus();
  panel.show(clues);
}

/**
 * @param {import("./rules.js").Clue} clue
 * @param {number} turn
 */
function row({ guess, pattern }, turn) {
  const tiles = [...guess].map((letter, i) => {
    const [name, next] = COLOURS[pattern[i]];
    const attributes = { "data-colour": pattern[i], "aria-label": `${capitals(letter)}, ${name}` };
    const tile = element("button", { id: `tile-${turn}-${i}`, ...attributes }, capitals(letter));
    const recoloured = { guess, pattern: [...pattern].with(i, next).join("") };
    tile.addEventListener("click", () => update(clues.with(turn, recoloured)));
    return tile;
  });
  const remove = element("button", { class: "remove", "aria-label": `Remove ${guess}` }, "✕");
  remove.addEventListener("click", () => update(clues.toSpliced(turn, 1)));
  return element("div", { class: "row" }, ...tiles, remove);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  add(input.value);
});
form.addEventListener("reset", () => update([]));
update(clues);

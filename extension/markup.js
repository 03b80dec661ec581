// All that the extension knows of the game's page. If the page changes, only this file does.

const ROWS = '#wordle-app-game [role="group"][aria-label^="Row"]';
const TILES = '[data-testid="tile"]';
const DELETE_KEY = "←";
/** @type {Record<string, string | undefined>} */
const COLOURS = { correct: "g", present: "y", absent: "b", empty: "", tbd: "" };

/** The attributes whose changes can change what `readBoard` and `isDark` find. */
export const WATCHED = ["data-state", "aria-label", "class", "style"];

/**
 * The rows that have finished flipping, or null if there is no board of the known kind.
 * @returns {{length: number, clues: import("./rules.js").Clue[]} | null}
 */
export function readBoard() {
  const rows = [...document.querySelectorAll(ROWS)].map((row) => [...row.querySelectorAll(TILES)]);
  const length = rows[0]?.length;
  if (!length) return null;
  const clues = [];
  for (const tiles of rows) {
    const colours = tiles.map((tile) => COLOURS[tile.getAttribute("data-state") ?? ""]);
    if (tiles.length !== length || colours.includes(undefined)) return null;
    if (colours.includes("")) break;
    const guess = tiles.map((tile) => tile.textContent?.trim().toLowerCase().normalize()).join("");
    if ([...guess].length !== length) return null;
    clues.push({ guess, pattern: colours.join("") });
  }
  return { length, clues };
}

/**
 * Replace the current row's letters with a word, and leave Enter to the player.
 * @param {string} word
 */
export async function typeWord(word) {
  for (const key of [...[...word].fill(DELETE_KEY), ...word]) {
    const button = document.querySelector(`button[data-key="${CSS.escape(key)}"]`);
    if (button instanceof HTMLElement) button.click();
    await new Promise((resolve) => setTimeout(resolve)); // Lets the page draw each letter.
  }
}

/** The game has a theme switch of its own, so its background says more than the system does. */
export function isDark() {
  for (const element of [document.body, document.documentElement]) {
    const parts = getComputedStyle(element).backgroundColor.match(/[\d.]+/g) ?? [];
    const [red, green, blue, opacity = 1] = parts.map(Number);
    if (opacity) return red + green + blue < 384;
  }
  return matchMedia("(prefers-color-scheme: dark)").matches;
}

// All that the extension knows of the game's page. If the page changes, only this file does.
import { isDate } from "../web/solver/past.js";
import { normalize, scored } from "../web/solver/words.js";

const GAME = "#wordle-app-game";
const ROWS = `${GAME} [role="group"][aria-label^="Row"]`;
const TILES = '[data-testid="tile"]';
const KEYS = "button[data-key]";
const SAVED = ["games-settings-wordleV2/", "games-state-wordleV2/"];
const DELETE_KEY = "←";
/** @type {Record<string, string | undefined>} */
const COLOURS = { correct: "g", present: "y", absent: "b", empty: "", tbd: "" };

/** The attributes whose changes can change what the functions here find. */
export const WATCHED = ["data-state", "aria-label", "aria-checked", "class", "style"];

/**
 * The rows that have finished flipping, or null if there is no board of the known kind.
 * @returns {{length: number, clues: import("../web/solver/rules.js").Clue[]} | null}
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
    const guess = normalize(tiles.map((tile) => tile.textContent?.trim()).join(""));
    if ([...guess].length !== length) return null;
    clues.push({ guess, pattern: colours.join("") });
  }
  return { length, clues };
}

/**
 * The day in an archive's address, or null for a puzzle that a player made.
 * @param {string} otherwise
 */
export function puzzleDay(otherwise) {
  const { pathname } = location;
  return pathname.includes("/games/create/") ? null : (pathname.split("/").find(isDate) ?? otherwise);
}

/**
 * The page shows it only in a dialog, but saves it for each account: as a setting, and with each game.
 * @returns {boolean | undefined}
 */
export function readHardMode() {
  try {
    const newestFirst = SAVED.flatMap((prefix) =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(prefix))
        .flatMap((key) => JSON.parse(localStorage.getItem(key) ?? "").states ?? [])
        .sort((a, b) => (b.timestamp ?? 0) - (a.timestamp ?? 0)),
    );
    return newestFirst.map((state) => state.data?.hardMode).find((hard) => typeof hard === "boolean");
  } catch {
    return undefined;
  }
}

/** How far right and down the tiles and the buttons reach, in the window. */
export function gameExtent() {
  const parts = document.querySelectorAll(`${ROWS} ${TILES}, ${KEYS}, ${GAME} button`);
  const boxes = [...parts].map((part) => part.getBoundingClientRect());
  return {
    right: Math.max(innerWidth / 2, ...boxes.map((box) => box.right)),
    bottom: Math.max(...(boxes.length ? boxes : [document.body.getBoundingClientRect()]).map((box) => box.bottom)),
  };
}

/** @param {string} letter The key for just this form of it is best, as a final letter may have its own. */
function keyFor(letter) {
  const keys = [...document.querySelectorAll(KEYS)].filter((key) => key instanceof HTMLElement);
  const alike = keys.filter((key) => scored(normalize(key.dataset.key ?? "")) === scored(letter));
  return alike.find((key) => key.dataset.key === letter) ?? alike[0];
}

/**
 * @param {string} word
 * @returns {string | undefined} A letter of the word that the page has no key for.
 */
export function missingKey(word) {
  return [...word].find((letter) => !keyFor(letter));
}

/**
 * Replace the current row's letters with a word, and leave Enter to the player.
 * @param {string} word
 */
export async function typeWord(word) {
  for (const letter of [...[...word].fill(DELETE_KEY), ...word]) {
    keyFor(letter)?.click();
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

// What clues imply about the answer, and why some can't all be true.
import { phrase } from "./phrases.js";
import { found, tiles } from "./rules.js";
import { capitals, copies, ordinal } from "./words.js";

/**
 * @typedef {import("./rules.js").Clue} Clue
 * @typedef {object} Knowledge
 * @property {Set<string>[]} greens The letter known at each place, if any.
 * @property {Set<string>[]} barred The letters that were tried at each place and were not green.
 * @property {Map<string, number>} least
 * @property {Map<string, number>} most
 * @typedef {{rows: number[], reason: string}} Contradiction
 */

/**
 * @param {Clue[]} clues
 * @param {number} length
 * @returns {Knowledge}
 */
export function deduce(clues, length) {
  /** @type {() => Set<string>[]} */
  const places = () => Array.from({ length }, () => new Set());
  const [greens, barred, least, most] = [places(), places(), new Map(), new Map()];
  /** @type {(letter: string, count: number) => unknown} */
  const atLeast = (letter, count) => least.set(letter, Math.max(count, least.get(letter) ?? 0));
  for (const clue of clues) {
    const counts = found(clue);
    counts.forEach((count, letter) => atLeast(letter, count));
    tiles(clue).forEach(([letter, colour], place) => {
      (colour === "g" ? greens : barred)[place].add(letter);
      if (colour === "b") most.set(letter, Math.min(counts.get(letter) ?? 0, most.get(letter) ?? length));
    });
  }
  for (const letter of least.keys()) atLeast(letter, greens.filter((known) => known.has(letter)).length);
  return { greens, barred, least, most };
}

/**
 * Names only the rows that the conflict needs.
 * @param {Clue[]} clues
 * @param {number} length
 * @returns {Contradiction | null}
 */
export function contradiction(clues, length) {
  /** @param {number[]} rows */
  const among = (rows) =>
    conflict(
      rows.map((row) => clues[row]),
      length,
    );
  let rows = [...clues.keys()];
  if (!among(rows)) return null;
  for (const row of rows.toReversed()) {
    const others = rows.filter((other) => other !== row);
    if (among(others)) rows = others;
  }
  return { rows, reason: among(rows) };
}

/**
 * @param {Clue[]} clues
 * @param {number} length
 */
function conflict(clues, length) {
  for (const clue of clues) {
    const greys = new Set();
    for (const [letter, colour] of tiles(clue)) {
      if (colour === "y" && greys.has(letter)) return phrase("conflict.order", { letter: capitals(letter) });
      if (colour === "b") greys.add(letter);
    }
  }
  const known = deduce(clues, length);
  for (const [letter, count] of known.least) {
    const most = known.most.get(letter) ?? count;
    if (count > most) {
      return phrase(most ? "conflict.fewer" : "conflict.none", {
        least: copies(count, letter),
        most: copies(most, letter),
      });
    }
  }
  for (const [place, letters] of known.greens.entries()) {
    const named = { place: ordinal(place), letters: [...letters].sort().map(capitals).join(" and ") };
    if (letters.size > 1) return phrase("conflict.both", named);
    if ([...letters].some((letter) => known.barred[place].has(letter))) return phrase("conflict.barred", named);
  }
  const homeless = letterWithoutAPlace(known);
  return homeless ? phrase("conflict.homeless", { letter: capitals(homeless) }) : "";
}

/**
 * Seat each required letter, moving earlier ones aside if need be (bipartite matching).
 * @param {Knowledge} known
 */
function letterWithoutAPlace({ greens, barred, least }) {
  /** @type {string[]} */
  const seated = [];
  /** @type {(letter: string, tried: Set<number>) => boolean} */
  const seat = (letter, tried) =>
    greens.some((green, place) => {
      if (tried.has(place) || barred[place].has(letter) || (green.size && !green.has(letter))) return false;
      tried.add(place);
      if (seated[place] && !seat(seated[place], tried)) return false;
      seated[place] = letter;
      return true;
    });
  const required = [...least].flatMap(([letter, count]) => Array(count).fill(letter));
  return required.find((letter) => !seat(letter, new Set()));
}

// What looks wrong with the rows that a player entered, and what might mend it.
import { contradiction } from "./knowledge.js";
import { listed, phrase } from "./phrases.js";
import { guessRemarks } from "./reasons.js";
import { code, patternOf } from "./rules.js";
import { capitals } from "./words.js";

/** A tap too few or too many is so much likelier than grey in place of green, or green in place of grey. */
const ONE_TAP_OFF = 3;
/** A word with no chance still counts for this, so that more such words make a likelier mend. */
const LEAST_WEIGHT = 1e-6;

/**
 * @typedef {{rows: number[], text: string}} Problem
 * @typedef {{row: number, place: number, colour: string}} Mend
 * @typedef {import("./position.js").Position} Position
 */

/**
 * @param {Position} position
 * @returns {Problem[]}
 */
export function problems({ list, clues, rules }) {
  const noted = clues.flatMap(({ guess }, row) =>
    guessRemarks(list, guess, clues.slice(0, row), rules.hard).map((text) => ({ rows: [row], text })),
  );
  const conflict = contradiction(clues, list.length);
  if (!conflict) return noted;
  const { rows, reason } = conflict;
  const names = listed(rows.map((row) => capitals(clues[row].guess)));
  const said = phrase(rows.length > 1 ? "conflict.several" : "conflict.one", { rows: names, reason });
  return [{ rows, text: `${rows.length > 1 ? "The colours of" : "This colouring of"} ${said}.` }, ...noted];
}

/**
 * The tiles whose change, each alone, would leave a word. The likeliest slips come first.
 * @param {Position} position
 * @returns {Mend[]}
 */
export function mends({ list, clues }) {
  const guesses = clues.map(({ guess }) => list.lettersIn(guess));
  /** @type {Map<string, {mend: Mend, weight: number}>} */
  const found = new Map();
  for (const word of list.words.keys()) {
    const wrong = clues.flatMap(({ pattern }, row) =>
      [...patternOf(code(guesses[row], list.letters, word * list.length), list.length)].flatMap((colour, place) =>
        colour === pattern[place] ? [] : [{ row, place, colour }],
      ),
    );
    if (wrong.length !== 1) continue;
    const key = JSON.stringify(wrong);
    const [{ row, place, colour }] = wrong;
    const slip = [colour, clues[row].pattern[place]].includes("y") ? ONE_TAP_OFF : 1;
    found.set(key, {
      mend: wrong[0],
      weight: slip * (list.weights[word] + LEAST_WEIGHT) + (found.get(key)?.weight ?? 0),
    });
  }
  return [...found.values()].sort((a, b) => b.weight - a.weight).map(({ mend }) => mend);
}

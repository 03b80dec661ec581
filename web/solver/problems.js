// What looks wrong with the rows that a player entered, and what might mend it.
import { contradiction } from "./knowledge.js";
import { listed, phrase } from "./phrases.js";
import { guessRemarks } from "./reasons.js";
import { code, patternOf } from "./rules.js";
import { capitals } from "./words.js";

const MENDS_OFFERED = 3;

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
 * The tiles whose change, each alone, would leave a likely word. The likeliest come first.
 * @param {Position} position
 * @returns {Mend[]}
 */
export function mends({ list, clues }) {
  const guesses = clues.map(({ guess }) => list.lettersIn(guess));
  /** @type {Map<string, {mend: Mend, weight: number}>} */
  const found = new Map();
  for (const word of list.layered([...list.words.keys()])[0]) {
    const wrong = clues.flatMap(({ pattern }, row) =>
      [...patternOf(code(guesses[row], list.letters, word * list.length), list.length)].flatMap((colour, place) =>
        colour === pattern[place] ? [] : [{ row, place, colour }],
      ),
    );
    if (wrong.length !== 1) continue;
    const key = JSON.stringify(wrong);
    found.set(key, { mend: wrong[0], weight: list.weights[word] + (found.get(key)?.weight ?? 0) });
  }
  return [...found.values()]
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MENDS_OFFERED)
    .map(({ mend }) => mend);
}

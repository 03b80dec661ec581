// How good a first guess is, and what to play after it.
import { compare, firstChoice } from "./comparison.js";
import { splitMeasures } from "./measures.js";
import { split } from "./patterns.js";
import { Position } from "./position.js";
import { isWin, patternOf } from "./rules.js";

/** With more words than this, a search may be long enough for a player to notice. */
const QUICK_WORDS = 60;

/**
 * @typedef {object} OpenerReport
 * @property {string} opener
 * @property {number} words
 * @property {number} meanLeft
 * @property {number} worstCase
 * @property {number} groups
 * @property {number} rank Among all legal words, by `meanLeft`.
 * @property {number} ranked
 * @property {boolean} final The rest is known only then.
 * @property {number | null} mean Guesses in a game, with the best play after it.
 * @property {boolean} exact
 * @property {import("./evaluator.js").Safety} safety
 * @property {{word: string, mean: number} | null} better Null if no better opener is known.
 * @typedef {{pattern: string, words: number, word: string | null}} SheetRow Its word is null until it is known.
 * @typedef {{opener: string, rows: SheetRow[], final: boolean}} Sheet
 */

/**
 * @param {import("./list.js").WordList} list
 * @param {number} guess
 * @param {import("./rules.js").Rules} rules
 * @returns {import("./jobs.js").Job<OpenerReport>}
 */
export function* judgeOpener(list, guess, rules) {
  const position = new Position(list, [], rules);
  const { meanLeft, worstCase, groups } = yield* splitMeasures(list, [...list.words.keys()], position.candidates);
  const opener = list.words[guess];
  /** @type {OpenerReport} */
  const report = {
    opener,
    words: position.candidates.length,
    meanLeft: meanLeft[guess],
    worstCase: worstCase[guess],
    groups: groups[guess],
    rank: 1 + meanLeft.filter((other) => other < meanLeft[guess]).length,
    ranked: list.words.length,
    final: false,
    mean: null,
    exact: false,
    safety: "not known",
    better: null,
  };
  yield report;
  const { mine, best, givenAway } = yield* compare(position, guess);
  const [mean, bestMean] = [mine, best].map(({ total }) => total / position.weight || null);
  const better = givenAway && bestMean ? { word: list.words[best.guess], mean: bestMean } : null;
  yield { ...report, final: true, mean, exact: mine.exact, safety: mine.safety, better };
}

/**
 * The best second guess for each colouring of an opener, from all grey onwards.
 * @param {import("./list.js").WordList} list
 * @param {number} guess
 * @param {import("./rules.js").Rules} rules
 * @returns {import("./jobs.js").Job<Sheet>}
 */
export function* cheatSheet(list, guess, rules) {
  const opener = list.words[guess];
  const inOrder = (/** @type {SheetRow} */ row) => row.pattern.replaceAll("g", "z");
  /** @type {SheetRow[]} */
  const rows = [...split(list, guess, new Position(list, [], rules).candidates)]
    .map(([colours, group]) => ({ pattern: patternOf(colours, list.length), words: group.length, word: null }))
    .filter(({ pattern }) => !isWin({ guess: opener, pattern }))
    .sort((a, b) => (inOrder(a) < inOrder(b) ? -1 : 1));
  for (const row of rows.toSorted((a, b) => a.words - b.words)) {
    yield row.words > QUICK_WORDS ? { opener, rows, final: false } : undefined;
    const { guess: reply } = yield* firstChoice(new Position(list, [{ guess: opener, pattern: row.pattern }], rules));
    row.word = list.words[reply];
  }
  yield { opener, rows, final: true };
}

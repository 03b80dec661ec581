// What a page can ask the solver.
import { advise } from "./advice.js";
import { commonList, datedList } from "./day.js";
import { ladder } from "./ladder.js";
import { WordList } from "./list.js";
import { cheatSheet, judgeOpener } from "./opener.js";
import { today } from "./past.js";
import { usePhrases } from "./phrases.js";
import { Position } from "./position.js";
import { tryWord } from "./reasons.js";
import { review } from "./review.js";
import { traps } from "./traps.js";
import { PlayerError, useSpelling } from "./words.js";

/**
 * @typedef {object} Question
 * @property {keyof JOBS} kind
 * @property {import("./rules.js").Clue[]} [clues]
 * @property {string[]} [words] As they were typed.
 * @property {string | null} [answer]
 * @property {boolean} [hard]
 * @property {boolean} [frequency]
 * @property {boolean} [mayName] Whether the best guess may be named.
 * @property {number[]} [advised] The turns at which a shared game followed its sender's advice.
 * @property {import("./past.js").Past | null} [past]
 * @property {string | null} [date] Without it, or without `past`, the list's own weights count.
 * @typedef {(list: WordList, rules: import("./rules.js").Rules, question: Question) => Iterable<unknown>} Starter
 */

/** @type {Record<"advice" | "try" | "review" | "opener" | "sheet" | "ladder" | "trap" | "sets", Starter>} */
const JOBS = {
  advice: (list, rules, { clues = [], frequency = false }) => advise(new Position(list, clues, rules), frequency),
  try: (list, rules, { clues = [], words = [], past = null, date, mayName = true }) =>
    tryWord(new Position(list, clues, rules), list.legal(words.join()), past, date ?? today(), mayName),
  review(list, rules, { words = [], answer = null, date = null, advised }) {
    const { data } = list;
    const forPlayers = date && data.model ? new WordList(commonList(data, data.model)) : list;
    return review({ forAdvice: list, forPlayers, date }, words, answer, rules, advised);
  },
  opener: (list, rules, { words = [] }) => judgeOpener(list, list.legal(words.join()), rules),
  sheet: (list, rules, { words = [] }) => cheatSheet(list, list.legal(words.join()), rules),
  ladder(list, _, { words = [] }) {
    if (words.length !== 2) throw new PlayerError("A ladder needs two words.");
    const [start, end] = words.map((word) => list.legal(word));
    return [{ words: ladder(list, start, end), common: ladder(list, start, end, "answer") }];
  },
  trap: (list, _, { words = [] }) => traps(list, words.join()),
  sets: (list) => [list.data.sets],
};

/**
 * @param {string | URL} address Of list.json, which starts loading at once.
 * @returns {(question: Question) => Promise<Iterable<unknown>>} Starts a job.
 */
export function answerer(address) {
  /** @type {Promise<import("./list.js").ListData>} */
  const loading = fetch(address).then((response) => response.json());
  /** @type {{key: string, list: WordList} | undefined} */
  let last;

  return async (question) => {
    const { kind, hard = false, past, date = null } = question;
    const data = await loading;
    const key = JSON.stringify(date && [date, past]);
    if (last?.key !== key) {
      useSpelling(data.spelling);
      usePhrases(data.phrases);
      last = { key, list: new WordList(date && past && data.model ? datedList(data, data.model, past, date) : data) };
    }
    return JOBS[kind](last.list, { hard, maxGuesses: data.maxGuesses }, question);
  };
}

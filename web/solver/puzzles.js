// Finding the word and the day of a finished game, with nothing assumed in silence.
import { answersOn, inWords, recentDayOf } from "./past.js";
import { phrase, sentence } from "./phrases.js";
import { isWin, score } from "./rules.js";
import { PlayerError, capitals } from "./words.js";

/**
 * @typedef {import("./rules.js").Clue} Clue
 * @typedef {object} Puzzle
 * @property {string | null} answer Null if the player must be asked.
 * @property {string | null} date Null unless it is a puzzle of the Times's.
 * @property {string} remark What the player should know of either.
 */

/**
 * @param {{clues: Clue[], answer: string | null, date: string | null}} game A pattern is empty if it is not known.
 * @param {import("./past.js").Past | null} past Null unless it is a puzzle of the Times's.
 * @param {number} maxGuesses
 * @returns {Puzzle}
 */
export function whichPuzzle({ clues, answer: given, date: givenDate }, past, maxGuesses) {
  const last = clues[clues.length - 1];
  // Without its colours, a game that ends early was won. One that uses every guess may have been lost.
  const won = last.pattern ? isWin(last) : clues.length !== maxGuesses;
  const answer = given ?? (won ? last.guess : null);
  const row = answer ? rowAgainst(answer, clues) : 0;
  if (answer && row)
    throw new PlayerError(`${capitals(answer)} can't be the word: the colours of row ${row} rule it out.`);
  if (!past) return { answer, date: null, remark: "" };

  const date = givenDate ?? recentDayOf(past, answer ?? last.guess);
  const stored = answersOn(past, date);
  if (answer) {
    const isOther = stored.length > 0 && !stored.includes(answer);
    const remark = isOther ? sentence("game.other_answer", { answer: capitals(answer), day: "that day" }) : "";
    return { answer, date, remark };
  }
  const possible = stored.filter(
    (word) => !rowAgainst(word, clues) && !clues.slice(0, -1).some((c) => c.guess === word),
  );
  const taken = possible.includes(last.guess) ? last.guess : possible[0];
  if (!taken) return { answer: null, date, remark: "" };
  const remark = phrase("game.taken_answer", { answer: capitals(taken), day: inWords(date) });
  return { answer: taken, date, remark };
}

/**
 * The number of the first row whose colours rule the word out, or 0 if none does.
 * @type {(word: string, clues: Clue[]) => number}
 */
function rowAgainst(word, clues) {
  return 1 + clues.findIndex(({ guess, pattern }) => pattern && score(guess, word) !== pattern);
}

// A guess's grade, and what a game's grades add up to. Nothing here searches.
import { fixed } from "./phrases.js";

/**
 * @typedef {object} Grade
 * @property {string} guess
 * @property {string} pattern
 * @property {boolean} won
 * @property {string[]} wordsBefore
 * @property {string[]} words Those left after the guess.
 * @property {string} best The guess itself, unless it gave away guesses or a sure win, or was illegal.
 * @property {number} givenAway Expected guesses lost against `best`.
 * @property {number} skill
 * @property {number} luck
 * @property {boolean} estimate Whether `best`, `givenAway` and `skill` rest on anything short of an exact search.
 * @property {string[]} notes
 * @property {number[]} groups The sizes of the groups that the guess made of the words, largest first.
 * @property {number[]} bestGroups
 * @property {number} meanLeft How many words the guess leaves on average.
 * @property {number} bestMeanLeft
 * @property {boolean} legal False if hard mode would refuse the guess.
 * @property {boolean} fits Whether the guess fitted the clues before it, and so could have been the word.
 * @property {boolean} forced Whether there was no real choice: no legal guess could have done better or told more.
 * @property {boolean} advised Whether the guess keeps its full marks only because the advice was to play it.
 * @property {number} guessesLeft The guesses that were left before this one. At 0, it came after the limit.
 * @property {number} endangered Where a win was sure before the guess: for how many answers it no longer would be.
 * @property {boolean} trapped Whether the guess gave up a sure win, with the colours that it really got.
 * @property {boolean} bestIsLikelier Whether `best` had a higher chance of being the answer than the guess had.
 */

export class Review {
  /**
   * @param {Grade[]} grades
   * @param {string} answer
   * @param {import("./list.js").WordList} list
   * @param {import("./rules.js").Rules} rules
   */
  constructor(grades, answer, list, rules) {
    this.grades = grades;
    this.answer = answer;
    this.list = list;
    /** The guesses within the limit. */
    this.counted = grades.slice(0, rules.maxGuesses);
    this.limit = rules.maxGuesses;
    this.won = this.counted[this.counted.length - 1].won;
    this.lost = !this.won && grades.length >= rules.maxGuesses;
    this.skill = mean(this.counted.filter((grade) => !grade.forced).map((grade) => grade.skill));
    this.luck = mean(this.counted.filter(isChancy).map((grade) => grade.luck));
    this.estimate = this.counted.some((grade) => grade.estimate);
    /** In a lost game, the last guess that gave up a sure win. */
    this.slip = this.lost ? this.counted.findLast((grade) => grade.trapped) : undefined;
    this.turningPoint = grades[0].won ? undefined : (this.slip ?? lowestSkill(this.counted));
  }
}

/**
 * Most players open with the same word every day, so that is marked only if nothing else can be.
 * @param {Grade[]} grades
 */
function lowestSkill([opener, ...later]) {
  const [worst] = later.toSorted((a, b) => a.skill - b.skill);
  return [worst, opener].find((grade) => grade && grade.skill < 100);
}

/**
 * Whether the colours could have come out otherwise, so that `luck` means something.
 * @param {Grade} grade
 */
export function isChancy({ groups }) {
  return groups.length > 1;
}

/**
 * 100 for a best guess, halved by each half guess given away, less the share put at risk.
 * @param {number} givenAway
 * @param {number} shareEndangered
 */
export function skill(givenAway, shareEndangered) {
  return 100 * 0.25 ** givenAway * (1 - shareEndangered);
}

/**
 * Rounded, but never up to the 100 that only a best guess earns.
 * @param {number} figure
 */
export function shownSkill(figure) {
  return figure === 100 ? 100 : Math.min(99, Number(fixed(figure)));
}

/**
 * The chance, in percent, of being left with more words than `colours` left. Ties count half.
 * A win leaves no words.
 * @param {import("./list.js").WordList} list
 * @param {Map<number, number[]>} groups
 * @param {number} colours
 */
export function luck(list, groups, colours) {
  const size = (/** @type {number} */ code) => (code === 3 ** list.length - 1 ? 0 : (groups.get(code)?.length ?? 0));
  let [worse, total] = [0, 0];
  for (const [code, group] of groups) {
    worse += (list.weightOf(group) * (1 + Math.sign(size(code) - size(colours)))) / 2;
    total += list.weightOf(group);
  }
  return (100 * worse) / total;
}

/** @param {number[]} figures */
function mean(figures) {
  return figures.length ? figures.reduce((sum, figure) => sum + figure) / figures.length : null;
}

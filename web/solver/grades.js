// A guess's grade, and what a game's grades add up to. Nothing here searches.
import { fixed } from "./phrases.js";

/**
 * @typedef {object} Grade
 * @property {string} guess
 * @property {string} pattern
 * @property {boolean} won
 * @property {string[]} wordsBefore
 * @property {string[]} words Those left after the guess.
 * @property {string} best The guess itself, if nothing legal does better.
 * @property {number} givenAway Expected guesses lost against `best`.
 * @property {number} skill
 * @property {number} luck
 * @property {boolean} estimate Whether `best`, `givenAway` and `skill` rest on anything short of an exact search.
 * @property {import("./list.js").Tier | null} tier The highest among `words`.
 * @property {string[]} notes
 * @property {number[]} groups The sizes of the groups that the guess made of the words, largest first.
 * @property {number[]} bestGroups
 * @property {number} landed The size of the answer's group; 0 if none of those words gives its pattern.
 * @property {boolean} legal False if hard mode would refuse the guess.
 * @property {number} guessesLeft Before the guess. At 0, it came after the limit.
 * @property {number} endangered If `best` was sure to win in time: the words for which no play is after the guess.
 * @property {boolean} trapped Whether the words left are among those.
 * @property {boolean} bestIsLikelier To be the answer.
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
    /** The guesses that a lost game counts as. */
    this.loss = rules.maxGuesses + 2;
    this.won = this.counted[this.counted.length - 1].won;
    this.lost = !this.won && grades.length >= rules.maxGuesses;
    this.skill = mean(this.counted.filter((grade) => !isForced(grade)).map((grade) => grade.skill));
    this.luck = mean(this.counted.filter(isChancy).map((grade) => grade.luck));
    this.estimate = this.counted.some((grade) => grade.estimate);
    const worst = this.counted.reduce((lowest, grade) => (grade.skill < lowest.skill ? grade : lowest));
    /** The first of the guesses with the lowest skill, unless there was nothing to mend. */
    this.turningPoint = worst.skill === 100 || grades[0].won ? undefined : worst;
  }
}

/**
 * A best guess that was no real choice: it could only be the word, or rule itself out.
 * @param {Grade} grade
 */
export function isForced({ guess, groups, wordsBefore, skill, guessesLeft }) {
  const blind = groups.length <= 2 && wordsBefore.includes(guess);
  return skill === 100 && (blind || wordsBefore.length === 1 || guessesLeft === 1);
}

/**
 * Whether `luck` means anything: it compares the answer's group with other groups.
 * @param {Grade} grade
 */
export function isChancy({ groups, landed, won }) {
  return groups.length > 1 && (landed > 0 || won);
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
 * A win leaves no words. An answer that is in no group is taken as a group of its own.
 * @param {import("./list.js").WordList} list
 * @param {Map<number, number[]>} groups
 * @param {number} colours
 */
export function luck(list, groups, colours) {
  const size = (/** @type {number} */ code) => (code === 3 ** list.length - 1 ? 0 : (groups.get(code)?.length ?? 1));
  let [worse, total] = [0, 0];
  for (const code of new Set([colours, ...groups.keys()])) {
    const weight = list.weightOf(groups.get(code) ?? []) || 1;
    worse += (weight * (1 + Math.sign(size(code) - size(colours)))) / 2;
    total += weight;
  }
  return (100 * worse) / total;
}

/** @param {number[]} figures */
function mean(figures) {
  return figures.length ? figures.reduce((sum, figure) => sum + figure) / figures.length : null;
}

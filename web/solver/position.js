// A moment in a game, as the solver sees it.
import { Demands } from "./demands.js";
import { OFFENSIVE } from "./list.js";
import { codeOf } from "./rules.js";

/**
 * @typedef {import("./list.js").WordList} WordList
 * @typedef {import("./rules.js").Clue} Clue
 * @typedef {import("./rules.js").Rules} Rules
 */

export class Position {
  /**
   * @param {WordList} list
   * @param {Clue[]} clues
   * @param {Rules} rules
   */
  constructor(list, clues, rules) {
    this.list = list;
    this.clues = clues;
    this.rules = rules;
    this.guessesLeft = rules.maxGuesses - clues.length;
    this.fitting = list.fitting(clues);
    const [candidates = [], ...lowerLayers] = list.layered(this.fitting);
    this.candidates = candidates;
    this.lowerLayers = lowerLayers;
    this.weight = list.weightOf(candidates);
    this.isCandidate = new Set(candidates);
    this.onlyOffensive = candidates.every((word) => list.oddity[word] === OFFENSIVE);
    const decent = candidates.filter((word) => this.onlyOffensive || list.oddity[word] !== OFFENSIVE);
    const heaviest = (/** @type {number[]} */ words) => words.reduce((most, w) => Math.max(most, list.weights[w]), 0);
    /** The weight of the likeliest word left, or 0 if a probe is just as likely. */
    this.standsOut = heaviest(decent) > heaviest(candidates.filter((word) => list.probes[word])) ? heaviest(decent) : 0;
    this.demands = (rules.hard ? clues : []).reduce(
      (earlier, { guess, pattern }) => earlier.after(list.lettersIn(guess), codeOf(pattern)),
      new Demands(list.length),
    );
  }

  /** The guesses that the search may play: the candidates, and the probes that the mode allows. */
  playable() {
    const { list, demands } = this;
    return [...list.words.keys()].filter(
      (word) => this.isCandidate.has(word) || (list.probes[word] && demands.metBy(list, word)),
    );
  }

  /**
   * An offensive word is advised only when no other is left.
   * @param {number} guess
   */
  isDecent(guess) {
    return this.onlyOffensive || this.list.oddity[guess] !== OFFENSIVE;
  }

  /**
   * Whether it is advised only if no other guess is safe. The likeliest word left is spared.
   * @param {number} guess
   */
  isObscure(guess) {
    const { list, isCandidate, standsOut } = this;
    return !list.probes[guess] && !(isCandidate.has(guess) && list.weights[guess] === standsOut);
  }

  /** @param {number} guess */
  mayAdvise(guess) {
    return this.isDecent(guess) && !this.isObscure(guess);
  }

  /** @param {Clue} clue */
  after(clue) {
    return new Position(this.list, [...this.clues, clue], this.rules);
  }

  /** @param {number} guess */
  chanceOf(guess) {
    return this.isCandidate.has(guess) ? this.list.weights[guess] / this.weight : 0;
  }
}

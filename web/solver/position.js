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
    this.demands = (rules.hard ? clues : []).reduce(
      (earlier, { guess, pattern }) => earlier.after(list.lettersIn(guess), codeOf(pattern)),
      new Demands(list.length),
    );
  }

  /** The guesses that may be suggested: the candidates, and the probes that the mode allows. */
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
  mayAdvise(guess) {
    return this.onlyOffensive || this.list.oddity[guess] !== OFFENSIVE;
  }

  /**
   * With this word, which must fit, as likely as the likeliest candidate.
   * @param {number} word
   */
  including(word) {
    const { list, candidates } = this;
    const weights = Object.fromEntries(candidates.map((each) => [list.words[each], list.weights[each]]));
    weights[list.words[word]] = Math.max(...Object.values(weights));
    return new Position(list.withWeights(weights), this.clues, this.rules);
  }

  /** @param {number} guess */
  chanceOf(guess) {
    return this.isCandidate.has(guess) ? this.list.weights[guess] / this.weight : 0;
  }
}

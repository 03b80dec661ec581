// A set of words of one length, each in a tier.
// The solver knows a word by its number in the list, so their order is alphabetical.
import { code, codeOf } from "./rules.js";
import { PlayerError, asWord, capitals, scored } from "./words.js";

export const OFFENSIVE = 2;
const PROVABLE_WORDS = 700;
export const TIERS = /** @type {const} */ (["answer", "plausible", "guess"]);

/**
 * @typedef {typeof TIERS[number]} Tier
 * @typedef {{guess: string, next: Record<string, Move>}} Move
 * @typedef {{root: Move, proven: boolean}} Tree
 * @typedef {{total: number | null, exact: boolean, safety: import("./evaluator.js").Cost["safety"], traps: string[]}} Other
 * @typedef {{proven: boolean, best: {word: string, mean: number | null}[], others?: Record<string, Other>}} Openers The first is safe.
 * @typedef {{size: number, complete: boolean, sets: {words: string[][], missing: string}[]}} DisjointSets
 * @typedef {object} About What a page knows of its list. Only the worker loads the words.
 * @property {string} name
 * @property {string} digest
 * @property {number} length
 * @property {number} maxGuesses
 * @property {number} words
 * @property {number} answers
 * @property {import("./words.js").Spelling} spelling
 * @property {Record<string, string>} phrases
 * @property {Record<string, string>} colours The colour that each sign stands for, when a row is typed.
 * @property {string[]} keys The rows of the on-screen keyboard; none if the alphabet is too large.
 * @property {string[]} examples Two of its words.
 * @property {(import("./past.js").Past & {source: string | null}) | null} past Null unless the list has a day's
 *   weights. `source` is the address of a file of past answers.
 * @typedef {object} ListData As list.json holds it; export/bundle.py writes it.
 * @property {import("./words.js").Spelling} spelling
 * @property {number} maxGuesses
 * @property {Record<string, string>} phrases
 * @property {string[]} words
 * @property {{answer: string[], plausible: string[]}} tiers Any other word is a mere guess.
 * @property {Record<string, number> | null} weights
 * @property {string[] | null} probes
 * @property {string[]} everyday The words that people know, besides the answers and those with a weight.
 * @property {string[]} offensive
 * @property {{normal?: Tree, hard?: Tree}} trees
 * @property {{normal?: Openers, hard?: Openers}} openers
 * @property {import("./day.js").Model} [model]
 * @property {DisjointSets} [sets]
 */

export class WordList {
  /** @param {ListData} data */
  constructor(data) {
    this.data = data;
    this.words = data.words;
    this.length = [...this.words[0]].length;
    /** @type {Map<string, number>} By the letters that are compared. */
    this.index = new Map();
    /** @type {Map<string, number>} Each letter's number, from 1. */
    this.alphabet = new Map();
    /** Every word's letters by number, one word after another. */
    this.letters = new Uint16Array(this.words.length * this.length);
    let at = 0;
    for (const word of this.words.map(scored)) {
      this.index.set(word, at / this.length);
      for (const letter of word) {
        if (!this.alphabet.has(letter)) this.alphabet.set(letter, this.alphabet.size + 1);
        this.letters[at++] = this.alphabet.get(letter) ?? 0;
      }
    }
    /** Each word's tier, as its place in TIERS. */
    this.tiers = new Uint8Array(this.words.length).fill(2);
    for (const word of data.tiers.plausible) this.tiers[this.number(word)] = 1;
    for (const word of data.tiers.answer) this.tiers[this.number(word)] = 0;

    /** Only the lowest layer that has a word left counts: the weighted words, then tier by tier. */
    this.layers = this.tiers.map((tier) => tier + 1);
    /** Below the first layer each word weighs 1. */
    this.weights = new Float64Array(this.words.length).fill(1);
    for (const [word, weight] of data.weights ? Object.entries(data.weights) : data.tiers.answer.map(weighingOne)) {
      this.layers[this.number(word)] = 0;
      this.weights[this.number(word)] = weight;
    }
    /** 1 for each word that may be suggested though it can't be the answer. */
    this.probes = new Uint8Array(this.words.length).fill(Number(!data.probes));
    for (const word of data.probes ?? []) this.probes[this.number(word)] = 1;

    /** 1 for each word that players know. */
    this.familiar = this.tiers.map((tier, word) => Number(tier === 0 || this.layers[word] === 0));
    for (const word of data.everyday) this.familiar[this.number(word)] = 1;
    this.offensive = new Set(data.offensive);
    /** What ties go by: 0 for a familiar probe, 1 for any other word, and OFFENSIVE. */
    this.oddity = this.familiar.map((known, word) => Number(!(known && this.probes[word])));
    for (const word of data.offensive) this.oddity[this.number(word)] = OFFENSIVE;
  }

  /** How the names of phrases tell which words may be suggested. A last guess is no probe. */
  probeKind(guessesLeft = 2) {
    return this.data.probes && guessesLeft > 1 ? "familiar" : "any";
  }

  /**
   * The list with this word as likely as any: itself, if the word is that already.
   * @param {number} word
   */
  favouring(word) {
    const { data, layers, weights } = this;
    const likeliest = weights.reduce((most, weight) => Math.max(most, weight));
    if (layers[word] === 0 && weights[word] === likeliest) return this;
    const given = data.weights ?? Object.fromEntries(data.tiers.answer.map(weighingOne));
    // Good openers stay good, though their proofs no longer hold. A small list can find its own.
    const stored = Object.entries(data.openers).map(([mode, openers]) => [mode, { ...openers, proven: false }]);
    const openers = Object.fromEntries(Object.keys(given).length > PROVABLE_WORDS ? stored : []);
    return new WordList({ ...data, weights: { ...given, [this.words[word]]: likeliest }, trees: {}, openers });
  }

  /**
   * Those to show a player: an offensive one only if it was typed, or nothing else is left.
   * @param {string[]} words
   * @param {string[]} typed
   */
  nameable(words, typed) {
    const shown = words.filter((word) => !this.offensive.has(word) || typed.includes(word));
    return shown.length ? shown : words;
  }

  /** @param {string} word */
  has(word) {
    return this.index.has(scored(word));
  }

  /** @param {string} word */
  number(word) {
    const found = this.index.get(scored(word));
    if (found === undefined) throw new PlayerError(`${capitals(word)} is not in the word list.`);
    return found;
  }

  /**
   * The number of the word that `text` spells, or an error if it can't be played.
   * @param {string} text
   */
  legal(text) {
    return this.number(asWord(text, this.length));
  }

  /** @param {number} word */
  lettersOf(word) {
    return this.letters.subarray(word * this.length, (word + 1) * this.length);
  }

  /** @param {string} text Letters that the list lacks become 0. */
  lettersIn(text) {
    return Uint16Array.from(scored(text), (letter) => this.alphabet.get(letter) ?? 0);
  }

  /** @param {number[]} words */
  spell(words) {
    return words.map((word) => this.words[word]);
  }

  /** @param {number[]} words */
  weightOf(words) {
    let total = 0;
    for (const word of words) total += this.weights[word];
    return total;
  }

  /**
   * Every legal word that fits the clues, whatever its tier.
   * @param {import("./rules.js").Clue[]} clues
   */
  fitting(clues, among = [...this.words.keys()]) {
    return clues.reduce((words, { guess, pattern }) => {
      const letters = this.lettersIn(guess);
      const wanted = codeOf(pattern);
      return words.filter((word) => code(letters, this.letters, word * this.length) === wanted);
    }, among);
  }

  /**
   * The words by layer, without the empty ones. The first are the words that count.
   * @param {number[]} words
   */
  layered(words) {
    return [0, 1, 2, 3]
      .map((layer) => words.filter((word) => this.layers[word] === layer))
      .filter((layer) => layer.length);
  }

  /**
   * @param {number[]} words
   * @returns {Tier | null}
   */
  highestTier(words) {
    return TIERS.find((_, tier) => words.some((word) => this.tiers[word] === tier)) ?? null;
  }

  /**
   * Likeliest first, and then alphabetically.
   * @param {number[]} words
   */
  byWeight(words) {
    return words.toSorted((a, b) => this.weights[b] - this.weights[a] || a - b);
  }
}

/** @type {(word: string) => [string, number]} */
const weighingOne = (word) => [word, 1];

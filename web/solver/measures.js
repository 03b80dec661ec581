// How guesses divide a set of words.
import { patternTable } from "./patterns.js";

const CELLS_AT_ONCE = 2 ** 22;
/** Entropy is rounded to this, so that equal splits tie whatever the order of their groups. */
const FINEST_BIT = 2 ** -30;

/**
 * @typedef {import("./list.js").WordList} WordList
 * @typedef {Record<"meanLeft" | "entropy" | "worstCase" | "groups" | "squares", Float64Array>} Split
 */

/**
 * `meanLeft` and `entropy` go by weight; the others count words. `squares` sums the groups' squared sizes.
 * @param {WordList} list
 * @param {number[]} guesses
 * @param {number[]} words
 * @returns {import("./jobs.js").Work<Split>}
 */
export function* splitMeasures(list, guesses, words) {
  const column = () => new Float64Array(guesses.length);
  const split = { meanLeft: column(), entropy: column(), worstCase: column(), groups: column(), squares: column() };
  const tally = new Tally(list, words);
  const step = Math.ceil(CELLS_AT_ONCE / words.length);
  for (let first = 0; first < guesses.length; first += step) {
    const block = guesses.slice(first, first + step);
    const cells = patternTable(list, block, words);
    for (let i = 0; i < block.length; i++) tally.measure(cells, i, block.length, split, first + i);
    yield;
  }
  return split;
}

/** Room to add up one guess's groups, which it leaves empty for the next. */
class Tally {
  /**
   * @param {WordList} list
   * @param {number[]} words
   */
  constructor(list, words) {
    this.weights = Int32Array.from(words, (word) => list.weights[word]);
    this.total = list.weightOf(words);
    this.sizes = new Int32Array(3 ** list.length);
    this.sums = new Int32Array(3 ** list.length);
    this.patterns = new Int32Array(words.length + 1);
    this.logs = Float64Array.from({ length: Math.min(this.total + 1, 2 ** 16) }, (_, weight) => Math.log2(weight));
  }

  /**
   * @param {ReturnType<typeof patternTable>} cells
   * @param {number} column
   * @param {number} width
   * @param {Split} split
   * @param {number} at
   */
  measure(cells, column, width, split, at) {
    const { weights, sizes, sums, patterns, logs, total } = this;
    let groups = 0;
    for (let i = 0, cell = column; i < weights.length; i++, cell += width) {
      const pattern = cells[cell];
      patterns[groups] = pattern;
      groups += (sizes[pattern]++ - 1) >>> 31; // 1 for a new pattern, without a branch.
      sums[pattern] += weights[i];
    }
    let left = 0;
    let bits = 0;
    let worst = 0;
    let squares = 0;
    for (let group = 0; group < groups; group++) {
      const size = sizes[patterns[group]];
      const weight = sums[patterns[group]];
      sizes[patterns[group]] = sums[patterns[group]] = 0;
      left += weight * size;
      bits += weight * (weight < logs.length ? logs[weight] : Math.log2(weight));
      squares += size * size;
      worst = Math.max(worst, size);
    }
    split.meanLeft[at] = left / total;
    split.entropy[at] = Math.round((Math.log2(total) - bits / total) / FINEST_BIT) * FINEST_BIT;
    split.worstCase[at] = worst;
    split.squares[at] = squares;
    split.groups[at] = groups;
  }
}

/**
 * For each guess, how often its distinct letters occur in the words.
 * @param {WordList} list
 * @param {number[]} guesses
 * @param {number[]} words
 */
export function letterScores(list, guesses, words) {
  const counts = new Float64Array(list.alphabet.size + 1);
  for (const word of words) list.lettersOf(word).forEach((letter) => (counts[letter] += list.weights[word]));
  return guesses.map((guess) => [...new Set(list.lettersOf(guess))].reduce((sum, letter) => sum + counts[letter], 0));
}

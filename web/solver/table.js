// The inner loops of the exact search. Here a word is a row of the pattern table and a guess is a
// column. Rows go by falling weight, so a set of words is a rising array of rows.
import { patternTable } from "./patterns.js";

/** Above any sum of weights: lists/word_list.py keeps that to about 10^9. */
const MAX_WEIGHT = 2 ** 30 - 1;
const MAX_STAMP = 2 ** 29;

/**
 * Stamps a pattern, and gives all ones if it had this stamp already, or else 0.
 * @type {(seen: Int32Array, pattern: number, stamp: number) => number}
 */
function again(seen, pattern, stamp) {
  const mask = ((seen[pattern] ^ stamp) - 1) >> 31;
  seen[pattern] = stamp;
  return mask;
}

/**
 * @typedef {import("./list.js").WordList} WordList
 * @typedef {import("./demands.js").Demands} Demands
 * @typedef {number[]} Words
 */

/** The probes that are legal at some point of a game. They are listed only if a scan needs them. */
export class Legal {
  /**
   * @param {number} id
   * @param {Demands} demands
   * @param {() => Int32Array} sift
   * @param {(() => Legal) | null} widen Null if every guess of the table is a probe here.
   */
  constructor(id, demands, sift, widen) {
    this.widen = widen;
    /** @type {Legal | null} */
    this.widened = null;
    this.id = id;
    this.demands = demands;
    this.sift = sift;
    /** @type {Int32Array | null} */
    this.sifted = null;
    /** @type {Map<number, Legal>} What is legal after each guess and code that has come up. */
    this.next = new Map();
  }

  get probes() {
    return (this.sifted ??= this.sift());
  }

  /** @returns {Legal} The same, with the candidates among the probes. */
  get withAnyWord() {
    return (this.widened ??= this.widen?.() ?? this);
  }
}

export class Table {
  /**
   * @param {WordList} list
   * @param {number[]} guesses The candidates are among them.
   * @param {number[]} candidates
   * @param {number} legalGuesses How many of the guesses are legal at the start. They come first.
   * @param {Demands} demands
   */
  constructor(list, guesses, candidates, legalGuesses, demands) {
    const rows = list.byWeight(candidates);
    this.list = list;
    this.guesses = guesses;
    this.rows = rows;
    this.cells = patternTable(list, guesses, rows);
    this.weights = Int32Array.from(rows, (word) => list.weights[word]);
    this.columns = new Map(guesses.map((word, column) => [word, column]));
    /** Each word as a guess. */
    this.guessOf = Int32Array.from(rows, (word) => this.columnOf(word));
    this.anyReach = new Int32Array(guesses.length).fill(MAX_WEIGHT);
    /** For each pattern, the last split in which it came up. That saves clearing it. */
    this.seen = new Int32Array(3 ** list.length);
    this.stamp = 0;
    this.groupOf = new Int32Array(3 ** list.length);
    /** Cells read so far: the measure of work, which is the same on every device. */
    this.steps = 0;
    const playable = Int32Array.from(guesses.keys()).slice(0, legalGuesses);
    const probes = playable.filter((column) => list.probes[guesses[column]] > 0);
    const anyWord = new Legal(1, demands, () => playable, null);
    this.start = new Legal(0, demands, () => probes, probes.length < playable.length ? () => anyWord : null);
    this.legals = new Map([anyWord, this.start].map((legal) => [legalKey(demands, legal), legal]));
  }

  /** @param {number} word Its number in the list. */
  columnOf(word) {
    return this.columns.get(word) ?? -1;
  }

  /**
   * @param {number} guess
   * @param {number} word
   */
  code(guess, word) {
    return this.cells[word * this.guesses.length + guess];
  }

  /** @param {Words} words */
  weigh(words) {
    let weight = 0;
    for (let i = 0; i < words.length; i++) weight += this.weights[words[i]];
    return weight;
  }

  /**
   * The weight of the words that are not the heaviest of their group; or `enough`, if not below it.
   * @param {number} guess
   * @param {Words} words
   * @param {number} enough
   */
  excess(guess, words, enough, weights = this.weights) {
    const { cells, seen } = this;
    const stamp = this.stamps(1);
    const width = this.guesses.length;
    const most = Math.min(enough, MAX_WEIGHT) | 0;
    let excess = 0;
    let i = 0;
    // Four at a time, so that the reads need not wait for the writes to `seen`.
    for (; i + 3 < words.length && excess < most; i += 4) {
      const a = cells[words[i] * width + guess];
      const b = cells[words[i + 1] * width + guess];
      const c = cells[words[i + 2] * width + guess];
      const d = cells[words[i + 3] * width + guess];
      excess += (weights[words[i]] & again(seen, a, stamp)) + (weights[words[i + 1]] & again(seen, b, stamp));
      excess += (weights[words[i + 2]] & again(seen, c, stamp)) + (weights[words[i + 3]] & again(seen, d, stamp));
    }
    for (; i < words.length && excess < most; i++) {
      excess += weights[words[i]] & again(seen, cells[words[i] * width + guess], stamp);
    }
    this.steps += i;
    return Math.min(excess, enough);
  }

  /**
   * Calls `visit` with each legal probe whose excess is below `enough`. It returns the new `enough`.
   * Most of the search's time is spent here, so all is kept to 32-bit integers, without branches.
   * @param {Words} words
   * @param {Legal} legal
   * @param {Int32Array} reach From `survey`, for these words or more.
   * @param {number} enough
   * @param {(guess: number, excess: number) => number} visit
   */
  sift(words, { probes }, reach, enough, visit, weights = this.weights) {
    const { cells, seen } = this;
    const starts = new Int32Array(words.length);
    const heavy = new Int32Array(words.length);
    let weight = 0;
    for (let i = 0; i < words.length; i++) {
      starts[i] = words[i] * this.guesses.length;
      heavy[i] = weights[words[i]];
      weight = (weight + heavy[i]) | 0;
    }
    const firstStamp = this.stamps(probes.length);
    let most = Math.min(enough, MAX_WEIGHT) | 0;
    let steps = 0;
    let at = 0;
    for (; at < probes.length && most > 0; at++) {
      const guess = probes[at];
      if (weight - reach[guess] >= most) continue;
      const stamp = (firstStamp + at) | 0;
      let excess = 0;
      let i = 0;
      for (; i + 3 < starts.length && excess < most; i += 4) {
        const a = cells[(starts[i] + guess) | 0];
        const b = cells[(starts[i + 1] + guess) | 0];
        const c = cells[(starts[i + 2] + guess) | 0];
        const d = cells[(starts[i + 3] + guess) | 0];
        excess = (excess + (heavy[i] & again(seen, a, stamp)) + (heavy[i + 1] & again(seen, b, stamp))) | 0;
        excess = (excess + (heavy[i + 2] & again(seen, c, stamp)) + (heavy[i + 3] & again(seen, d, stamp))) | 0;
      }
      for (; i < starts.length && excess < most; i++) {
        excess = (excess + (heavy[i] & again(seen, cells[(starts[i] + guess) | 0], stamp))) | 0;
      }
      steps = (steps + i) | 0;
      if (excess < most) most = Math.min(visit(guess, excess), MAX_WEIGHT) | 0;
    }
    this.steps += steps + at;
  }

  /**
   * Each legal probe's *reach*: the weight of the heaviest word of each of its groups. It has no
   * more in any part of the set, which lets `sift` pass over most probes there.
   * @param {Words} words
   * @param {Legal} legal
   */
  survey(words, legal) {
    const reach = new Int32Array(this.guesses.length);
    const weight = this.weigh(words);
    this.sift(words, legal, this.anyReach, Infinity, (guess, excess) => {
      reach[guess] = weight - excess;
      return MAX_WEIGHT;
    });
    return reach;
  }

  /**
   * The first of some stamps that `seen` does not hold.
   * @param {number} count
   */
  stamps(count) {
    if (this.stamp > MAX_STAMP) this.stamp = this.seen.fill(0)[0];
    this.stamp += count;
    return this.stamp - count + 1;
  }

  /**
   * The groups that a guess makes, in the order of their heaviest words.
   * @param {number} guess
   * @param {Words} words
   */
  partition(guess, words) {
    const { cells, seen, groupOf } = this;
    const [stamp, width] = [this.stamps(1), this.guesses.length];
    /** @type {Words[]} */
    const groups = [];
    for (let i = 0; i < words.length; i++) {
      const pattern = cells[words[i] * width + guess];
      if (seen[pattern] === stamp) groups[groupOf[pattern]].push(words[i]);
      else groupOf[pattern] = groups.push([words[i]]) - 1;
      seen[pattern] = stamp;
    }
    this.steps += 16 * words.length;
    return groups;
  }

  /**
   * What hard mode still allows once the guess has been played against the word.
   * @param {Legal} legal
   * @param {number} guess
   * @param {number} word
   */
  narrowed(legal, guess, word) {
    const { list, guesses } = this;
    const code = this.code(guess, word);
    const clue = code * guesses.length + guess;
    let found = legal.next.get(clue);
    if (!found) {
      found = this.meeting(legal.demands.after(list.lettersOf(guesses[guess]), code), legal);
      legal.next.set(clue, found);
    }
    return found;
  }

  /**
   * @param {Demands} demands
   * @param {Legal} legal It must hold every probe that meets them.
   * @returns {Legal}
   */
  meeting(demands, legal) {
    const { list, guesses, legals } = this;
    const sift = () => {
      this.steps += 4 * legal.probes.length;
      return legal.probes.filter((probe) => demands.metBy(list, guesses[probe]));
    };
    const key = legalKey(demands, legal);
    const widen = legal.widen && (() => this.meeting(demands, legal.withAnyWord));
    const found = legals.get(key) ?? new Legal(legals.size, demands, sift, widen);
    legals.set(key, found);
    return found;
  }
}

/** @type {(demands: Demands, legal: Legal) => string} */
const legalKey = (demands, { widen }) => (widen ? "p" : "a") + demands.key;

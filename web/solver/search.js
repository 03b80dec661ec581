// The exact search. With bounds.js it follows solver/exact/plain_search.py closely, and the
// numbers in the comments are that file's invariants. It differs only for speed: a loop over guesses
// drops one as soon as it is out of the running; a set's favourite is tried before the other guesses
// are listed; a large set is surveyed for the sake of its parts; and every family is tried, not only
// the largest. It is a generator, so that it can pause. It has no `bound_by_ceiling`, which only the
// proof over all openers uses.
import { Bounds, keyOf } from "./bounds.js";
import { families } from "./traps.js";

const WORDS_WORTH_A_SURVEY = 30;
const STEPS_BETWEEN_PAUSES = 2 ** 20;

/**
 * @typedef {import("./table.js").Table} Table
 * @typedef {import("./table.js").Legal} Legal
 * @typedef {import("./table.js").Words} Words
 * @typedef {import("./bounds.js").Bound} Bound
 */
/**
 * @template Result
 * @typedef {import("./jobs.js").Work<Result>} Work
 */

export class OutOfSteps extends Error {}

export class Search extends Bounds {
  /**
   * @param {Table} table
   * @param {boolean} hard
   * @param {boolean} forgiving
   * @param {boolean} greedy Whether to try only each set's favourite, which gives an estimate.
   */
  constructor(table, hard, forgiving, greedy = false) {
    super(table, forgiving);
    this.greedy = greedy;
    /** The steps after which a set that has no budget takes its best guess so far. */
    this.patience = Infinity;
    /** Whether that has happened. If so, a cost is that of good play, which the best might beat. */
    this.hurried = false;
    this.hard = hard;
    /** @type {Map<string, boolean>} */
    this.fitting = new Map();
    /** The search throws OutOfSteps once the table's steps pass this. What it knows stays true. */
    this.lastStep = Infinity;
    this.nextPause = 0;
    this.ones = table.weights.map(() => 1);
    /** @type {number[][]} The families of each word. */
    this.familiesOf = table.rows.map(() => []);
    const rowOf = new Map(table.rows.map((word, row) => [word, row]));
    const shared = [...families(table.list, table.rows).values()].filter((family) => family.length > 1);
    shared.forEach((family, id) => family.forEach((word) => this.familiesOf[rowOf.get(word) ?? 0].push(id)));
  }

  /**
   * @param {Words} words
   * @param {Legal} legal
   * @param {number} guessesLeft
   * @returns {Work<number>}
   */
  *search(words, legal, guessesLeft, budget = Infinity, reach = this.table.anyReach) {
    const known = this.boundByScan(words, legal, guessesLeft, reach);
    if (known.exact || known.floor >= budget) return Math.min(known.floor, budget);
    const enough = budget < Infinity ? Infinity : this.table.steps + this.patience;
    if (words.length >= WORDS_WORTH_A_SURVEY) reach = this.table.survey(words, legal);
    let best = Math.min(budget, yield* this.tryGuess(known.favourite, words, legal, guessesLeft, budget, reach));
    for (const { least, guess } of best > known.floor && !this.greedy
      ? this.scan(words, legal, guessesLeft, best, reach)
      : []) {
      if (Math.max(least, known.floor) >= best) break;
      if (this.table.steps > enough && best < Infinity) {
        this.hurried = true;
        break;
      }
      best = Math.min(best, yield* this.tryGuess(guess, words, legal, guessesLeft, best, reach));
    }
    [known.floor, known.exact] = [best, best < budget]; // 1
    return best;
  }

  /**
   * The guess's cost, if that is below the budget.
   * @param {number} guess
   * @param {Words} words
   * @param {Legal} legal
   * @param {number} guessesLeft
   * @returns {Work<number>}
   */
  *tryGuess(guess, words, legal, guessesLeft, budget = Infinity, reach = this.table.anyReach) {
    if (this.mustPause()) yield;
    const after = guessesLeft - 1;
    const groups = this.split(guess, words);
    const bounds = groups.map((group) => this.boundByWeight(group, after));
    let total = bounds.reduce((sum, bound) => sum + bound, this.table.weigh(words)); // 5
    /** @type {[Words, Legal, Bound][]} */
    const open = [];
    for (let i = 0; i < groups.length && groups[i].length > 2 && after > 1 && total < budget; i++) {
      const allowed = this.allowed(legal, guess, groups[i]);
      const known = this.boundByCandidates(groups[i], allowed, after);
      total += known.floor - bounds[i];
      if (!known.exact) open.push([groups[i], allowed, known]);
    }
    for (let i = 0; i < open.length && total < budget; i++) {
      total -= open[i][2].floor;
      total += this.boundByScan(open[i][0], open[i][1], after, reach).floor;
    }
    if (total < budget && !this.forgiving && !(yield* this.familiesFit(open, after))) return Infinity;
    const floors = open.map(([, , { floor }]) => floor);
    for (const sharing of [1, 0]) {
      for (let i = open.length - 1; i >= 0 && total < budget; i--) {
        const [group, allowed, { exact }] = open[i];
        if (exact) continue;
        const most = this.allowance(budget, total, floors[i], 1 + Math.floor((sharing * i) / 2)); // 9
        const cost = yield* this.search(group, allowed, after, most, reach);
        [total, floors[i]] = [total + cost - floors[i], cost];
      }
    }
    return total;
  }

  /**
   * @param {number} budget
   * @param {number} total
   * @param {number} bound
   * @param {number} shares
   */
  allowance(budget, total, bound, shares) {
    return bound + Math.max(1, Math.floor((budget - total) / shares));
  }

  /**
   * Whether some strategy wins for every word in time, whatever it costs.
   * @param {Words} words
   * @param {Legal} legal
   * @param {number} guessesLeft
   * @returns {Work<boolean>}
   */
  *isSafe(words, legal, guessesLeft) {
    return (yield* this.familiesFit([[words, legal]], guessesLeft)) && (yield* this.fits(words, legal, guessesLeft));
  }

  /**
   * The same, for a set whose families have been tried.
   * @param {Words} words
   * @param {Legal} legal
   * @param {number} guessesLeft
   * @returns {Work<boolean>}
   */
  *fits(words, legal, guessesLeft) {
    if (words.length <= guessesLeft || guessesLeft < 2) return words.length <= guessesLeft;
    const key = keyOf(words, legal, guessesLeft);
    const known = this.fitting.get(key);
    if (known !== undefined) return known;
    const { table, ones } = this;
    const size = words.length;
    /** @type {number[][]} The useful guesses by how many groups they make. */
    const making = [];
    /** @type {(guess: number, shared: number) => number} */
    const note = (guess, shared) => {
      (making[size - shared] ??= []).push(guess);
      return shared ? Math.min(size - 1, guessesLeft === 2 ? 1 : size) : 0;
    };
    for (const word of words) note(table.guessOf[word], table.excess(table.guessOf[word], words, size, ones));
    if (!making[size]) table.sift(words, legal, table.anyReach, guessesLeft === 2 ? 1 : size - 1, note, ones);
    const most = making.length - 1;
    const families = this.familiesIn(words, guessesLeft);
    const isFamily = families[0]?.length === size;
    const fewest = isFamily ? size - (guessesLeft - 2) * (most - 1) : 2; // 7
    let fits = false;
    for (const guess of making.slice(Math.max(2, fewest)).reverse().flat()) {
      if (this.mustPause()) yield;
      if (!isFamily && !(yield* this.partsFit(guess, families, legal, guessesLeft - 1))) continue;
      const groups = this.split(guess, words).filter((group) => group.length >= guessesLeft);
      // With two guesses after this one, the first must tell all of a group apart.
      fits = !(guessesLeft === 3 && groups[0]?.length > most);
      for (const group of groups) fits &&= yield* this.fits(group, this.allowed(legal, guess, group), guessesLeft - 1);
      if (fits) break;
    }
    this.fitting.set(key, fits);
    return fits;
  }

  /**
   * By 6.
   * @param {[Words, Legal, ...unknown[]][]} groups
   * @param {number} guessesLeft
   * @returns {Work<boolean>}
   */
  *familiesFit(groups, guessesLeft) {
    for (const [group, allowed] of groups) {
      for (const family of this.familiesIn(group, guessesLeft + 1)) {
        if (!(yield* this.fits(family, allowed.withAnyWord, guessesLeft))) return false;
      }
    }
    return true;
  }

  /**
   * By 6, for what a guess leaves of each family. One that fails moves to the front, as it may well fail again.
   * @param {number} guess
   * @param {Words[]} families
   * @param {Legal} legal
   * @param {number} guessesLeft After the guess.
   * @returns {Work<boolean>}
   */
  *partsFit(guess, families, legal, guessesLeft) {
    for (let i = 0; i < families.length; i++) {
      for (const part of this.table.partition(guess, families[i])) {
        if (part.length <= guessesLeft) continue;
        if (yield* this.fits(part, this.allowed(legal, guess, part).withAnyWord, guessesLeft)) continue;
        families.unshift(...families.splice(i, 1));
        return false;
      }
    }
    return true;
  }

  /**
   * Largest first.
   * @param {Words} words
   * @param {number} least The size that a family must have.
   */
  familiesIn(words, least) {
    /** @type {Map<number, Words>} */
    const members = new Map();
    for (const word of words.length < least ? [] : words) {
      for (const id of this.familiesOf[word]) if (!members.get(id)?.push(word)) members.set(id, [word]);
    }
    return [...members.values()].filter((family) => family.length >= least).sort((a, b) => b.length - a.length);
  }

  /**
   * The groups but the winning one, largest first.
   * @param {number} guess
   * @param {Words} words
   */
  split(guess, words) {
    const { guessOf } = this.table;
    return this.table
      .partition(guess, words)
      .filter((group) => guessOf[group[0]] !== guess)
      .sort((a, b) => b.length - a.length);
  }

  /**
   * The guesses that are legal in one of a guess's groups.
   * @param {Legal} legal
   * @param {number} guess
   * @param {Words} group
   */
  allowed(legal, guess, group) {
    return this.hard ? this.table.narrowed(legal, guess, group[0]) : legal;
  }

  mustPause() {
    const { steps } = this.table;
    if (steps > this.lastStep) throw new OutOfSteps();
    if (steps < this.nextPause) return false;
    this.nextPause = steps + STEPS_BETWEEN_PAUSES;
    return true;
  }
}

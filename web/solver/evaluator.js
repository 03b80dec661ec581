// What a guess costs, for the advice and the review alike.
//
// A guess that is sure to win in time beats any that isn't. For one that isn't, a lost game counts
// as two guesses more than the limit.
import { splitMeasures } from "./measures.js";
import { OutOfSteps, Search } from "./search.js";
import { Table } from "./table.js";
import { bestFirst } from "./ties.js";

/** A larger table is too much for a phone. */
const MAX_SEARCH_CELLS = 2 ** 26;
/** For each search: some ten seconds on a laptop. */
export const STEPS = 2 * 10 ** 9;
/** For each group. A trap is found soon or not at all: the long searches are those that end in a way out. */
const TRAP_STEPS = 3 * 10 ** 7;
/** Ranking the runners-up can take much longer than proving the best, and matters less. */
const RUNNER_UP_STEPS = { least: 2 * 10 ** 7, withTheProof: 15 * 10 ** 7 };

/**
 * @typedef {"safe" | "at risk" | "not known"} Safety
 * @typedef {object} Cost
 * @property {number} guess
 * @property {number} total The sum of weight times guesses still to come, this one included; NaN if not known.
 * @property {boolean} exact False if the total is that of good play, which the best might beat.
 * @property {Safety} safety
 * @typedef {{best: Cost[], proven: boolean, safety: Safety}} Choices
 */
/**
 * @template Result
 * @typedef {import("./jobs.js").Work<Result>} Work
 */

export class Evaluator {
  /**
   * @param {import("./position.js").Position} position It must have a candidate.
   * @param {number[]} ranked The playable guesses. The search is quickest with good ones first.
   * @param {number[]} [also] Guesses to cost that may not be among them.
   */
  constructor(position, ranked, also = [], steps = STEPS) {
    const { list, candidates, rules, guessesLeft } = position;
    this.position = position;
    this.ranked = ranked;
    this.steps = steps;
    // Past the limit there is no limit: no game needs more guesses than it has words.
    this.guessesLeft = guessesLeft > 0 ? guessesLeft : candidates.length + 2;
    this.words = [...candidates.keys()];
    const guesses = (this.guesses = [...new Set([...ranked, ...also])]);
    if (guesses.length * candidates.length > MAX_SEARCH_CELLS) return;
    const table = new Table(list, guesses, candidates, ranked.length, position.demands);
    this.searches = {
      table,
      sure: new Search(table, rules.hard, false),
      forgiving: new Search(table, rules.hard, true),
      greedy: new Search(table, rules.hard, true, true),
    };
  }

  /**
   * The best guesses that may be advised; or, if the steps run out, the best so far.
   * @param {number} top
   * @param {number[]} favourites Guesses to try first.
   * @returns {Work<Choices>}
   */
  *best(top, favourites = []) {
    const { position, words, guessesLeft, searches } = this;
    const mayAdvise = (/** @type {number} */ column) => position.mayAdvise(this.guesses[column]);
    const isDecent = (/** @type {number} */ column) => position.isDecent(this.guesses[column]);
    let counts = mayAdvise;
    /** @type {Map<number, number>} The exact totals found, by column. */
    const totals = new Map();
    let safety = /** @type {Safety} */ ("not known");
    let proven = false;
    if (searches) {
      const { table, sure, forgiving } = searches;
      const first = favourites.map((guess) => table.columnOf(guess));
      const rank = (/** @type {number} */ count) =>
        cheapest(safety === "safe" ? sure : forgiving, guessesLeft, count, first, totals, counts);
      proven = yield* this.within(this.steps, function* () {
        safety = (yield* sure.isSafe(words, table.start, guessesLeft)) ? "safe" : "at risk";
        yield* rank(1);
      });
      // If no familiar word is safe, any word that is will do.
      if (proven && ![...totals.keys()].some(mayAdvise) && [...totals.keys()].some(isDecent)) counts = isDecent;
      if (proven && ![...totals.keys()].some(counts)) {
        [proven, safety] = [false, "not known"]; // Only an offensive word is safe.
        totals.clear();
        yield* this.within(this.steps, () => rank(top));
      } else if (proven && top > 1) {
        const steps = Math.max(RUNNER_UP_STEPS.least, RUNNER_UP_STEPS.withTheProof - table.steps);
        yield* this.within(steps, () => rank(top));
      }
    }
    /** @type {Cost[]} */
    const costs = [...totals]
      .filter(([column]) => counts(column))
      .map(([column, total]) => ({ guess: this.guesses[column], total, exact: true, safety }));
    if (!costs.length) {
      const [guess] = [...favourites, ...this.ranked].filter((each) => position.mayAdvise(each));
      return { best: [yield* this.estimate(guess)], proven: false, safety };
    }
    const best = yield* bestFirst(position, costs, top);
    const isBeaten = [...totals].some(
      ([column, total]) => total < best[0].total && !position.isObscure(this.guesses[column]),
    );
    return { best, proven: proven && !isBeaten, safety };
  }

  /**
   * @param {number} guess
   * @param {number} patience The steps after which a group takes its best guess so far.
   * @returns {Work<Cost>}
   */
  *cost(guess, patience = Infinity) {
    const { words, guessesLeft, searches } = this;
    /** @type {Cost} */
    const cost = { guess, total: NaN, exact: true, safety: "not known" };
    if (searches) {
      const { table, sure, forgiving } = searches;
      const column = table.columnOf(guess);
      sure.patience = forgiving.patience = patience;
      const finished = yield* this.within(this.steps, function* () {
        cost.total = yield* sure.tryGuess(column, words, table.start, guessesLeft);
        cost.safety = cost.total < Infinity ? "safe" : "at risk";
        if (cost.safety !== "safe") cost.total = yield* forgiving.tryGuess(column, words, table.start, guessesLeft);
      });
      if (finished) return { ...cost, exact: !sure.hurried && !forgiving.hurried };
    }
    return { ...(yield* this.estimate(guess)), safety: cost.safety };
  }

  /**
   * The codes after which it is known that no play is sure to win.
   * @param {number} guess
   * @returns {Work<Set<number>>}
   */
  *traps(guess) {
    const { words, guessesLeft, searches } = this;
    const codes = new Set();
    if (!searches) return codes;
    const { table, sure } = searches;
    const column = table.columnOf(guess);
    for (const group of sure.split(column, words)) {
      yield* this.within(Math.min(this.steps, TRAP_STEPS), function* () {
        const allowed = sure.allowed(table.start, column, group);
        if (!(yield* sure.isSafe(group, allowed, guessesLeft - 1))) codes.add(table.code(column, group[0]));
      });
    }
    return codes;
  }

  /**
   * The total if each later guess is the one with the least bound.
   * @param {number} guess
   * @returns {Work<Cost>}
   */
  *estimate(guess) {
    const { words, guessesLeft, searches } = this;
    const total = searches
      ? yield* searches.greedy.tryGuess(searches.table.columnOf(guess), words, searches.table.start, guessesLeft)
      : NaN;
    return { guess, total, exact: false, safety: "not known" };
  }

  /**
   * @param {number} steps
   * @param {() => Work<void>} work
   * @returns {Work<boolean>} Whether it ended before its steps ran out.
   */
  *within(steps, work) {
    const { table, sure, forgiving } = /** @type {NonNullable<Evaluator["searches"]>} */ (this.searches);
    sure.lastStep = forgiving.lastStep = table.steps + steps;
    try {
      yield* work();
      return true;
    } catch (error) {
      if (error instanceof OutOfSteps) return false;
      throw error;
    }
  }
}

/**
 * Add to `totals` until it holds the `top` cheapest guesses, and any that tie with the last.
 * @param {Search} search
 * @param {number} guessesLeft
 * @param {number} top
 * @param {number[]} first The guesses to try before the others.
 * @param {Map<number, number>} totals
 * @param {(guess: number) => boolean} counts Whether a guess takes one of the `top` places.
 * @returns {Work<void>}
 */
function* cheapest(search, guessesLeft, top, first, totals, counts) {
  const { table } = search;
  const words = [...table.rows.keys()];
  const reach = table.survey(words, table.start);
  // The scan's bounds need two guesses. With one, only a candidate is of use.
  const rest =
    guessesLeft > 1
      ? search.scan(words, table.start, guessesLeft, Infinity, reach)
      : Array.from(table.guessOf, (guess) => ({ least: 0, guess }));
  const lowestOf = (/** @type {number[]} */ figures) => figures.sort((a, b) => a - b).slice(0, top);
  let lowest = lowestOf([...totals].flatMap(([guess, total]) => (counts(guess) ? [total] : [])));
  for (const { least, guess } of [...first.map((guess) => ({ least: 0, guess })), ...rest]) {
    const budget = (lowest[top - 1] ?? Infinity) + 1;
    if (least >= budget) break;
    if (totals.has(guess)) continue;
    const total = yield* search.tryGuess(guess, words, table.start, guessesLeft, budget, reach);
    if (total >= budget) continue;
    totals.set(guess, total);
    if (counts(guess)) lowest = lowestOf([...lowest, total]);
  }
}

/**
 * The playable guesses that tell something, as `solve --strategy entropy` ranks them.
 * @param {import("./position.js").Position} position
 * @returns {Work<number[]>}
 */
export function* byEntropy(position) {
  const { list, candidates, guessesLeft } = position;
  if (candidates.length === 1) return candidates;
  const guesses = guessesLeft === 1 ? candidates : position.playable();
  const { entropy, groups } = yield* splitMeasures(list, guesses, candidates);
  const chances = guesses.map((guess) => position.chanceOf(guess));
  const oddity = guesses.map((guess) => list.oddity[guess]);
  const lastChance = chances.map((chance) => (guessesLeft === 1 ? chance : 0));
  return [...guesses.keys()]
    .filter((i) => groups[i] > 1)
    .sort(
      (a, b) =>
        lastChance[b] - lastChance[a] || entropy[b] - entropy[a] || oddity[a] - oddity[b] || chances[b] - chances[a],
    )
    .map((i) => guesses[i]);
}

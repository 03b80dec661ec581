// A guess beside the best one, and the guess that the solver would play.
import { Evaluator, STEPS, byEntropy } from "./evaluator.js";
import { splitMeasures } from "./measures.js";
import { plannedMove, storedOpener, storedOpeners } from "./stored.js";

/** Roughly what a guess after the first is worth; used only where no search is possible. */
const BITS_PER_GUESS = 4;
/** An opener's largest group soon has its best guess. The proof is long, and adds nothing to a mere estimate. */
const OPENER_PATIENCE = 5 * 10 ** 7;

/**
 * @typedef {import("./evaluator.js").Cost} Cost
 * @typedef {object} Comparison
 * @property {Cost} best
 * @property {Cost} mine
 * @property {number} givenAway
 * @property {boolean} exact
 * @property {Set<number>} traps If the best is sure to win in time: the guess's codes after which no play is.
 */

/** @type {WeakMap<object, {guess: number, evaluator: Evaluator}>} A longer search goes on from a shorter one. */
const begun = new WeakMap();

/**
 * @param {import("./position.js").Position} position
 * @param {number} guess
 * @param {number} steps For each search.
 * @returns {import("./jobs.js").Work<Comparison>}
 */
export function* compare(position, guess, steps = STEPS) {
  const { list, candidates, weight } = position;
  const stored = storedOpeners(position);
  const known = stored?.proven ? stored.best.find((cost) => cost.guess === guess) : undefined;
  if (stored && known) {
    return {
      best: stored.best[0],
      mine: known,
      givenAway: (known.total - stored.best[0].total) / weight,
      exact: true,
      traps: new Set(),
    };
  }
  const popular = storedOpener(position, guess);
  if (stored && popular && !Number.isNaN(popular.cost.total)) {
    const [[best], { cost: mine, traps }] = [stored.best, popular];
    const givenAway = Math.max(traps.size ? 1 : 0, mine.total - best.total) / weight;
    return { best, mine, givenAway, exact: mine.exact, traps };
  }
  const favourites = stored?.best.map((cost) => cost.guess) ?? [];
  const earlier = begun.get(position);
  const evaluator =
    earlier?.guess === guess
      ? earlier.evaluator
      : new Evaluator(position, yield* byEntropy(position), [guess, ...favourites]);
  begun.set(position, { guess, evaluator });
  evaluator.steps = steps;
  const choices = stored ?? (yield* evaluator.best(1));
  let [best] = choices.best;
  // Openers that are not proven have no cost that holds for these weights, and may not be safe.
  const patience = stored && !stored.proven ? OPENER_PATIENCE : Infinity;
  for (const favourite of stored?.proven ? [] : favourites) {
    best = yield* evaluator.cost(favourite, patience);
    if (best.safety !== "at risk") break;
  }
  if (guess === best.guess) return { best, mine: best, givenAway: 0, exact: choices.proven, traps: new Set() };

  const mine = yield* evaluator.cost(guess, patience);
  let excess = mine.total - best.total;
  if (Number.isNaN(excess)) {
    const { entropy } = yield* splitMeasures(list, [best.guess, guess], candidates);
    excess = ((entropy[0] - entropy[1]) / BITS_PER_GUESS) * weight;
  }
  let traps = new Set();
  if (best.safety === "safe" && mine.safety === "at risk") {
    // Safety comes first, so a risk gives something away even where it is quicker on average.
    [excess, traps] = [Math.max(1, excess), yield* evaluator.traps(guess)];
  } else if (mine.safety === "safe" && best.safety !== "safe") {
    excess = 0; // The player may know a word that the solver may not suggest.
  }
  return { best, mine, givenAway: Math.max(0, excess) / weight, exact: choices.proven && mine.exact, traps };
}

/**
 * The word that the advice tells a player to play.
 * @param {import("./position.js").Position} position
 * @param {number} steps
 * @returns {import("./jobs.js").Work<{guess: number, settled: boolean}>} More steps may change it unless it is settled.
 */
export function* firstChoice(position, steps = STEPS) {
  const stored = storedOpeners(position);
  if (stored) return { guess: stored.best[0].guess, settled: true };
  const planned = plannedMove(position);
  const { best, proven } = yield* new Evaluator(position, yield* byEntropy(position), planned, steps).best(1, planned);
  return { guess: best[0].guess, settled: proven };
}

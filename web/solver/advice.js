// What to guess next, and why: first by a quick ranking, then by the exact search.
import { Evaluator, byEntropy } from "./evaluator.js";
import { hints } from "./hints.js";
import { contradiction } from "./knowledge.js";
import { letterScores, splitMeasures } from "./measures.js";
import { mends, problems } from "./problems.js";
import { excuse, reasonFor } from "./reasons.js";
import { isWin } from "./rules.js";
import { plannedMove, storedOpeners } from "./stored.js";

const TOP = 5;
const MAX_WORDS_SENT = 300;

/**
 * @typedef {import("./evaluator.js").Choices} Choices
 * @typedef {import("./evaluator.js").Safety} Safety
 * @typedef {object} Suggestion
 * @property {string} word
 * @property {number} chance That it is the answer.
 * @property {number | null} expected Guesses still to come, this one included, if that was worked out.
 * @property {boolean} exact
 * @property {number} meanLeft
 * @typedef {object} Advice
 * @property {"playing" | "won" | "lost" | "stuck"} state Stuck if no word fits.
 * @property {boolean} final Whether no better advice will follow.
 * @property {number} candidates
 * @property {string[]} words The likeliest of those that may be named.
 * @property {boolean} allWords False if there are too many to send.
 * @property {number[]} chances
 * @property {import("./list.js").Tier | null} tier
 * @property {number} rarer How many other legal words fit.
 * @property {string[]} alsoPossible The plausible ones among those.
 * @property {Record<string, string>} spelled Each guess as the list writes it: with its final letter, say.
 * @property {number} guessesLeft
 * @property {Suggestion[]} suggestions
 * @property {string} reason Why the first is good.
 * @property {boolean} searched False if they are only ranked.
 * @property {boolean} proven Whether the first suggestion is proven best.
 * @property {Safety} safety
 * @property {boolean} familiar Whether `proven` and `safety` hold only among familiar words.
 * @property {string[]} hints Each gives away more than the last.
 * @property {import("./problems.js").Problem[]} problems
 * @property {import("./problems.js").Mend[]} mends Offered if no likely word fits.
 */

/**
 * @param {import("./position.js").Position} position
 * @param {boolean} frequency Rank the candidates by their letters, and don't search.
 * @returns {import("./jobs.js").Job<Advice>}
 */
export function* advise(position, frequency = false) {
  const { list, clues, candidates, lowerLayers, guessesLeft } = position;
  const typed = clues.map(({ guess }) => guess);
  const words = list.nameable(list.spell(list.byWeight(candidates)), typed).slice(0, MAX_WORDS_SENT);
  const [rarer, tier] = [lowerLayers.flat(), list.highestTier(candidates)];
  // The game may know a word that the list lacks.
  const won = clues.some(isWin) && !contradiction(clues, list.length);
  const doubtful = !won && (!candidates.length || (tier === "guess" && list.layers[candidates[0]] > 0));
  /** @type {Advice} */
  const known = {
    state: won ? "won" : !candidates.length ? "stuck" : guessesLeft > 0 ? "playing" : "lost",
    final: true,
    candidates: candidates.length,
    words,
    allWords: candidates.length <= MAX_WORDS_SENT,
    chances: words.map((word) => position.chanceOf(list.number(word))),
    tier,
    rarer: rarer.length,
    alsoPossible: list.spell(rarer.filter((word) => list.tiers[word] < 2 && !list.offensive.has(list.words[word]))),
    spelled: Object.fromEntries(
      clues.filter(({ guess }) => list.has(guess)).map(({ guess }) => [guess, list.words[list.number(guess)]]),
    ),
    guessesLeft,
    suggestions: [],
    reason: "",
    searched: false,
    proven: false,
    safety: "not known",
    familiar: Boolean(list.data.probes),
    hints: [],
    problems: problems(position),
    mends: doubtful ? mends(position) : [],
  };
  if (known.state !== "playing") return yield known;

  /** @type {(choices: Choices, final: boolean) => import("./jobs.js").Work<Advice>} */
  function* withChoices({ best: ranked, proven, safety }, final) {
    // An unfamiliar word is shown only in first place.
    const best = ranked.filter(({ guess }, rank) => rank === 0 || list.probes[guess]);
    const split = yield* splitMeasures(
      list,
      best.map(({ guess }) => guess),
      candidates,
    );
    const suggestions = best.map(({ guess, total, exact }, rank) => ({
      word: list.words[guess],
      chance: position.chanceOf(guess),
      expected: total / position.weight || null,
      exact,
      meanLeft: split.meanLeft[rank],
    }));
    const [{ guess, total }] = best;
    const said = {
      reason: reasonFor(position, guess) + excuse(position, guess),
      hints: hints(position, final ? guess : null),
    };
    return { ...known, ...said, final, suggestions, searched: total > 0 || safety === "safe", proven, safety };
  }

  if (frequency) {
    const scores = letterScores(list, candidates, candidates);
    const tie = (/** @type {number} */ a, /** @type {number} */ b) =>
      list.oddity[a] - list.oddity[b] || list.weights[b] - list.weights[a];
    const order = [...candidates.keys()].sort((a, b) => scores[b] - scores[a] || tie(candidates[a], candidates[b]));
    const guesses = order.map((i) => candidates[i]);
    return yield yield* withChoices(unsearched(position, guesses), true);
  }
  const stored = storedOpeners(position);
  if (stored) return yield yield* withChoices(stored, true);

  const ranked = yield* byEntropy(position);
  const planned = plannedMove(position);
  yield yield* withChoices(unsearched(position, [...planned, ...ranked]), false);
  yield;
  const found = yield* new Evaluator(position, ranked, planned).best(TOP, planned);
  // A search that was cut short may have costed too few guesses to choose from.
  const spare = found.proven
    ? []
    : unsearched(position, ranked).best.filter(({ guess }) => !found.best.some((cost) => cost.guess === guess));
  yield yield* withChoices({ ...found, best: [...found.best, ...spare].slice(0, TOP) }, true);
}

/**
 * @param {import("./position.js").Position} position
 * @param {number[]} guesses
 * @returns {Choices}
 */
function unsearched(position, guesses) {
  const first = [...new Set(guesses)].filter((guess) => position.mayAdvise(guess)).slice(0, TOP);
  return {
    best: first.map((guess) => ({ guess, total: NaN, exact: false, safety: "not known" })),
    proven: false,
    safety: "not known",
  };
}

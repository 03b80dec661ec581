// Grading a game, guess by guess: reviews/grading.py.
import { compare } from "./comparison.js";
import { Review, isChancy, luck, shownSkill, skill } from "./grades.js";
import { TIERS } from "./list.js";
import { split } from "./patterns.js";
import { Position } from "./position.js";
import { remarks } from "./remarks.js";
import { codeOf, hardModeBreach, isWin, score } from "./rules.js";
import { luckInWords, skillLabel, verdict } from "./verdict.js";
import { PlayerError, capitals } from "./words.js";

const MAX_GUESSES_REVIEWED = 30;
/** Among more words left than this, one more makes no difference that a player would see. */
const FEW = 100;
/** Enough for a first verdict within a second or so. */
const QUICK_STEPS = 2 * 10 ** 7;

/**
 * @typedef {import("./grades.js").Grade} Grade
 * @typedef {ReturnType<typeof report>} Report
 */

/**
 * Each guess is judged on what could be known then. A quick report comes first, if some search is long.
 * @param {import("./list.js").WordList} list
 * @param {string[]} typed
 * @param {string | null} typedAnswer By default the last guess.
 * @param {import("./rules.js").Rules} rules
 * @returns {import("./jobs.js").Job<Report>}
 */
export function* review(list, typed, typedAnswer, rules) {
  if (!typed.length || typed.length > MAX_GUESSES_REVIEWED) {
    throw new PlayerError(`A game to review has from 1 to ${MAX_GUESSES_REVIEWED} guesses.`);
  }
  const guesses = list.spell(typed.map((word) => list.legal(word)));
  const answer = list.words[list.legal(typedAnswer ?? typed[typed.length - 1])];
  if (guesses.slice(0, -1).includes(answer))
    throw new PlayerError(`${capitals(answer)} is the answer, so no guess can come after it.`);
  const clues = guesses.map((guess) => ({ guess, pattern: score(guess, answer) }));
  const positions = [...clues.keys(), clues.length].map((turn) => new Position(list, clues.slice(0, turn), rules));

  /** @type {Grade[]} */
  const grades = [];
  for (const turn of clues.keys()) grades.push(yield* grade(positions[turn], positions[turn + 1], QUICK_STEPS));
  for (const turn of [...clues.keys()].reverse().filter((each) => grades[each].estimate)) {
    yield report(new Review(grades, answer, list, rules), false);
    grades[turn] = yield* grade(positions[turn], positions[turn + 1]);
  }
  yield report(new Review(grades, answer, list, rules), true);
}

/**
 * @param {Position} before
 * @param {Position} after
 * @param {number} [steps]
 * @returns {import("./jobs.js").Work<Grade>}
 */
function* grade(before, after, steps) {
  const { list, rules, candidates, clues } = before;
  const clue = after.clues[clues.length];
  const [guess, colours] = [list.number(clue.guess), codeOf(clue.pattern)];
  const [familiar, fits] = [list.familiar, before.fitting.includes(guess)];
  // A player can't know the answer list, so a common word that fits is as fair a try as any.
  const common = familiar[guess] > 0 || TIERS[list.tiers[guess]] !== "guess" || isWin(clue);
  const fair = clues.length > 0 && fits && common && candidates.length <= FEW && !before.isCandidate.has(guess);
  const judged = fair ? before.including(guess) : before;
  const { best, givenAway, exact, traps } = yield* compare(judged, guess, familiar, steps);
  const groups = split(list, guess, candidates);
  const legal = !(rules.hard && hardModeBreach(clue.guess, clues));
  const guessesLeft = Math.max(0, before.guessesLeft);
  const hopeless = guessesLeft === 1 && !fits;
  const endangered = [...traps].flatMap((code) => groups.get(code) ?? []);
  const better = givenAway || !legal ? best.guess : guess;
  /** @type {Grade} */
  const graded = {
    ...clue,
    won: isWin(clue),
    wordsBefore: list.spell(candidates),
    words: list.spell(after.candidates),
    best: list.words[better],
    givenAway,
    skill: legal && !hopeless ? skill(givenAway, list.weightOf(endangered) / judged.weight) : 0,
    luck: luck(list, groups, colours),
    estimate: !exact,
    tier: list.highestTier(after.candidates),
    notes: [],
    groups: sizes(groups),
    bestGroups: sizes(split(list, better, candidates)),
    landed: groups.get(colours)?.length ?? 0,
    legal,
    guessesLeft,
    endangered: endangered.length,
    trapped: traps.has(colours),
    bestIsLikelier: before.chanceOf(better) > before.chanceOf(guess) && !fair,
  };
  return { ...graded, notes: remarks(graded, before, fair) };
}

/** @param {Map<number, number[]>} groups */
function sizes(groups) {
  return [...groups.values()].map((group) => group.length).sort((a, b) => b - a);
}

/**
 * All that the page shows.
 * @param {Review} review
 * @param {boolean} final
 */
function report(review, final) {
  const { guesses, ...said } = verdict(review);
  const rows = review.grades.map((grade, turn) => ({
    guess: grade.guess,
    pattern: grade.pattern,
    best: grade.best,
    givenAway: grade.givenAway,
    skill: shownSkill(grade.skill),
    luck: grade.luck,
    estimate: grade.estimate,
    label: skillLabel(grade),
    luckInWords: isChancy(grade) ? luckInWords(grade.luck) : "",
    sentences: guesses[turn],
    turningPoint: grade === review.turningPoint,
    groups: grade.groups,
    landed: grade.landed,
  }));
  return { ...said, final, rows };
}

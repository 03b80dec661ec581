// Grading a game, guess by guess.
import { compare } from "./comparison.js";
import { Review, isChancy, isForced, luck, shownSkill, skill } from "./grades.js";
import { TIERS } from "./list.js";
import { split } from "./patterns.js";
import { onScale } from "./phrases.js";
import { Position } from "./position.js";
import { codeOf, hardModeBreach, isWin, score } from "./rules.js";
import { remarks, skillLabel, verdict } from "./verdict.js";
import { PlayerError, capitals } from "./words.js";

const MAX_GUESSES_REVIEWED = 30;
/** Among more words left than this, one more makes no difference that a player would see. */
const FEW = 100;
/** A fair try is remarked on if another word was over so many times as likely. */
const LONG_SHOT = 4;
/** Enough for a first verdict within a second or so. */
const QUICK_STEPS = 2 * 10 ** 7;

/**
 * @typedef {import("./grades.js").Grade} Grade
 * @typedef {ReturnType<typeof report>} Report
 * @typedef {[best: string, givenAway: number, shareEndangered: number, luck: number, endangered: number,
 *   exact: number, trapped: number, bestIsLikelier: number, fair: number]} Marks
 *   All that a grade takes from the odds and the search. The last four are 0 or 1, to keep a shared link short.
 */

/**
 * Each guess is judged on what could be known then. A quick report comes first, if some search is long.
 * @param {import("./list.js").WordList} list
 * @param {string[]} typed
 * @param {string | null} typedAnswer By default the last guess.
 * @param {import("./rules.js").Rules} rules
 * @param {Marks[]} [given] Those of a review that was shared, which is then only put into words.
 * @returns {import("./jobs.js").Job<Report>}
 */
export function* review(list, typed, typedAnswer, rules, given) {
  if (!typed.length || typed.length > MAX_GUESSES_REVIEWED) {
    throw new PlayerError(`A game to review has from 1 to ${MAX_GUESSES_REVIEWED} guesses.`);
  }
  const guesses = list.spell(typed.map((word) => list.legal(word)));
  const answer = list.words[list.legal(typedAnswer ?? typed[typed.length - 1])];
  if (guesses.slice(0, -1).includes(answer))
    throw new PlayerError(`${capitals(answer)} is the answer, so no guess can come after it.`);
  const clues = guesses.map((guess) => ({ guess, pattern: score(guess, answer) }));
  const positions = [...clues.keys(), clues.length].map((turn) => new Position(list, clues.slice(0, turn), rules));

  const marks = [...(given ?? [])];
  /** @param {boolean} final */
  function soFar(final) {
    const grades = clues.map((_, turn) => grade(positions[turn], positions[turn + 1], marks[turn]));
    return report(new Review(grades, answer, list, rules), marks, final);
  }
  if (given) return yield soFar(true);
  for (const turn of clues.keys()) marks.push(yield* mark(positions[turn], clues[turn], QUICK_STEPS));
  for (const turn of [...clues.keys()].reverse()) {
    const [, , , , , exact] = marks[turn];
    if (exact) continue;
    yield soFar(false);
    marks[turn] = yield* mark(positions[turn], clues[turn]);
  }
  yield soFar(true);
}

/**
 * @param {Position} before
 * @param {import("./rules.js").Clue} clue
 * @param {number} [steps]
 * @returns {import("./jobs.js").Work<Marks>}
 */
function* mark(before, clue, steps) {
  const { list, candidates, clues } = before;
  const [guess, colours] = [list.number(clue.guess), codeOf(clue.pattern)];
  // A player can't know the odds, so a common word that fits is as fair a try as any.
  const common = list.familiar[guess] > 0 || TIERS[list.tiers[guess]] !== "guess" || isWin(clue);
  const outweighed = candidates.some((word) => before.chanceOf(word) > before.chanceOf(guess));
  const fair = clues.length > 0 && before.fitting.includes(guess) && common && outweighed && candidates.length <= FEW;
  const judged = fair ? before.including(guess) : before;
  const { best, givenAway, exact, traps } = yield* compare(judged, guess, steps);
  const groups = split(list, guess, candidates);
  const endangered = [...traps].flatMap((code) => groups.get(code) ?? []);
  const better = givenAway || !isLegal(before, clue.guess) ? best.guess : guess;
  return [
    list.words[better],
    givenAway,
    list.weightOf(endangered) / judged.weight,
    luck(list, groups, colours),
    endangered.length,
    Number(exact),
    Number(traps.has(colours)),
    Number(before.chanceOf(better) > before.chanceOf(guess) && !fair),
    Number(fair && candidates.some((word) => before.chanceOf(word) > LONG_SHOT * before.chanceOf(guess))),
  ];
}

/** @type {(before: Position, guess: string) => boolean} */
const isLegal = ({ rules, clues }, guess) => !(rules.hard && hardModeBreach(guess, clues));

/**
 * @param {Position} before
 * @param {Position} after
 * @param {Marks} marks
 * @returns {Grade}
 */
function grade(before, after, [best, givenAway, shareEndangered, luck, endangered, exact, trapped, likelier, fair]) {
  const { list, candidates, clues } = before;
  const clue = after.clues[clues.length];
  const guess = list.number(clue.guess);
  const groups = split(list, guess, candidates);
  const [legal, guessesLeft] = [isLegal(before, clue.guess), Math.max(0, before.guessesLeft)];
  const hopeless = guessesLeft === 1 && !before.fitting.includes(guess);
  /** @type {Grade} */
  const graded = {
    ...clue,
    won: isWin(clue),
    wordsBefore: list.spell(candidates),
    words: list.spell(after.candidates),
    best,
    givenAway,
    skill: legal && !hopeless ? skill(givenAway, shareEndangered) : 0,
    luck,
    estimate: !exact,
    tier: list.highestTier(after.candidates),
    notes: [],
    groups: sizes(groups),
    bestGroups: sizes(split(list, list.number(best), candidates)),
    landed: groups.get(codeOf(clue.pattern))?.length ?? 0,
    legal,
    guessesLeft,
    endangered,
    trapped: Boolean(trapped),
    bestIsLikelier: Boolean(likelier),
  };
  return { ...graded, notes: remarks(graded, before, Boolean(fair)) };
}

/** @param {Map<number, number[]>} groups */
function sizes(groups) {
  return [...groups.values()].map((group) => group.length).sort((a, b) => b - a);
}

/**
 * All that the page shows.
 * @param {Review} review
 * @param {Marks[]} marks
 * @param {boolean} final
 */
function report(review, marks, final) {
  const { guesses, ...said } = verdict(review);
  const rows = review.grades.map((grade, turn) => ({
    guess: grade.guess,
    pattern: grade.pattern,
    best: grade.best,
    givenAway: grade.givenAway,
    skill: shownSkill(grade.skill),
    luck: grade.luck,
    estimate: grade.estimate,
    forced: isForced(grade),
    label: skillLabel(grade),
    luckInWords: isChancy(grade) && grade.guessesLeft ? onScale("luck", grade.luck) : "",
    sentences: guesses[turn],
    turningPoint: grade === review.turningPoint,
    groups: grade.groups,
    landed: grade.landed,
  }));
  return { ...said, final, rows, marks, loss: review.loss, surprises: review.list.data.surprises ?? [] };
}

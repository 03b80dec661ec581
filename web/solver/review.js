// Grading a game, guess by guess, on one set of odds.
import { compare, firstChoice } from "./comparison.js";
import { Review, isChancy, luck, shownSkill, skill } from "./grades.js";
import { splitMeasures } from "./measures.js";
import { split } from "./patterns.js";
import { onScale, sentence } from "./phrases.js";
import { Position } from "./position.js";
import { codeOf, hardModeBreach, isWin, score } from "./rules.js";
import { basis, remarks, skillLabel, solverLine, verdict } from "./verdict.js";
import { PlayerError, capitals } from "./words.js";

const MAX_GUESSES_REVIEWED = 30;
/** Enough for a first verdict within a second or so. */
const QUICK_STEPS = 2 * 10 ** 7;

/**
 * @typedef {import("./grades.js").Grade} Grade
 * @typedef {import("./list.js").WordList} WordList
 * @typedef {import("./rules.js").Clue} Clue
 * @typedef {ReturnType<typeof report>} Report
 * @typedef {{grade: Grade, best: number, settled: boolean}} Turn A longer search may change it unless it is settled.
 * @typedef {object} Odds Advice uses all that is known of a day. A review uses only what a player could know.
 * @property {WordList} forAdvice
 * @property {WordList} forPlayers
 * @property {string | null} date That of the Times's puzzle.
 */
/**
 * @template Result
 * @typedef {import("./jobs.js").Work<Result>} Work
 */

/**
 * Each guess is judged on what could be known then. A quick report comes first, if some search is long.
 * @param {Odds} odds
 * @param {string[]} typed
 * @param {string | null} typedAnswer By default the last guess.
 * @param {import("./rules.js").Rules} rules
 * @param {number[]} [advisedTurns] For a game that was shared, since its sender's advice may not be this device's.
 * @returns {import("./jobs.js").Job<Report>}
 */
export function* review({ forAdvice, forPlayers, date }, typed, typedAnswer, rules, advisedTurns) {
  if (!typed.length || typed.length > MAX_GUESSES_REVIEWED) {
    throw new PlayerError(sentence("game.too_long", { most: MAX_GUESSES_REVIEWED }));
  }
  const guesses = forPlayers.spell(typed.map((word) => forPlayers.legal(word)));
  const answer = forPlayers.words[forPlayers.legal(typedAnswer ?? typed[typed.length - 1])];
  if (guesses.slice(0, -1).includes(answer))
    throw new PlayerError(sentence("game.goes_on", { answer: capitals(answer) }));
  const list = forPlayers.favouring(forPlayers.number(answer));
  const clues = guesses.map((guess) => ({ guess, pattern: score(guess, answer) }));
  const positions = clues.map((_, turn) => new Position(list, clues.slice(0, turn), rules));

  /** @type {(turn: number, steps?: number) => Work<Turn>} */
  function* gradeTurn(turn, steps) {
    const [before, guess] = [positions[turn], list.number(guesses[turn])];
    const found = yield* compare(before, guess, steps);
    let [advised, settled] = [false, found.exact];
    if (found.givenAway && before.guessesLeft > 0 && advisedTurns) {
      advised = advisedTurns.includes(turn);
    } else if (found.givenAway && before.guessesLeft > 0 && forAdvice !== list) {
      // The advice doesn't know the answer, and knows a day's odds, so it may choose another word.
      const choice = yield* firstChoice(new Position(forAdvice, before.clues, rules), steps);
      [advised, settled] = [choice.guess === guess, settled && choice.settled];
    }
    return { grade: yield* grade(before, clues[turn], found, advised, date), best: found.best.guess, settled };
  }

  /** @type {Turn[]} */
  const turns = [];
  /** @param {Clue[] | null} solverGame Null until all else is final. */
  function soFar(solverGame) {
    const grades = turns.map((turn) => turn.grade);
    return report(new Review(grades, answer, list, rules), solverGame, date, list !== forPlayers);
  }
  for (const turn of clues.keys()) turns.push(yield* gradeTurn(turn, QUICK_STEPS));
  for (const turn of [...clues.keys()].reverse()) {
    if (turns[turn].settled) continue;
    yield soFar(null);
    turns[turn] = yield* gradeTurn(turn);
  }
  yield soFar(null);
  yield soFar(yield* solve(positions[0], turns[0].best, answer));
}

/**
 * How the solver finds the word.
 * @param {Position} start
 * @param {number} opener
 * @param {string} answer
 * @returns {Work<Clue[]>}
 */
function* solve(start, opener, answer) {
  const { words } = start.list;
  const clueFor = (/** @type {number} */ guess) => ({ guess: words[guess], pattern: score(words[guess], answer) });
  let position = start.after(clueFor(opener));
  while (!position.clues.some(isWin)) position = position.after(clueFor((yield* firstChoice(position)).guess));
  return position.clues;
}

/**
 * @param {Position} before
 * @param {Clue} clue
 * @param {import("./comparison.js").Comparison} found
 * @param {boolean} advised
 * @param {string | null} date
 * @returns {Work<Grade>}
 */
function* grade(before, clue, found, advised, date) {
  const { list, candidates, clues, rules } = before;
  const [guess, colours] = [list.number(clue.guess), codeOf(clue.pattern)];
  const legal = !(rules.hard && hardModeBreach(clue.guess, clues));
  const trapped = found.traps.has(colours);
  const [givenAway, traps] = advised ? [0, []] : [found.givenAway, [...found.traps]];
  const best = legal && !givenAway && !trapped ? guess : found.best.guess;
  const groups = split(list, guess, candidates);
  const endangered = traps.flatMap((code) => groups.get(code) ?? []);
  const [fits, guessesLeft] = [before.fitting.includes(guess), Math.max(0, before.guessesLeft)];
  const hopeless = guessesLeft === 1 && !fits;
  const { meanLeft } = yield* splitMeasures(list, [guess, best], candidates);
  /** @type {Grade} */
  const graded = {
    ...clue,
    won: isWin(clue),
    wordsBefore: list.spell(candidates),
    words: list.spell(groups.get(colours) ?? []),
    best: list.words[best],
    givenAway,
    skill: legal && !hopeless ? skill(givenAway, list.weightOf(endangered) / before.weight) : 0,
    luck: luck(list, groups, colours),
    estimate: !found.exact,
    notes: [],
    groups: sizes(groups),
    bestGroups: sizes(split(list, best, candidates)),
    meanLeft: meanLeft[0],
    bestMeanLeft: meanLeft[1],
    legal,
    fits,
    forced: groups.size <= 2 && (yield* isForced(before, guess)),
    advised,
    guessesLeft,
    endangered: endangered.length,
    trapped,
    bestIsLikelier: before.chanceOf(best) > before.chanceOf(guess),
  };
  return { ...graded, notes: remarks(graded, before, date) };
}

/**
 * Where no legal guess can test more than one word, a likeliest word is as good as any.
 * @param {Position} position
 * @param {number} guess
 * @returns {Work<boolean>}
 */
function* isForced(position, guess) {
  const { list, candidates, demands } = position;
  if (candidates.some((word) => position.chanceOf(word) > position.chanceOf(guess))) return false;
  const legal = [...list.words.keys()].filter((word) => demands.metBy(list, word));
  const { worstCase } = yield* splitMeasures(list, legal, candidates);
  return worstCase.every((largest) => largest >= candidates.length - 1);
}

/** @param {Map<number, number[]>} groups */
function sizes(groups) {
  return [...groups.values()].map((group) => group.length).sort((a, b) => b - a);
}

/**
 * All that the page shows.
 * @param {Review} review
 * @param {Clue[] | null} solverGame
 * @param {string | null} date
 * @param {boolean} longShot Whether the answer was given more weight than it had.
 */
function report(review, solverGame, date, longShot) {
  const { guesses, ...said } = verdict(review);
  const rows = review.grades.map((grade, turn) => ({
    guess: grade.guess,
    pattern: grade.pattern,
    best: grade.best,
    givenAway: grade.givenAway,
    skill: shownSkill(grade.skill),
    luck: grade.luck,
    estimate: grade.estimate,
    forced: grade.forced,
    advised: grade.advised,
    label: skillLabel(grade),
    luckInWords: isChancy(grade) && grade.guessesLeft ? onScale("luck", grade.luck) : "",
    sentences: guesses[turn],
    turningPoint: grade === review.turningPoint,
    groups: grade.groups,
    left: grade.words.length,
  }));
  return {
    ...said,
    solver: solverGame ? solverLine(solverGame, review) : "",
    basis: basis(review, date, longShot),
    final: Boolean(solverGame),
    skill: review.skill,
    rows,
    solverGame: solverGame ?? [],
    loss: review.limit + 2,
  };
}

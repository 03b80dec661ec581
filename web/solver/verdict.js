// A review in a player's words. Each sentence follows from the grades alone.
import { shownSkill } from "./grades.js";
import { deduce } from "./knowledge.js";
import { inWords } from "./past.js";
import { counted, figure, fixed, onScale, phrase } from "./phrases.js";
import { SLIGHT } from "./reasons.js";
import { found, hardModeBreach, tiles } from "./rules.js";
import { capitals, copies, ordinal, scored } from "./words.js";

const HARD = { mode: "hard mode" };
const WORDS_NAMED = 8;

/**
 * @typedef {import("./grades.js").Grade} Grade
 * @typedef {import("./grades.js").Review} Review
 * @typedef {import("./rules.js").Clue} Clue
 */

/** @param {Review} review */
export function verdict(review) {
  const guesses = review.grades.map((grade) => [effect(grade, review), ...judgement(grade, review), ...grade.notes]);
  return { outcome: outcome(review), summary: summary(review), moment: moment(review), guesses };
}

/** @param {Grade} grade */
export function skillLabel(grade) {
  if (!grade.guessesLeft) return phrase("label.late");
  if (!grade.legal) return phrase("label.illegal");
  return grade.forced ? phrase("label.forced") : skillInWords(grade.skill, grade.estimate);
}

/** @type {(skill: number, estimate: boolean) => string} */
const skillInWords = (skill, estimate) =>
  phrase(estimate ? "label.estimate" : "label.skill", { skill: shownSkill(skill) });

/** @param {Review} review */
function outcome({ grades, counted, answer, won, lost }) {
  const kind = won ? "won" : grades.at(-1)?.won ? "late" : lost ? "lost" : "unfinished";
  return phrase(`outcome.${kind}`, { answer: capitals(answer), count: grades.length, limit: counted.length });
}

/** @param {Review} review */
function summary({ grades, counted, skill, luck, slip, estimate }) {
  let play;
  if (slip) play = phrase("summary.slipped", { turn: grades.indexOf(slip) + 1 });
  else if (skill === null) play = phrase("summary.no_choice");
  else if (!counted.every((grade) => grade.legal)) play = phrase("summary.illegal", HARD);
  else if (grades[0].won) play = phrase("summary.first");
  else play = onScale("play", shownSkill(skill));
  if (skill !== null) {
    play = phrase(slip ? "summary.overall" : "summary.skill", { play, skill: skillInWords(skill, estimate) });
  }
  return luck === null ? `${play}.` : `${play}, ${onScale("luck", luck)}.`;
}

/** @param {Review} review */
function moment(review) {
  const { grades, turningPoint: grade, slip, estimate } = review;
  if (grades[0].won) return phrase(grades[0].skill < 100 ? "moment.first_rated" : "moment.first");
  if (!grade) return phrase(estimate ? "moment.none_found" : "moment.none");
  const opening = (/** @type {string} */ kind) =>
    phrase(`moment.${kind}`, { ...HARD, turn: grades.indexOf(grade) + 1, word: capitals(grade.guess) });
  if (grade === slip) {
    const safer = grade.advised ? phrase("moment.advised", { best: capitals(grade.best) }) : better(grade);
    return [opening("turned"), ...trap(grade, review), safer].join(" ");
  }
  if (grade === grades[0]) return opening("opener");
  let kind = grade.won ? "won" : "cost";
  if (!grade.legal) kind = "illegal";
  else if (grade.givenAway < SLIGHT && !grade.endangered && grade.guessesLeft > 1) kind = "slight";
  return [opening(kind), ...judgement(grade, review)].join(" ");
}

/** @type {(solverGame: Clue[], review: Review) => string} */
export function solverLine(solverGame, { limit }) {
  const words = solverGame.map(({ guess }) => capitals(guess)).join(", ");
  return phrase(solverGame.length <= limit ? "solver.won" : "solver.lost", { count: solverGame.length, words });
}

/**
 * Which odds the grades rest on.
 * @type {(review: Review, date: string | null, longShot: boolean) => string}
 */
export function basis({ list, answer }, date, longShot) {
  const kind = new Set(Object.values(list.data.weights ?? {})).size > 1 ? "weights" : "even";
  const said = date ? phrase("basis.day", { day: inWords(date) }) : phrase(`basis.${kind}`);
  return longShot ? `${said} ${phrase("basis.long_shot", { answer: capitals(answer) })}` : said;
}

/** @type {(grade: Grade, review: Review) => string[]} */
function trap(grade, review) {
  const { wordsBefore, guessesLeft } = grade;
  const namedBefore = wordsBefore.length <= WORDS_NAMED;
  const said = [];
  if (namedBefore) {
    said.push(phrase(wordsBefore.length === 1 ? "trap.word" : "trap.words", { words: named(wordsBefore, review) }));
  }
  if (guessesLeft > 1) {
    const count = counted(grade.words.length, "word");
    const words = namedBefore ? count : withNames(count, grade.words, review);
    said.push(
      phrase(`trap.${review.list.probeKind(guessesLeft - 1)}`, { words, guesses: counted(guessesLeft - 1, "guess") }),
    );
  }
  return said;
}

/** @type {(grade: Grade, review: Review) => string} */
function effect({ won, wordsBefore, words }, review) {
  const count = wordsBefore.length;
  if (won) return phrase(count > 1 ? "effect.won_among" : "effect.won", { count });
  return words.length === count
    ? phrase("effect.none", { left: withNames(counted(count, "word"), words, review) })
    : phrase("effect.cut", { before: counted(count, "word"), left: withNames(figure(words.length), words, review) });
}

/** @type {(grade: Grade, review: Review) => string[]} */
function judgement(grade, { grades, list }) {
  if (!grade.guessesLeft || grades[0].won || grade.advised || (grade.forced && grade.won)) return [];
  if (grade.forced) return [phrase("best.forced")];
  if (grade.givenAway && grade.legal) return [grade === grades[0] ? opener(grade) : better(grade)];
  const kind = grade.legal ? "none" : "legal";
  const values = { rival: phrase(`rival.${list.probeKind()}`), best: capitals(grade.best) };
  return [phrase(grade.estimate ? `best.${kind}_found` : `best.${kind}`, values)];
}

/**
 * One short sentence, as the player may well read it every day.
 * @param {Grade} grade
 */
function opener(grade) {
  let kind = grade.givenAway < SLIGHT ? "close" : "behind";
  if (grade.endangered) kind = "risky";
  return phrase(`opener.${kind}`, { best: capitals(grade.best), margin: margin(grade) });
}

/** @param {Grade} grade */
function better(grade) {
  const count = grade.wordsBefore.length;
  let kind = "by";
  if (count === 1) kind = "only";
  else if (grade.guessesLeft === 1) kind = "last";
  else if (grade.endangered) kind = "sure";
  else if (grade.givenAway < SLIGHT) kind = "slightly";
  return phrase(`better.${kind}`, { best: capitals(grade.best), margin: margin(grade), why: why(grade) });
}

/** @param {Grade} grade */
function margin({ givenAway }) {
  const guesses = fixed(givenAway, 1);
  return phrase(guesses === "1.0" ? "margin.one" : "margin.other", { guesses });
}

/**
 * The plainest way in which the best guess beats the player's.
 * @param {Grade} grade
 */
function why({ groups: [worst], bestGroups: [bestWorst], meanLeft, bestMeanLeft, bestIsLikelier, fits }) {
  const [usual, bestUsual] = [meanLeft, bestMeanLeft].map((mean) => Number(fixed(mean)));
  if (bestWorst === 1 && worst > 1) return phrase("why.apart");
  if (bestUsual < usual) return phrase("why.usual", { best: counted(bestUsual, "word"), mine: usual });
  if (bestIsLikelier) return phrase(fits ? "why.likelier" : "why.could_win");
  if (bestWorst < worst) return phrase("why.worst", { best: counted(bestWorst, "word"), mine: worst });
  return phrase("why.quicker");
}

/**
 * A count of words and, if they are few, which they are.
 * @type {(count: string, words: string[], review: Review) => string}
 */
function withNames(count, words, review) {
  return words.length <= WORDS_NAMED ? `${count} (${named(words, review)})` : count;
}

/** @type {(words: string[], review: Review) => string} */
function named(words, { list, answer, grades }) {
  const shown = list.nameable(words, [answer, ...grades.map((grade) => grade.guess)]);
  const text = shown.map(capitals).join(", ");
  return shown.length < words.length ? phrase("named.more", { words: text, count: words.length - shown.length }) : text;
}

/**
 * A grade's notes: what the guess could not be, overlooked or risked, and what its colours mean.
 * @param {Grade} grade
 * @param {import("./position.js").Position} before
 * @param {string | null} date
 */
export function remarks(grade, { list, clues }, date) {
  const { guess, guessesLeft, endangered, wordsBefore } = grade;
  const isOpener = clues.length === 0;
  const said = [];
  if (!grade.fits) said.push(phrase("note.no_fit"));
  else if (!isOpener && !wordsBefore.includes(guess)) said.push(phrase("note.long_shot"));
  said.push(...overlooked(grade, clues), ...repeats(grade));
  if (grade.advised) said.push(phrase(date ? "note.advised_that_day" : "note.advised"));
  if (!guessesLeft) said.push(phrase("note.late"));
  if (isOpener || guessesLeft < 2 || grade.advised) return said;
  if (grade.trapped) said.push(phrase(`note.trapped.${list.probeKind(guessesLeft - 1)}`));
  else if (endangered) said.push(phrase("note.gamble", { endangered, count: wordsBefore.length }));
  return said;
}

/**
 * A good probe may well ignore a clue, so only what the better guess avoids is a fault.
 * @param {Grade} grade
 * @param {Clue[]} earlier
 */
function* overlooked({ guess, best, legal, givenAway }, earlier) {
  const breach = hardModeBreach(guess, earlier);
  if (breach && !legal) yield phrase("note.illegal", { ...HARD, breach });
  else if (breach && givenAway && !hardModeBreach(best, earlier))
    yield phrase("note.unused", { breach: breach.replace("Guess", "the word") });
  const shared = new Set(wasted(best, earlier));
  for (const waste of new Set(wasted(guess, earlier))) {
    if (givenAway && !shared.has(waste)) yield waste;
  }
}

/**
 * Players take the grey copy of a found letter for a mistake.
 * @param {Clue} clue
 */
function* repeats(clue) {
  const counts = found(clue);
  for (const letter of new Set(tiles(clue).flatMap(([letter, colour]) => (colour === "b" ? [letter] : [])))) {
    const count = counts.get(letter);
    if (count) yield phrase("note.grey_copy", { letter: capitals(letter), copies: copies(count, letter) });
  }
}

/**
 * @param {string} guess
 * @param {Clue[]} earlier
 */
function* wasted(guess, earlier) {
  const letters = [...scored(guess)];
  const known = deduce(earlier, letters.length);
  for (const [place, letter] of letters.entries()) {
    const most = known.most.get(letter) ?? letters.length;
    const placed = known.greens.filter((green) => green.has(letter)).length;
    if (most === 0) {
      yield phrase("note.ruled_out", { letter: capitals(letter) });
    } else if (known.barred[place].has(letter)) {
      yield phrase("note.barred", { letter: capitals(letter), place: ordinal(place) });
    } else if (letters.filter((other) => other === letter).length > most && placed === most) {
      yield phrase("note.too_many", { copies: copies(most, letter) });
    }
  }
}

// A review in a player's words. Each sentence follows from the grades alone.
import { isForced, shownSkill } from "./grades.js";
import { deduce } from "./knowledge.js";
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
  return isForced(grade) ? phrase("label.forced") : skillInWords(grade.skill, grade.estimate);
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
function summary(review) {
  const { grades, counted, answer, list, skill, luck, turningPoint, estimate } = review;
  let play = phrase("summary.no_choice");
  if (skill !== null) {
    play = onScale("play", shownSkill(skill));
    if (!counted.every((grade) => grade.legal)) play = phrase("summary.illegal", HARD);
    else if (grades[0].won) play = phrase("summary.first");
    else if (turningPoint && lostIt(turningPoint, review)) play = phrase("summary.slipped");
    play += ` (${skillInWords(skill, estimate)})`;
  }
  const said = luck === null ? `${play}.` : `${play}, ${onScale("luck", luck)}.`;
  return list.tiers[list.number(answer)] ? `${said} ${phrase("summary.off_list", { answer: capitals(answer) })}` : said;
}

/** @param {Review} review */
function moment(review) {
  const { grades, turningPoint: grade, estimate } = review;
  if (grades[0].won) return phrase(grades[0].skill < 100 ? "moment.first_rated" : "moment.first");
  if (!grade) return phrase(estimate ? "moment.none_found" : "moment.none", { rival: rival(review) });
  let kind = grade.won ? "won" : "cost";
  if (!grade.legal) kind = "illegal";
  else if (lostIt(grade, review)) kind = "turned";
  else if (grade.givenAway < SLIGHT && !grade.endangered && grade.guessesLeft > 1) kind = "slight";
  return [
    phrase(`moment.${kind}`, { ...HARD, turn: grades.indexOf(grade) + 1, word: capitals(grade.guess) }),
    ...(kind === "turned" ? trap(grade, review) : []),
    ...judgement(grade, review),
  ].join(" ");
}

/**
 * Whether better play here was sure to find this very answer, which the game did not.
 * @type {(grade: Grade, review: Review) => boolean}
 */
const lostIt = (grade, { lost, answer }) => lost && grade.trapped && grade.wordsBefore.includes(answer);

/**
 * What the player's guesses are compared with.
 * @param {Review} review
 */
const rival = ({ list }) => phrase(`rival.${list.probeKind}`);

/** @type {(grade: Grade, review: Review) => string[]} */
function trap(grade, review) {
  const { wordsBefore, guessesLeft } = grade;
  const said = [];
  if (wordsBefore.length <= WORDS_NAMED) {
    said.push(phrase(wordsBefore.length === 1 ? "trap.word" : "trap.words", { words: named(wordsBefore, review) }));
  }
  if (guessesLeft > 1) {
    const noun = phrase("noun.word");
    const words = said.length ? counted(grade.words.length, noun) : wordsLeft(grade, review, noun);
    const guesses = counted(guessesLeft - 1, phrase("noun.guess"));
    said.push(phrase(`trap.${review.list.probeKind}`, { words, guesses }));
  }
  return said;
}

/** @type {(grade: Grade, review: Review) => string} */
function effect(grade, review) {
  const { guess, wordsBefore, words } = grade;
  const count = wordsBefore.length;
  if (grade.won) return phrase(count > 1 && wordsBefore.includes(guess) ? "effect.won_among" : "effect.won", { count });
  if (!grade.landed) {
    const kind = count > 1 ? "ruled_out" : wordsBefore[0] === guess ? "missed" : "ruled_out_one";
    return phrase(`effect.${kind}`, { count, left: wordsLeft(grade, review, phrase("noun.less_likely")) });
  }
  // Words that the answer is not among were never all the words left.
  const noun = phrase(wordsBefore.includes(review.answer) ? "noun.word" : "noun.likely");
  return words.length === count
    ? phrase("effect.none", { left: wordsLeft(grade, review, noun) })
    : phrase("effect.cut", { before: counted(count, noun), left: wordsLeft(grade, review) });
}

/** @type {(grade: Grade, review: Review) => string[]} */
function judgement(grade, review) {
  if (!grade.guessesLeft || review.grades[0].won) return [];
  const [hedge, values] = [grade.estimate ? "_found" : "", { rival: rival(review), best: capitals(grade.best) }];
  if (!grade.legal) return [phrase(`best.legal${hedge}`, values)];
  if (grade.givenAway) return [better(grade, review)];
  return isForced(grade) && grade.won ? [] : [phrase(`best.none${hedge}`, values)];
}

/** @type {(grade: Grade, review: Review) => string} */
function better(grade, { answer }) {
  const { wordsBefore, givenAway, best } = grade;
  const [count, margin] = [wordsBefore.length, fixed(givenAway, 1)];
  let kind = margin === "1.0" ? "by_one" : "by";
  if (count === 1 && wordsBefore.includes(best)) kind = "likeliest";
  else if (grade.guessesLeft === 1) kind = "likelier";
  else if (grade.endangered) kind = wordsBefore.includes(answer) ? "sure" : "safe";
  else if (givenAway < SLIGHT) kind = "slightly";
  return phrase(`better.${kind}`, { best: capitals(best), count, margin, why: why(grade) });
}

/** @param {Grade} grade */
function why({ groups: mine, bestGroups: best, wordsBefore: { length: count }, bestIsLikelier }) {
  if (best[0] === 1 && mine[0] > 1) return phrase(count === 2 ? "why.both_apart" : "why.all_apart", { count });
  if (best.length > mine.length) return phrase("why.groups", { best: best.length, mine: mine.length });
  if (bestIsLikelier) return phrase("why.likelier");
  if (best[0] < mine[0]) return phrase("why.worst", { best: counted(best[0], phrase("noun.word")), mine: mine[0] });
  return phrase("why.quicker");
}

/**
 * How many there are and, if few, which.
 * @type {(grade: Grade, review: Review, noun?: string) => string}
 */
function wordsLeft({ words }, review, noun) {
  const count = noun ? counted(words.length, noun) : figure(words.length);
  return words.length <= WORDS_NAMED ? `${count} (${named(words, review)})` : count;
}

/** @type {(words: string[], review: Review) => string} */
function named(words, { list, answer, grades }) {
  const shown = list.nameable(words, [answer, ...grades.map((grade) => grade.guess)]);
  const text = shown.map(capitals).join(", ");
  return shown.length < words.length ? phrase("named.more", { words: text, count: words.length - shown.length }) : text;
}

/**
 * A grade's notes: what the guess overlooked or risked, and what its colours mean.
 * @param {Grade} grade
 * @param {import("./position.js").Position} before
 * @param {boolean} fair Whether the guess was graded as one of the likeliest words, and is far from it.
 */
export function remarks(grade, { list, clues, fitting }, fair) {
  const { guessesLeft, endangered, wordsBefore } = grade;
  const said = [...overlooked(grade, clues), ...repeats(grade)];
  const weighted = Boolean(list.data.weights);
  if (fair) {
    said.push(phrase(weighted ? "note.fair_unlikely" : "note.fair_unlisted"));
  } else if (!(grade.landed || grade.won || weighted)) {
    said.push(phrase(grade.tier === "plausible" ? "note.now_plausible" : "note.now_any"));
  }
  if (!guessesLeft) said.push(phrase("note.late"));
  else if (guessesLeft === 1 && !fitting.includes(list.number(grade.guess))) said.push(phrase("note.hopeless"));
  else if (guessesLeft > 1 && grade.trapped) said.push(phrase(`note.trapped.${list.probeKind}`));
  else if (guessesLeft > 1 && endangered) said.push(phrase("note.gamble", { endangered, count: wordsBefore.length }));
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

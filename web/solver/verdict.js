// A review in a player's words: reviews/verdict.py. Each sentence follows from the grades alone.
import { isForced, shownSkill } from "./grades.js";
import { counted, figure, oneDecimal } from "./phrases.js";
import { capitals } from "./words.js";

const WORDS_NAMED = 8;
/** Less than this is given away where the figure would round to 0.0. */
const SLIGHT = 0.05;
/** @type {[number, string][]} */
const PLAY = [
  [95, "Excellent play"],
  [85, "Good play"],
  [70, "Decent play"],
  [50, "Loose play"],
  [0, "Weak play"],
];
/** @type {[number, string][]} */
const LUCK = [
  [80, "very lucky"],
  [60, "a little lucky"],
  [40, "ordinary luck"],
  [20, "a little unlucky"],
  [0, "very unlucky"],
];

/**
 * @typedef {import("./grades.js").Grade} Grade
 * @typedef {import("./grades.js").Review} Review
 */

/** @type {(scale: [number, string][], value: number) => string} */
const inWords = (scale, value) => scale.find(([least]) => value >= least)?.[1] ?? "";
/** @param {string[]} words */
const named = (words) => words.map(capitals).join(", ");

/** @param {Review} review */
export function verdict(review) {
  const guesses = review.grades.map((grade) => [effect(grade), ...judgement(grade, review), ...grade.notes]);
  return { outcome: outcome(review), summary: summary(review), moment: moment(review), guesses };
}

/** @param {number} luck */
export function luckInWords(luck) {
  return inWords(LUCK, luck);
}

/** @param {Grade} grade */
export function skillLabel(grade) {
  if (!grade.guessesLeft) return "too late";
  if (!grade.legal) return "illegal";
  return isForced(grade) ? "forced" : `skill ${grade.estimate ? "~" : ""}${shownSkill(grade.skill)}`;
}

/** @param {Review} review */
function outcome({ grades, counted, answer, won, lost }) {
  if (won) return `Solved in ${grades.length}.`;
  if (grades.at(-1)?.won)
    return `Lost. ${capitals(answer)} was guess ${grades.length}, and the limit is ${counted.length}.`;
  return `${lost ? "Lost" : "Not solved"}. The word was ${capitals(answer)}.`;
}

/** @param {Review} review */
function summary({ grades, counted, answer, list, lost, skill, luck }) {
  let play = "There was no real choice to make";
  if (skill !== null) {
    play = inWords(PLAY, shownSkill(skill));
    if (!counted.every((grade) => grade.legal)) play = "Not a legal hard-mode game";
    else if (grades[0].won) play = "Right first time";
    else if (lost && grades.some((grade) => grade.trapped && grade.wordsBefore.includes(answer)))
      play = "A sure win slipped away";
    play += ` (skill ${counted.some((grade) => grade.estimate) ? "~" : ""}${shownSkill(skill)})`;
  }
  const said = luck === null ? `${play}.` : `${play}, ${luckInWords(luck)}.`;
  return list.tiers[list.number(answer)] ? `${said} ${capitals(answer)} is off the answer list.` : said;
}

/** @param {Review} review */
function moment(review) {
  const { counted, lost } = review;
  const grade = review.turningPoint ?? counted[counted.length - 1];
  const name = `Guess ${counted.indexOf(grade) + 1}, ${capitals(grade.guess)},`;
  if (lost && grade.trapped) return [`${name} was the turning point.`, ...trap(grade, review), better(grade)].join(" ");
  const illegal = counted.find((each) => !each.legal);
  if (illegal) {
    const refused = `Hard mode would refuse guess ${counted.indexOf(illegal) + 1}, ${capitals(illegal.guess)}.`;
    return [refused, ...judgement(illegal, review)].join(" ");
  }
  if (counted[0].won) {
    return `A win in one can't be bettered.${grade.skill < 100 ? " The skill rates it as an opener for any word." : ""}`;
  }
  if (grade.givenAway >= SLIGHT || (lost && grade.givenAway)) {
    return `${name} ${grade.won ? "won, but was the costliest choice" : "cost the most"}. ${better(grade)}`;
  }
  if (grade.givenAway) return `No ${rival(review)} was more than very slightly better at any turn.`;
  return counted.some((each) => each.estimate)
    ? `No better ${rival(review)} was found at any turn.`
    : `No ${rival(review)} was better at any turn.`;
}

/**
 * What the player's guesses are compared with.
 * @param {Review} review
 */
function rival({ list }) {
  return list.data.probes ? "familiar word" : "guess";
}

/**
 * @param {Grade} grade
 * @param {Review} review
 */
function trap(grade, { list }) {
  const { wordsBefore, words, guessesLeft } = grade;
  const said = [];
  if (wordsBefore.length <= WORDS_NAMED) {
    said.push(`The ${wordsBefore.length === 1 ? "word left was" : "words left were"} ${named(wordsBefore)}.`);
  }
  if (guessesLeft > 1) {
    const left = said.length ? counted(words.length, "word") : wordsLeft(grade);
    const means = list.data.probes ? " by familiar words" : "";
    said.push(`Your guess left ${left} for ${counted(guessesLeft - 1, "guess")}, with no sure way to win${means}.`);
  }
  return said;
}

/** @param {Grade} grade */
function effect(grade) {
  const { guess, wordsBefore, words } = grade;
  const before = wordsBefore.length;
  if (grade.won)
    return before > 1 && wordsBefore.includes(guess)
      ? `It was the word, one of ${figure(before)}.`
      : "It was the word.";
  if (!grade.landed) {
    const gone = before === 1 ? `${named(wordsBefore)}, the likeliest word` : `the ${figure(before)} likeliest words`;
    const did = before === 1 && wordsBefore[0] === guess ? "missed" : `ruled out ${gone}`;
    return `It ${did}, which left ${wordsLeft(grade, "less likely word")}.`;
  }
  return words.length === before
    ? `It still left ${wordsLeft(grade)}.`
    : `It cut ${figure(before)} words to ${wordsLeft(grade, "")}.`;
}

/**
 * @param {Grade} grade
 * @param {Review} review
 */
function judgement(grade, review) {
  if (!grade.guessesLeft || review.grades[0].won) return [];
  if (!grade.legal)
    return [`The best legal ${rival(review)} ${grade.estimate ? "found " : ""}was ${capitals(grade.best)}.`];
  if (grade.givenAway) return [better(grade)];
  if (isForced(grade) && grade.won) return [];
  return [grade.estimate ? `No better ${rival(review)} was found.` : `No ${rival(review)} was better.`];
}

/** @param {Grade} grade */
function better(grade) {
  const { wordsBefore, givenAway } = grade;
  const best = capitals(grade.best);
  if (wordsBefore.length === 1 && wordsBefore.includes(grade.best))
    return `${best} was better: it was the likeliest word.`;
  if (grade.guessesLeft === 1) return `${best} was better: it was likelier to be the word.`;
  if (grade.endangered)
    return `${best} was better: it was sure to win in time for all ${figure(wordsBefore.length)} words.`;
  if (givenAway < SLIGHT) return `${best} is very slightly better.`;
  const margin = oneDecimal(givenAway) === "1.0" ? "1 guess" : `${oneDecimal(givenAway)} guesses`;
  return `${best} was better by about ${margin} on average: ${reason(grade)}.`;
}

/** @param {Grade} grade */
function reason({ groups, bestGroups, wordsBefore, bestIsLikelier }) {
  if (bestGroups[0] === 1 && groups[0] > 1) {
    return `it tells ${wordsBefore.length === 2 ? "both" : `all ${figure(wordsBefore.length)}`} words apart`;
  }
  if (bestGroups.length > groups.length)
    return `it sorts the words into ${figure(bestGroups.length)} groups, against ${figure(groups.length)}`;
  if (bestIsLikelier) return "it was likelier to be the word";
  if (bestGroups[0] < groups[0])
    return `it leaves ${counted(bestGroups[0], "word")} at worst, against ${figure(groups[0])}`;
  return "the words that it leaves are quicker to tell apart";
}

/**
 * How many there are and, if few, which.
 * @param {Grade} grade
 */
function wordsLeft({ words }, noun = "word") {
  const count = noun ? counted(words.length, noun) : figure(words.length);
  return words.length <= WORDS_NAMED ? `${count} (${named(words)})` : count;
}

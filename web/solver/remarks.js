// A grade's notes: what a guess overlooked or risked, and what its colours mean: reviews/verdict.py.
import { deduce } from "./knowledge.js";
import { figure } from "./phrases.js";
import { found, hardModeBreach, tiles } from "./rules.js";
import { capitals, copies, ordinal, scored } from "./words.js";

/**
 * @typedef {import("./grades.js").Grade} Grade
 * @typedef {import("./rules.js").Clue} Clue
 */

/**
 * @param {Grade} grade
 * @param {import("./position.js").Position} before
 * @param {boolean} fair Whether the guess was graded as one of the words left, though it isn't one.
 */
export function remarks(grade, { list, clues, fitting }, fair) {
  const { guessesLeft, endangered, wordsBefore } = grade;
  const said = [...overlooked(grade, clues), ...repeats(grade)];
  const weighted = Boolean(list.data.weights);
  const listed = weighted ? "among the likely words" : "on the answer list";
  if (fair) {
    said.push(`Your guess is not ${listed}, but it fits every clue, so it is a fair try.`);
  } else if (!(grade.landed || grade.won || weighted)) {
    said.push(
      `The word is off the answer list, so from here the ${grade.tier === "plausible" ? "plausible" : "other legal"} words count.`,
    );
  }
  if (!guessesLeft) {
    said.push("It came after the last guess allowed, so it doesn't count.");
  } else if (guessesLeft === 1 && !fitting.includes(list.number(grade.guess))) {
    said.push("Your last guess could not have been the word.");
  } else if (guessesLeft > 1 && grade.trapped) {
    said.push(`After your guess, no ${list.data.probes ? "play of familiar words" : "play"} was sure to win in time.`);
  } else if (guessesLeft > 1 && endangered) {
    said.push(
      `Your guess was a gamble: for ${figure(endangered)} of the ${figure(wordsBefore.length)} words, it would have left the game to chance.`,
    );
  }
  return said;
}

/**
 * A good probe may well ignore a clue, so only what the better guess avoids is a fault.
 * @param {Grade} grade
 * @param {Clue[]} earlier
 */
function* overlooked({ guess, best, legal, givenAway }, earlier) {
  const breach = hardModeBreach(guess, earlier);
  if (!legal) yield `Hard mode would refuse your guess: ${breach}.`;
  else if (breach && givenAway && !hardModeBreach(best, earlier))
    yield `Unused clue: ${breach.replace("Guess", "the word")}.`;
  const shared = new Set(wasted(best, earlier));
  for (const waste of new Set(wasted(guess, earlier))) {
    if (givenAway && !shared.has(waste)) yield `Wasted clue: ${waste}.`;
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
    if (count) yield `The grey ${capitals(letter)} means that the word has only ${copies(count, letter)}.`;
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
      yield `${capitals(letter)} was already ruled out`;
    } else if (known.barred[place].has(letter)) {
      yield `${capitals(letter)} was already known not to be ${ordinal(place)}`;
    } else if (letters.filter((other) => other === letter).length > most && placed === most) {
      yield `the word was already known to have only ${copies(most, letter)}`;
    }
  }
}

// The rules of Wordle. Words are split by code point, so that any alphabet works.
import { phrase } from "./phrases.js";
import { capitals, copies, ordinal, scored } from "./words.js";

/**
 * @typedef {{guess: string, pattern: string}} Clue A pattern is written with g, y and b.
 * @typedef {{hard: boolean, maxGuesses: number}} Rules
 */

/**
 * Greens come first. Each other letter of the answer pays for one yellow, left to right.
 * @template Letter
 * @param {ArrayLike<Letter>} guess
 * @param {ArrayLike<Letter>} answers The answer's letters are those from `start`.
 * @returns {number} The colours in base 3, first tile lowest: 0 grey, 1 yellow, 2 green.
 */
export function code(guess, answers, start = 0) {
  let spent = 0;
  let result = 0;
  for (let i = 0, unit = 1; i < guess.length; i++, unit *= 3) {
    if (guess[i] === answers[start + i]) {
      result += 2 * unit;
      continue;
    }
    for (let j = 0; j < guess.length; j++) {
      if (answers[start + j] === guess[i] && guess[j] !== guess[i] && !(spent & (1 << j))) {
        spent |= 1 << j;
        result += unit;
        break;
      }
    }
  }
  return result;
}

/**
 * @param {number} colours
 * @param {number} length
 */
export function patternOf(colours, length) {
  let pattern = "";
  for (let rest = colours; pattern.length < length; rest = Math.floor(rest / 3)) pattern += "byg"[rest % 3];
  return pattern;
}

/** @param {string} pattern */
export function codeOf(pattern) {
  return [...pattern].reduceRight((sum, colour) => 3 * sum + "byg".indexOf(colour), 0);
}

/**
 * @param {string} guess
 * @param {string} answer
 */
export function score(guess, answer) {
  return patternOf(code([...scored(guess)], [...scored(answer)]), [...guess].length);
}

/** @param {Clue} clue */
export function isWin({ pattern }) {
  return /^g+$/.test(pattern);
}

/**
 * @param {Clue} clue
 * @returns {[letter: string, colour: string][]}
 */
export function tiles({ guess, pattern }) {
  return [...scored(guess)].map((letter, place) => [letter, pattern[place]]);
}

/**
 * @param {Clue} clue
 * @returns {Map<string, number>} How many copies of each letter are green or yellow.
 */
export function found(clue) {
  const counts = new Map();
  for (const [letter, colour] of tiles(clue)) {
    if (colour !== "b") counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  return counts;
}

/**
 * Greens stay in place, and every letter found is used as often as it was found.
 * @param {string} guess
 * @param {Clue[]} clues
 * @returns {string | null} Why hard mode refuses the guess, or null if it is allowed.
 */
export function hardModeBreach(guess, clues) {
  const letters = [...scored(guess)];
  for (const clue of clues) {
    for (const [place, [letter, colour]] of tiles(clue).entries()) {
      if (colour === "g" && letters[place] !== letter) {
        return phrase("breach.place", { place: ordinal(place), letter: capitals(letter) });
      }
    }
  }
  for (const [letter, count] of clues.flatMap((clue) => [...found(clue)])) {
    if (letters.filter((other) => other === letter).length < count) {
      return phrase("breach.letter", { letters: count === 1 ? capitals(letter) : copies(count, letter) });
    }
  }
  return null;
}

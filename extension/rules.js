// The rules of Wordle. Words are split by code point, so that any alphabet works.

/** @typedef {{guess: string, pattern: string}} Clue A pattern is written with g, y and b. */

/**
 * Greens come first. Each other letter of the answer pays for one yellow, left to right.
 * @param {string[]} guess
 * @param {string[]} answer
 * @returns {number} The colours in base 3, first tile lowest: 0 grey, 1 yellow, 2 green.
 */
export function code(guess, answer) {
  let spent = 0;
  let result = 0;
  for (let i = 0, place = 1; i < guess.length; i++, place *= 3) {
    if (guess[i] === answer[i]) {
      result += 2 * place;
      continue;
    }
    for (let j = 0; j < answer.length; j++) {
      if (answer[j] === guess[i] && answer[j] !== guess[j] && !(spent & (1 << j))) {
        spent |= 1 << j;
        result += place;
        break;
      }
    }
  }
  return result;
}

/**
 * @param {string} guess
 * @param {string} answer
 */
export function score(guess, answer) {
  const colours = code([...guess], [...answer]);
  return [...guess].map((_, i) => "byg"[Math.floor(colours / 3 ** i) % 3]).join("");
}

/**
 * @param {string[]} words
 * @param {Clue[]} clues
 */
export function fitting(words, clues) {
  return clues.reduce((left, { guess, pattern }) => {
    const letters = [...guess];
    const wanted = [...pattern].reduceRight((sum, colour) => 3 * sum + "byg".indexOf(colour), 0);
    return left.filter((word) => code(letters, [...word]) === wanted);
  }, words);
}

/**
 * Greens stay in place, and every letter found is used as often as it was found.
 * @param {string} word
 * @param {Clue[]} clues
 */
export function hardModeAllows(word, clues) {
  const letters = [...word];
  /** @type {(among: string[], letter: string) => number} */
  const copies = (among, letter) => among.filter((other) => other === letter).length;
  return clues.every(({ guess, pattern }) => {
    const found = [...guess].filter((_, i) => pattern[i] !== "b");
    return (
      [...guess].every((letter, i) => pattern[i] !== "g" || letters[i] === letter) &&
      found.every((letter) => copies(letters, letter) >= copies(found, letter))
    );
  });
}

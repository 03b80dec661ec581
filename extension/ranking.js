// Measuring guesses against the words left, as wordle_graph/solver/measures.py does.
import { code } from "./rules.js";

const LOG_UNIT = 2 ** 36;
const MAX_KEPT_CELLS = 2 ** 24;

/** @typedef {{entropy: number, meanLeft: number, groups: number}} Split */

/**
 * A pattern is the sum of what each distinct letter of the guess gets on its own. Those parts
 * recur from guess to guess, so each is scored against the words only once.
 * @param {string[]} words
 * @returns {(guess: string) => Split}
 */
export function splitter(words) {
  const count = words.length;
  const spelled = words.map((word) => [...word]);
  const logs = logarithms(count);
  const codes = new Int32Array(count);
  const sizes = new Int32Array(3 ** spelled[0].length);
  /** @type {Map<number, Int32Array>} */
  const rows = new Map();

  return (guess) => {
    const letters = [...guess];
    codes.fill(0);
    letters.forEach((letter, first) => {
      if (letters.indexOf(letter) < first) return;
      let key = letter.codePointAt(0) ?? 0;
      for (const other of letters) key = 2 * key + Number(other === letter);
      let row = rows.get(key);
      if (!row) {
        const part = letters.map((other) => (other === letter ? letter : ""));
        row = Int32Array.from(spelled, (word) => code(part, word));
        if (rows.size * count < MAX_KEPT_CELLS) rows.set(key, row);
      }
      for (let i = 0; i < count; i++) codes[i] += row[i];
    });
    for (let i = 0; i < count; i++) sizes[codes[i]]++;
    let [weighted, squares, groups] = [0, 0, 0];
    for (let i = 0; i < count; i++) {
      const size = sizes[codes[i]];
      sizes[codes[i]] = 0;
      weighted += size * logs[size];
      squares += size * size;
      groups += Math.sign(size);
    }
    const entropy = (count * logs[count] - weighted) / (count * LOG_UNIT);
    return { entropy, meanLeft: squares / count, groups };
  };
}

/**
 * @param {string[]} words
 * @returns {(guess: string) => number} How often its distinct letters occur in the words.
 */
export function letterFrequency(words) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const letter of words.join("")) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return (guess) => [...new Set(guess)].reduce((sum, letter) => sum + (counts.get(letter) ?? 0), 0);
}

/**
 * log2 in fixed point, summed over prime factors, so that equal splits tie exactly.
 * @param {number} largest
 */
function logarithms(largest) {
  const logs = new Float64Array(largest + 1);
  for (let prime = 2; prime <= largest; prime++) {
    if (logs[prime]) continue;
    const log = Math.round(Math.log2(prime) * LOG_UNIT);
    for (let power = prime; power <= largest; power *= prime) {
      for (let multiple = power; multiple <= largest; multiple += power) logs[multiple] += log;
    }
  }
  return logs;
}

// What Python worked out when the list was written, because a browser would take too long.
import { codeOf } from "./rules.js";

/** @typedef {import("./position.js").Position} Position */

/**
 * The best first guesses; null after the first, or if there are none.
 * @param {Position} position
 * @returns {import("./evaluator.js").Choices | null}
 */
export function storedOpeners({ list, clues, rules, weight }) {
  const stored = list.data.openers[rules.hard ? "hard" : "normal"];
  if (clues.length || !stored) return null;
  const { proven } = stored;
  const safety = "safe";
  const best = stored.best.map(({ word, mean }) => ({
    guess: list.number(word),
    total: Math.round(weight * (mean ?? NaN)),
    exact: proven,
  }));
  return { best: best.map((cost) => ({ ...cost, safety })), proven, safety };
}

/**
 * A popular opener's cost and traps, where those are stored for the position's own odds.
 * @param {Position} position
 * @param {number} guess
 */
export function storedOpener({ list, clues, rules }, guess) {
  const stored = list.data.openers[rules.hard ? "hard" : "normal"];
  const entry = !clues.length && stored?.proven ? stored.others?.[list.words[guess]] : undefined;
  if (!entry) return null;
  const { total, exact, safety, traps } = entry;
  return { cost: { guess, total: total ?? NaN, exact, safety }, traps: new Set(traps.map(codeOf)) };
}

/**
 * The stored tree's move, if the game has kept to the tree.
 * @param {Position} position
 * @returns {number[]} One guess or none.
 */
export function plannedMove({ list, clues, rules }) {
  let move = list.data.trees[rules.hard ? "hard" : "normal"]?.root;
  for (const { guess, pattern } of clues) {
    move = move && list.has(guess) && list.number(guess) === list.number(move.guess) ? move.next[pattern] : undefined;
  }
  return move ? [list.number(move.guess)] : [];
}

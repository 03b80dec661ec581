// What to guess next: the stored tree's move while the game is on it, and a fresh ranking.
import { letterFrequency, splitter } from "./ranking.js";
import { fitting, hardModeAllows } from "./rules.js";

const MAX_GUESSES = 6;
const SUGGESTIONS = 5;
const TIERS = /** @type {const} */ (["answer", "plausible", "guess"]);

/**
 * @typedef {import("./rules.js").Clue} Clue
 * @typedef {{guess: string, next: Record<string, Move>}} Move
 * @typedef {{root: Move, proven: boolean}} Tree
 * @typedef {typeof TIERS[number]} Tier
 * @typedef {object} WordList As list.json holds it. Words are in alphabetical order.
 * @property {string[]} words
 * @property {Record<Tier, string[]>} tiers
 * @property {{normal?: Tree, hard?: Tree}} trees
 * @typedef {object} Suggestion
 * @property {string} word
 * @property {boolean} isCandidate
 * @property {number} meanLeft
 * @property {"optimal" | "planned" | "entropy" | "frequency"} basis
 * @typedef {object} Advice
 * @property {"playing" | "won" | "lost"} state
 * @property {Tier | undefined} tier The highest that still has a word.
 * @property {string[]} words
 * @property {Suggestion[]} suggestions
 */

/**
 * @param {WordList} list
 * @param {Clue[]} clues
 * @param {{hard?: boolean, frequency?: boolean}} options
 * @returns {Advice}
 */
export function advise(list, clues, { hard = false, frequency = false }) {
  const tier = TIERS.find((each) => fitting(list.tiers[each], clues).length);
  const words = tier ? fitting(list.tiers[tier], clues) : [];
  const won = clues.some(({ pattern }) => /^g+$/.test(pattern));
  const state = won ? "won" : clues.length >= MAX_GUESSES ? "lost" : "playing";
  if (state !== "playing" || !tier) return { state, tier, words, suggestions: [] };

  const candidates = new Set(words);
  const split = splitter(words);
  const onlyCandidates = frequency || words.length === 1 || clues.length === MAX_GUESSES - 1;
  const guesses = onlyCandidates ? words : list.words;
  const merit = frequency ? letterFrequency(words) : (/** @type {string} */ w) => split(w).entropy;
  // The sort is stable, which leaves the last ties in alphabetical order.
  const ranked = guesses
    .filter((word) => !hard || hardModeAllows(word, clues))
    .map((word) => ({ word, merit: merit(word), isCandidate: Number(candidates.has(word)) }))
    .filter(({ merit, isCandidate }) => merit > 0 || isCandidate)
    .sort((a, b) => b.merit - a.merit || b.isCandidate - a.isCandidate)
    .slice(0, SUGGESTIONS)
    .map(({ word }) => word);

  const tree = frequency ? undefined : list.trees[hard ? "hard" : "normal"];
  const planned = follow(tree?.root, clues)?.guess;
  const best = [...new Set(planned ? [planned, ...ranked] : ranked)].slice(0, SUGGESTIONS);
  const fromTree = tree?.proven ? "optimal" : "planned";
  const fromRanking = frequency ? "frequency" : "entropy";
  return {
    state,
    tier,
    words,
    suggestions: best.map((word) => ({
      word,
      isCandidate: candidates.has(word),
      meanLeft: split(word).meanLeft,
      basis: word === planned ? fromTree : fromRanking,
    })),
  };
}

/**
 * @param {Move | undefined} move
 * @param {Clue[]} clues
 */
function follow(move, clues) {
  for (const { guess, pattern } of clues) {
    move = move?.guess === guess ? move.next[pattern] : undefined;
  }
  return move;
}

// Runs the browser's solver to its end, for tests/export/test_browser_solver.py.
import { advise } from "./solver/advice.js";
import { commonList, datedList } from "./solver/day.js";
import { Evaluator, byEntropy } from "./solver/evaluator.js";
import { ladder } from "./solver/ladder.js";
import { WordList } from "./solver/list.js";
import { Position } from "./solver/position.js";
import { usePhrases } from "./solver/phrases.js";
import { tryWord } from "./solver/reasons.js";
import { review } from "./solver/review.js";
import { useSpelling } from "./solver/words.js";

const kept = new Map();

export function keep(name, data) {
  kept.set(name, data);
}

/** Takes the name of a list that is kept, a list's data, or a day with its past. */
function listOf(given) {
  let data = kept.get(given) ?? given;
  if (given.date) data = datedList(kept.get("nyt"), kept.get("nyt").model, given.past, given.date);
  useSpelling(data.spelling);
  usePhrases(data.phrases);
  return new WordList(data);
}

function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

export function advice(data, clues, rules, frequency = false) {
  return [...advise(new Position(listOf(data), clues, rules), frequency)].filter(Boolean);
}

export function tried(day, clues, rules, word) {
  const list = listOf(day);
  const job = tryWord(new Position(list, clues, rules), list.number(word), day.past, day.date, true);
  return [...job].at(-1).sentences;
}

export function reviewed(data, guesses, answer, rules) {
  const [forAdvice, date] = [listOf(data), data.date ?? null];
  const forPlayers = date ? new WordList(commonList(forAdvice.data, forAdvice.data.model)) : forAdvice;
  return [...review({ forAdvice, forPlayers, date }, guesses, answer, rules)].filter(Boolean).at(-1);
}

export function costs(data, clues, rules, guesses, steps, patience) {
  const list = listOf(data);
  const position = new Position(list, clues, rules);
  const numbers = guesses.map((guess) => list.number(guess));
  const evaluator = new Evaluator(position, finish(byEntropy(position)), numbers, steps);
  const { best, proven, safety } = finish(evaluator.best(1));
  return { best: best[0], proven, safety, each: numbers.map((guess) => finish(evaluator.cost(guess, patience))) };
}

export function ladders(data, pairs, tier) {
  const list = listOf(data);
  return pairs.map(([start, end]) => ladder(list, list.number(start), list.number(end), tier));
}

export function dated(day) {
  const { weights, probes } = listOf(day).data;
  return { weights, probes };
}

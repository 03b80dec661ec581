// The player's finished games: which are kept, their figures, and the file that `games --import` reads.
import { isDate } from "../solver/past.js";
import { isWin } from "../solver/rules.js";
import { PlayerError, asWord } from "../solver/words.js";
import { about } from "./about.js";
import { inForce, save, saved } from "./saved.js";

/**
 * @typedef {object} KeptGame
 * @property {string} [id] Where the player entered it, so that a correction takes its place.
 * @property {string} date
 * @property {string[]} guesses
 * @property {string | null} answer Null for a lost game, until its review is told the word.
 * @property {boolean} hard
 * @property {boolean} classic
 * @property {number | null} [skill] From its review.
 */

/** @type {(game: KeptGame) => string} */
const keyOf = ({ date, guesses }) => `${date} ${guesses}`;

/** @type {(game: KeptGame) => boolean} */
export const isWon = ({ guesses, answer }) => guesses.at(-1) === answer;

/**
 * Oldest first. Of two entries for a game, the later adds to the earlier.
 * @param {KeptGame[]} games
 */
function merged(games) {
  /** @type {Map<string, KeptGame>} */
  const byKey = new Map();
  for (const game of games) {
    const known = byKey.get(keyOf(game));
    byKey.set(keyOf(game), { ...known, ...game, answer: game.answer ?? known?.answer ?? null });
  }
  return [...byKey.values()].sort((a, b) => a.date.localeCompare(b.date));
}

/**
 * The board's game, if it is over. One that a link brought and the player left alone may be anyone's.
 * @returns {KeptGame | null}
 */
function finishedOnBoard() {
  const { clues, id, begun } = saved;
  const winner = clues.findIndex(isWin);
  const isLost = clues.length >= about.maxGuesses && clues.every(({ pattern }) => pattern);
  if (!id || (winner < 0 && !isLost)) return null;
  const guesses = clues.slice(0, winner < 0 ? undefined : winner + 1).map(({ guess }) => guess);
  return { id, date: begun, guesses, answer: guesses[winner] ?? null, ...inForce() };
}

/**
 * Keeps the board's game from the moment that it is over. Only Undo takes it out again.
 * @param {string} undone The id of the game in which a step was just taken back, if one was.
 */
export function followBoard(undone) {
  const game = finishedOnBoard();
  if (undone && undone !== game?.id) save(({ games }) => ({ games: games.filter(({ id }) => id !== undone) }));
  const isKept = (/** @type {KeptGame} */ each) => game && keyOf(each) === keyOf(game) && isWon(each) === isWon(game);
  if (game && !saved.games.some(isKept)) correct(game);
}

/** @param {KeptGame[]} games */
export function keep(games) {
  save((latest) => ({ games: merged([...latest.games, ...games]) }));
}

/** @param {KeptGame} game It takes the place of any that has its id. */
export function correct(game) {
  save(({ games }) => ({ games: merged([...games.filter(({ id }) => id !== game.id), game]) }));
}

/** @param {KeptGame} game */
export function discard(game) {
  save(({ games }) => ({ games: games.filter((each) => keyOf(each) !== keyOf(game)) }));
}

/** @param {KeptGame[]} games */
export function figuresOf(games) {
  const wins = games.filter(isWon);
  const skills = games.flatMap(({ skill }) => skill ?? []);
  return {
    won: wins.length,
    streak: games.length - 1 - games.findLastIndex((game) => !isWon(game)),
    skill: skills.length ? skills.reduce((a, b) => a + b) / skills.length : null,
    spread: Array.from({ length: about.maxGuesses }, (_, turn) => {
      return wins.filter(({ guesses }) => guesses.length === turn + 1).length;
    }),
  };
}

/** @param {KeptGame[]} games Each must have its answer. */
export function asFile(games) {
  const rows = games.map(({ date, guesses, answer, hard, classic, skill = null }) => ({
    ...{ date, list: about.name, answer, guesses: guesses.join(" "), hard },
    ...{ max_guesses: Math.max(about.maxGuesses, guesses.length), other_site: classic, skill },
  }));
  return JSON.stringify(rows, null, 1);
}

/**
 * The games of this list, from a file that `asFile` or `games --format json` wrote.
 * @param {string} text
 * @returns {KeptGame[]}
 */
export function fromFile(text) {
  try {
    /** @type {Record<string, any>[]} */
    const rows = JSON.parse(text);
    return rows.filter((row) => row.list === about.name && !row.absurd && !row.other_answers?.length).map(fromRow);
  } catch (error) {
    const why = error instanceof PlayerError ? error.message : "It is not a file of games in JSON.";
    throw new PlayerError(`Nothing was imported. ${why}`);
  }
}

/** @type {(row: Record<string, any>) => KeptGame} */
function fromRow({ date, guesses, answer, hard, other_site: classic, skill }) {
  if (!isDate(date)) throw new PlayerError("A game has no date.");
  const words = String(guesses).split(/[\s,]+/);
  return {
    date,
    guesses: words.filter(Boolean).map((word) => asWord(word, about.length)),
    answer: asWord(answer, about.length),
    hard: Boolean(hard),
    classic: Boolean(classic),
    ...(typeof skill === "number" && { skill }),
  };
}

// The Times's days and past answers. A day is written as 2026-01-31.
import { counted } from "./phrases.js";
import { PlayerError } from "./words.js";

export const FIRST_PUZZLE = "2021-06-19";
const DAY_MILLISECONDS = 86_400_000;
const FETCH_MILLISECONDS = 20_000;
/** East of London, yesterday's answer is published after the day has begun. It is asked for again so often. */
export const RETRY_MILLISECONDS = 30 * 60_000;
/** The Times repeats no answer so soon, so a game with one of these days' answers is that day's. */
const RECENT_DAYS = 7;

/**
 * @typedef {Record<string, string>} Days Each day's answer. A few days had two, with a space between.
 * @typedef {{days: Days, undated: string[]}} Past
 * @typedef {{days: Days, on: string, at?: number, stopped?: boolean}} Fetched It exists only once the player has asked for it.
 */

/** The puzzle changes at the player's own midnight. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** @param {string} text */
export function isDate(text) {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && daysAfter(text, 0) === text;
}

/** @type {(day: string, days: number) => string} */
function daysAfter(day, days) {
  return new Date(Date.parse(day) + days * DAY_MILLISECONDS).toISOString().slice(0, 10);
}

/** @param {string} day */
export function puzzleNumber(day) {
  return (Date.parse(day) - Date.parse(FIRST_PUZZLE)) / DAY_MILLISECONDS;
}

/** @param {string} day */
export function inWords(day) {
  // The first use of Intl can hold up the page for longer than all else that it does.
  return new Date(day).toUTCString().slice(5, 16).replace(/^0/, "");
}

/**
 * All that is known on this device, or null for a list that has no days.
 * The player's own word for a day gives way to a published one, as it may be of another game.
 * @param {import("./list.js").About} about
 * @param {Fetched | null | undefined} fetched
 * @param {Days} [own] Those that the player kept.
 * @returns {Past | null}
 */
export function knownPast({ past }, fetched, own) {
  if (!past) return null;
  const days = { ...own, ...past.days };
  for (const [day, words] of Object.entries(fetched?.days ?? {})) {
    // As in the store, a day that is known can gain a second word, but not lose its first.
    if (!past.days[day] || words.includes(past.days[day])) days[day] = words;
  }
  return { days, undated: past.undated };
}

/** @type {(past: Past, day: string) => string[]} */
export function answersOn({ days }, day) {
  return days[day]?.split(" ") ?? [];
}

/** @type {(past: Past, word: string, before: string) => string | undefined} */
export function lastUsed(past, word, before) {
  return Object.keys(past.days)
    .filter((day) => day < before && answersOn(past, day).includes(word))
    .sort()
    .at(-1);
}

/**
 * How many days before today have no answer. Each undated word accounts for some day.
 * @param {Past} past
 */
export function daysMissing({ days, undated }) {
  const now = today();
  return Math.max(0, puzzleNumber(now) - Object.keys(days).filter((day) => day < now).length - undated.length);
}

/**
 * Past answers are fetched once a day, if some are missing and the player has asked for them before.
 * Until yesterday's has come, they are fetched again.
 * @type {(past: Past | null, fetched: Fetched | null | undefined) => boolean}
 */
export function isDue(past, fetched) {
  if (!past || !fetched || fetched.stopped || !daysMissing(past)) return false;
  const lacksYesterday = !past.days[daysAfter(today(), -1)];
  return fetched.on !== today() || (lacksYesterday && Date.now() - (fetched.at ?? 0) >= RETRY_MILLISECONDS);
}

/**
 * What to save once a fetch has ended. Whatever the player chose in the meantime stands.
 * @type {(newer: Fetched, before: Fetched | null | undefined, latest: Fetched | null | undefined) => Fetched | null}
 */
export function afterFetch(newer, before, latest) {
  return before && !latest ? null : { ...newer, stopped: latest?.stopped };
}

/** @param {Past} past */
export function stateOfPast(past) {
  const [missing, last] = [daysMissing(past), Object.keys(past.days).sort().at(-1)];
  if (!missing) return "The past answers are up to date.";
  if (!last && !past.undated.length) return "No past answers are known.";
  const end = last ? `; the latest known is of ${inWords(last)}` : "";
  return `The answers of ${counted(missing, "day")} are missing${end}.`;
}

/**
 * The file's days up to yesterday, added to those fetched before. Later ones would be spoilers.
 * @param {string} address
 * @param {Fetched | null | undefined} earlier
 * @returns {Promise<Fetched>}
 */
export async function fetchPast(address, earlier) {
  const [on, { host }] = [today(), new URL(address)];
  /** @type {RequestInit} */
  const quietly = { credentials: "omit", referrerPolicy: "no-referrer", cache: "no-cache" };
  const response = await fetch(address, { ...quietly, signal: AbortSignal.timeout(FETCH_MILLISECONDS) }).catch(
    () => {},
  );
  if (!response?.ok) throw new PlayerError(`${host} ${response ? `answered ${response.status}` : "can't be reached"}.`);
  const rows = (await response.json().catch(() => {}))?.results;
  /** @type {Days} */
  const days = {};
  for (const row of Array.isArray(rows) ? rows : []) {
    const [day, word] = [String(row?.date), String(row?.word).toLowerCase()];
    if (!isDate(day) || day < FIRST_PUZZLE || day >= on || !/^[a-z]{5}$/.test(word)) continue;
    if (!days[day]?.includes(word)) days[day] = days[day] ? `${days[day]} ${word}` : word;
  }
  if (!Object.keys(days).length) throw new PlayerError(`${host} sent no past answers.`);
  return { days: { ...earlier?.days, ...days }, on, at: Date.now() };
}

/**
 * The day of a game that was given without one: the latest that had this answer, or else today.
 * @type {(past: Past, answer: string) => string}
 */
export function recentDayOf(past, answer) {
  const recent = Array.from({ length: RECENT_DAYS + 1 }, (_, ago) => daysAfter(today(), -ago));
  return recent.find((day) => answersOn(past, day).includes(answer)) ?? today();
}

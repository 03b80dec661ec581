// Which day's weights to ask for, and how old the past answers are.
import { knownPast } from "../solver/past.js";
import { counted } from "../solver/phrases.js";
import { about } from "./about.js";
import { saved } from "./saved.js";

const DAY_MILLISECONDS = 86_400_000;

/** The puzzle changes at the player's own midnight. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** @param {string} text */
export function isDate(text) {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && daysAfter(text, 0) === text;
}

/**
 * @param {string} date
 * @param {number} days
 */
export function daysAfter(date, days) {
  return new Date(Date.parse(date) + days * DAY_MILLISECONDS).toISOString().slice(0, 10);
}

/** @param {string} date */
export function inWords(date) {
  // The first use of Intl can hold up the page for longer than all else that it does.
  return new Date(date).toUTCString().slice(5, 16).replace(/^0/, "");
}

/** @param {boolean} classic */
export function dayFor(classic, date = today()) {
  return about.past && !classic ? { date, past: knownPast(about, null, saved.added) } : null;
}

export function lastKnownDay() {
  return (
    Object.keys({ ...about.past?.days, ...saved.added })
      .sort()
      .at(-1) ?? null
  );
}

export function ageOfPast() {
  const last = lastKnownDay();
  if (!last && about.past?.undated.length)
    return `${counted(about.past.undated.length, "past answer")} are known, without their dates.`;
  if (!last) return "No past answers are known, so words already used still count in full.";
  const age = Math.round((Date.parse(today()) - Date.parse(last)) / DAY_MILLISECONDS);
  return age > 1
    ? `Past answers end on ${inWords(last)}, ${counted(age, "day")} ago.`
    : `Past answers are up to date, to ${inWords(last)}.`;
}

// What survives closing the page. Each site and list has its own. It changes only here, and the screens follow.
import { afterFetch, fetchPast, isDue, knownPast, today } from "../solver/past.js";
import { about } from "./about.js";

/**
 * @typedef {{hard?: boolean, classic?: boolean}} Terms
 * @typedef {object} Saved
 * @property {import("../solver/rules.js").Clue[]} clues
 * @property {string} begun The day on which that game was begun.
 * @property {boolean} linked Whether it came from a link, which asks for the full advice.
 * @property {string} id The game's, once the player has entered or changed a row of it.
 * @property {string} restored The day on which Undo brought it back.
 * @property {Terms} terms Those of its link. They hold for this game alone, over the player's settings.
 * @property {import("../views/board.js").Game[]} earlier For Undo, which so works alike in any tab and after a reload.
 * @property {import("../views/advice.js").HintsTaken | null} hints
 * @property {import("./games.js").KeptGame[]} games
 * @property {boolean} hard
 * @property {boolean} classic
 * @property {boolean | null} hintsOnly Null until the player chooses.
 * @property {boolean} highContrast
 * @property {"" | "light" | "dark"} theme
 * @property {import("../solver/past.js").Days} added The past answers that the player kept.
 * @property {import("../solver/past.js").Fetched | null} fetched
 */

const key = `wordle-graph ${new URL(".", location.href).pathname} ${about.digest}`;
const events = new EventTarget();
let askedToPersist = false;

/** @type {Saved} */
export const saved = {
  clues: [],
  begun: "",
  linked: false,
  id: "",
  restored: "",
  terms: {},
  earlier: [],
  hints: null,
  games: [],
  hard: false,
  classic: false,
  hintsOnly: null,
  highContrast: matchMedia("(prefers-contrast: more)").matches,
  theme: "",
  added: {},
  fetched: null,
  ...stored(),
};

/** True until something is saved, which in a browser that refuses storage is after each reload. */
export let isBlank = !Object.keys(stored()).length;

/** @returns {Partial<Saved>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {() => unknown} listener */
export function onSaved(listener) {
  events.addEventListener("change", listener);
}

/** Takes in what another tab has saved. */
export function reload() {
  Object.assign(saved, stored());
  events.dispatchEvent(new Event("change"));
}

/** @param {Partial<Saved> | ((latest: Saved) => Partial<Saved>)} changes */
export function save(changes) {
  const kept = stored();
  Object.assign(saved, kept);
  const made = typeof changes === "function" ? changes(saved) : changes;
  Object.assign(saved, made);
  isBlank = false;
  try {
    localStorage.setItem(key, JSON.stringify({ ...kept, ...made }));
    // Safari otherwise clears it after seven days without a visit.
    if (!askedToPersist && navigator.userActivation?.hasBeenActive !== false) {
      askedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
  } catch {
    // A browser that refuses storage still has the game in the address.
  }
  events.dispatchEvent(new Event("change"));
}

/** The mode and the odds for the game on the board. */
export function inForce() {
  return { hard: saved.hard, classic: saved.classic, ...saved.terms };
}

/**
 * Changes a setting. The player's choice overrules any link's, also in the games that Undo leads back to.
 * @param {keyof Terms} name
 * @param {boolean} value
 */
export function choose(name, value) {
  /** @type {(terms?: Terms) => Terms} */
  const without = (terms = {}) => Object.fromEntries(Object.entries(terms).filter(([other]) => other !== name));
  save(({ terms, earlier }) => ({
    [name]: value,
    terms: without(terms),
    earlier: earlier.map((game) => ({ ...game, terms: without(game.terms) })),
  }));
}

export function past() {
  return knownPast(about, saved.fetched, saved.added);
}

/**
 * The odds, as a question gives them.
 * @param {boolean} classic
 */
export function odds(classic, date = today()) {
  return { past: past(), date: about.past && !classic ? date : null };
}

export let isFetching = false;

/** @param {boolean} now */
function tellFetching(now) {
  isFetching = now;
  events.dispatchEvent(new Event("change"));
}

export async function fetchAnswers() {
  if (!about.past?.source || isFetching) return;
  const before = saved.fetched;
  tellFetching(true);
  const newer = await fetchPast(about.past.source, before).finally(() => tellFetching(false));
  save((latest) => ({ fetched: afterFetch(newer, before, latest.fetched) }));
}

/** If it fails, the next visit tries again. */
export function catchUp() {
  if (isDue(past(), saved.fetched)) fetchAnswers().catch(() => {});
}

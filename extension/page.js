// Keeps the panel in step with the game's page, and out of the game's way.
import { today } from "../web/solver/past.js";
import { capitals } from "../web/solver/words.js";
import { WATCHED, gameExtent, isDark, missingKey, puzzleDay, readBoard, readHardMode, typeWord } from "./markup.js";
import { createPanel } from "./panel.js";

const SETTLE_MILLISECONDS = 20;
const NARROWEST_PANEL = 190;
const LOWEST_PANEL = 110;
const MARGIN = 8;

const panel = await createPanel({ onPick });
let waiting = false;
/** A game that goes on past midnight is still that day's. */
let begun = today();

/** @param {string} word */
function onPick(word) {
  const letter = missingKey(word);
  if (letter) return panel.note(`This page has no ${capitals(letter)} key, so ${capitals(word)} was not typed.`);
  panel.note();
  typeWord(word);
}

/** Always within the window, since the page may not scroll. */
function place() {
  const { right, bottom } = gameExtent();
  const room = document.documentElement.clientWidth - right - 2 * MARGIN;
  const where = room >= NARROWEST_PANEL ? "beside" : innerHeight - bottom >= LOWEST_PANEL ? "under" : "over";
  panel.host.dataset.place = where;
  panel.host.style.setProperty("--room", `${room}px`);
  panel.host.style.setProperty("--top", `${Math.max(0, bottom) + MARGIN}px`);
  return where;
}

function readGame() {
  const [board, { length }] = [readBoard(), panel.about];
  if (!board?.clues.length) begun = today();
  if (!board) return "Wordle board not found. Start the game, or use the toolbar button's board.";
  if (board.length !== length) return `This board has ${board.length} letters, and the word list has ${length}.`;
  return { clues: board.clues, date: puzzleDay(begun) };
}

/** The switch follows each change of the page's setting. Between those, it is the player's. */
function followHardMode() {
  const [hard, { hardOnPage }] = [readHardMode(), panel.settings];
  if (hard === undefined || hard === (hardOnPage?.[location.origin] ?? false)) return;
  panel.change({ hard, hardOnPage: { ...hardOnPage, [location.origin]: hard } });
}

function refresh() {
  waiting = false;
  if (!panel.host.isConnected) document.body.append(panel.host);
  panel.host.dataset.theme = isDark() ? "dark" : "light";
  followHardMode();
  panel.show(readGame(), place() === "over");
}

function refreshSoon() {
  if (!waiting) setTimeout(refresh, SETTLE_MILLISECONDS);
  waiting = true;
}

new MutationObserver((changes) => {
  if (changes.some(({ target }) => target !== panel.host)) refreshSoon();
}).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: WATCHED });
addEventListener("resize", refresh);
addEventListener("scroll", refreshSoon);
document.addEventListener("visibilitychange", refreshSoon);
refresh();

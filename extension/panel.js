// The advice and its switches, for the game's page and the popup alike.
import { useSpelling } from "../web/solver/words.js";
import { createAdvice } from "../web/views/advice.js";
import { element, fill, toggle } from "../web/views/dom.js";
import { createAsker, tellSettings } from "./ask.js";

const STYLES = ["web/views/views.css", "panel.css"];
const SWITCHES = /** @type {const} */ ([
  ["hard", "Hard mode"],
  ["countOnly", "No spoilers"],
  ["frequency", "Rank by letter frequency"],
]);

/**
 * @typedef {import("../web/solver/advice.js").Advice} Advice
 * @typedef {import("../web/solver/rules.js").Clue} Clue
 * @typedef {import("./settings.js").Settings} Settings
 * @typedef {object} Options
 * @property {(word: string) => unknown} onPick Called with a suggestion that the player picks.
 * @property {(advice: Advice) => unknown} [markRows] Shows what is wrong with the rows. By default the panel says it.
 * @property {boolean} [inPopup] There the panel is part of the page, and never collapses.
 */

/** @param {Options} options */
export async function createPanel({ onPick, markRows, inPopup = false }) {
  const [{ about, settings }, styles] = await Promise.all([tellSettings({}), Promise.all(STYLES.map(loadStyles))]);
  useSpelling(about.spelling);
  const ask = createAsker();
  const view = createAdvice((word) => {
    if (root.activeElement instanceof HTMLElement) root.activeElement.blur(); // The next Enter submits the word.
    onPick(word);
  });
  const notes = element("div", { class: "messages", role: "alert" });
  const switches = SWITCHES.map(([name, label]) => ({
    name,
    ...toggle(label, (checked) => change({ [name]: checked })),
  }));
  const body = element(
    "div",
    { id: "body", class: "stack" },
    notes,
    view.node,
    element("footer", {}, ...switches.map(({ node }) => node)),
  );
  const fold = element("button", { id: "fold", "aria-controls": "body" }, "wordle-graph");
  fold.addEventListener("click", (event) => {
    change({ collapsed: !settings.collapsed });
    if (event.detail) fold.blur(); // After a mouse click, Enter belongs to the game.
  });

  const host = element("div", { id: "wordle-graph-panel", class: inPopup && "inline" });
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = styles;
  root.append(element("aside", { "aria-label": "wordle-graph advice" }, !inPopup && fold, body));
  // The game listens on the whole window, and would take Enter on our buttons as a guess.
  root.addEventListener("keydown", (event) => {
    const pressed = event instanceof KeyboardEvent && ["Enter", " "].includes(event.key);
    if (pressed && event.target instanceof HTMLButtonElement) event.stopPropagation();
  });

  /** @type {Clue[] | string} */
  let subject = "";
  let drawn = "";

  /** @param {Settings} changes */
  function change(changes) {
    adopt(changes);
    if (chrome.runtime.id) tellSettings(changes);
  }

  /** @param {Settings} changes */
  function adopt(changes) {
    Object.assign(settings, changes);
    show(subject);
  }
  chrome.runtime.onMessage.addListener(({ changed }) => void (changed && adopt(changed)));

  /** @param {...string} texts */
  function note(...texts) {
    fill(notes, ...texts.map((text) => element("p", { class: "problem" }, text)));
  }

  /** @param {Advice} advice */
  function receive(advice) {
    if (markRows) markRows(advice);
    else if (advice.problems.length) note(...advice.problems.map(({ text }) => text));
    view.show(advice, settings.countOnly ? "count" : "all");
  }

  /** @param {Clue[] | string} cluesOrMessage */
  function show(cluesOrMessage, again = false) {
    subject = cluesOrMessage;
    body.hidden = !inPopup && Boolean(settings.collapsed);
    fold.ariaExpanded = String(!body.hidden);
    for (const { name, box } of switches) box.checked = Boolean(settings[name]);
    const key = JSON.stringify([subject, switches.map(({ box }) => box.checked)]);
    if (key === drawn && !again) return;
    drawn = key;
    note();
    const { hard = false, frequency = false } = settings;
    if (typeof subject === "string") view.say(subject);
    else view.wait();
    ask(typeof subject === "string" ? null : { kind: "advice", clues: subject, hard, frequency }, receive, view.say);
  }

  return { host, about, show, note };
}

/** @param {string} file */
async function loadStyles(file) {
  const response = await fetch(chrome.runtime.getURL(file));
  return new CSSStyleSheet().replace(await response.text());
}

// The advice, the review and the switches, for the game's page and the popup alike.
import { knownPast } from "../web/solver/past.js";
import { usePhrases } from "../web/solver/phrases.js";
import { whichPuzzle } from "../web/solver/puzzles.js";
import { PlayerError, asWord, useSpelling } from "../web/solver/words.js";
import { createAdvice } from "../web/views/advice.js";
import { coloured } from "../web/views/board.js";
import {
  element,
  fill,
  form,
  ignoreDoubleTaps,
  isTextField,
  labelled,
  problem,
  toggle,
  wordField,
} from "../web/views/dom.js";
import { createPastOffer } from "../web/views/past.js";
import { drawReview, finishedGame } from "../web/views/review.js";
import { createAsker, tell } from "./ask.js";

const STYLES = ["web/views/views.css", "panel.css"];
/** A panel ignores the news of its own change, which may come after its next one. */
const SELF = Math.random();

/**
 * @typedef {import("../web/solver/advice.js").Advice} Advice
 * @typedef {import("./settings.js").Settings} Settings
 * @typedef {{clues: import("../web/solver/rules.js").Clue[], date: string | null}} Game The date is null for a
 *   puzzle that is not the Times's of some day.
 * @typedef {object} Options
 * @property {(word: string) => unknown} onPick Called with a suggestion that the player picks.
 * @property {(advice: Advice) => unknown} [markRows] Shows what is wrong with the rows. By default the panel says it.
 * @property {boolean} [inPopup] There the panel is part of the page, and never collapses.
 */

/** @param {Options} options */
export async function createPanel({ onPick, markRows, inPopup = false }) {
  const [{ about, settings }, styles] = await Promise.all([tell({}), Promise.all(STYLES.map(loadStyles))]);
  useSpelling(about.spelling);
  usePhrases(about.phrases);
  /** @type {Game | string} */
  let subject = "";
  /** Where the panel can only lie over the game, it stays shut until it is opened. */
  let [cramped, openedAnyway] = [false, false];
  /** What the advice on screen is for, and what the notes and the review are for. */
  let [drawn, reviewed] = ["", ""];

  const askForReview = createAsker();
  const view = createAdvice({
    createAsker,
    afterTheGame: (advice) => element("button", { class: "primary", click: () => review(advice) }, "Review this game"),
    onAdvice: markRows ?? (({ problems }) => problems.length && note(...problems.map(({ text }) => text))),
    onHint: (hints) => change({ hints }),
    onPick(word) {
      leave();
      openedAnyway = false; // Open, it would hide the word that is typed.
      draw();
      onPick(word);
    },
  });
  const [notes, sheet] = [element("div", { class: "messages", role: "alert" }), element("div", { class: "stack" })];
  const offer = createPastOffer(about, () => tell({ fetch: true }));
  const switches = {
    hard: toggle("Hard mode", (hard) => change({ hard })),
    countOnly: toggle("No spoilers", (countOnly) => change({ countOnly })),
    daily: toggle("The day's odds", (on) => change({ classic: !on })),
    frequency: toggle("Rank by letter frequency", (frequency) => change({ frequency })),
    fetching: toggle("Fetch past answers daily", (on) =>
      change({ fetched: settings.fetched && { ...settings.fetched, stopped: !on } }),
    ),
  };
  const footer = element("footer", {}, ...Object.values(switches).map(({ node }) => node));
  const body = element("div", { id: "body", class: "stack" }, notes, view.node, sheet, offer.node, footer);
  const fold = element("button", { id: "fold", "aria-controls": "body", click: toggleFold }, "wordle-graph");

  const host = element("div", { id: "wordle-graph-panel", class: inPopup && "in-popup" });
  const root = host.attachShadow({ mode: "open" });
  const aside = element("aside", { "aria-label": "wordle-graph advice" }, !inPopup && fold, body);
  root.append(aside, element("style", {}, new Text(styles.join("\n"))));
  ignoreDoubleTaps(root);

  // The game listens on the whole window. Keys are the panel's only in its fields, or on a control reached by Tab.
  aside.addEventListener(
    "click",
    (event) => event.detail && setTimeout(() => isTextField(root.activeElement) || leave()),
  );
  aside.addEventListener(
    "mousedown",
    (event) => event.target instanceof Element && event.target.closest("button") && event.preventDefault(),
  );
  aside.addEventListener("keydown", (event) => {
    const presses = ["Enter", " "].includes(event.key) && !(event.target instanceof HTMLInputElement);
    if (isTextField(event.target) || presses) event.stopPropagation();
    else if (/^\p{L}$/u.test(event.key)) leave();
  });

  function leave() {
    if (root.activeElement instanceof HTMLElement) root.activeElement.blur();
  }

  function toggleFold() {
    if (!cramped) return change({ collapsed: !settings.collapsed });
    openedAnyway = !openedAnyway;
    draw();
  }

  /** @param {Settings} changes */
  function change(changes) {
    adopt(changes);
    if (chrome.runtime.id) tell({ changes, from: SELF });
  }

  /** @param {Settings} changes */
  function adopt(changes) {
    Object.assign(settings, changes);
    drawn = "";
    draw();
  }

  /** A page that was hidden, or that Back brings out of the browser's cache, has missed the news. */
  async function catchUp() {
    if (!document.hidden && chrome.runtime.id) adopt((await tell({})).settings);
  }
  chrome.runtime.onMessage.addListener(({ changed, from }) => void (changed && from !== SELF && adopt(changed)));
  addEventListener("pageshow", catchUp);
  document.addEventListener("visibilitychange", catchUp);

  /** @param {...string} texts */
  function note(...texts) {
    fill(notes, ...texts.map(problem));
  }

  /** @param {Game} game */
  function terms({ date }) {
    const past = knownPast(about, settings.fetched);
    return { hard: Boolean(settings.hard), past, date: past && !settings.classic ? date : null };
  }

  /**
   * @param {Advice} advice
   * @param {string} [typed] The answer of a lost game.
   */
  function review(advice, typed) {
    if (typeof subject === "string") return;
    const [game, { hard, past, date }] = [finishedGame(subject.clues, advice), terms(subject)];
    /** @param {string} [fault] */
    function askForAnswer(fault) {
      const field = wordField({ required: true });
      const submit = () => review(advice, field.value);
      const entry = form("inline", submit, labelled("What was the answer?", field), element("button", {}, "Review"));
      fill(sheet, fault && problem(fault), advice.state !== "won" && entry);
      field.focus();
    }
    try {
      const given = typed === undefined ? game.answer : asWord(typed, about.length);
      const { answer, remark } = whichPuzzle({ ...game, answer: given, date }, date ? past : null, about.maxGuesses);
      if (!answer) return askForAnswer();
      fill(sheet, element("p", { class: "badge busy" }, "Grading…"));
      askForReview(
        { kind: "review", words: game.clues.map(({ guess }) => guess), answer, hard, past, date },
        (report) => fill(sheet, ...drawReview(report, { hard, remark })),
        askForAnswer,
      );
    } catch (error) {
      if (!(error instanceof PlayerError)) throw error;
      askForAnswer(error.message);
    }
  }

  function draw() {
    body.hidden = !inPopup && (cramped ? !openedAnyway : Boolean(settings.collapsed));
    fold.setAttribute("aria-expanded", String(!body.hidden));
    if (drawn === JSON.stringify(subject)) return;
    drawn = JSON.stringify(subject);
    const { hard = false, countOnly = false, classic, frequency = false, fetched } = settings;
    switches.hard.box.checked = hard;
    switches.countOnly.box.checked = countOnly;
    switches.daily.box.checked = !classic;
    switches.frequency.box.checked = frequency;
    switches.fetching.box.checked = Boolean(fetched && !fetched.stopped);
    switches.daily.node.hidden = !about.past;
    switches.fetching.node.hidden = !fetched;
    const game = JSON.stringify([subject, hard, classic]);
    if (reviewed !== game) {
      reviewed = game;
      note();
      askForReview(null);
      fill(sheet);
    }
    if (typeof subject === "string") {
      offer.show(null, false);
      return view.say(subject);
    }
    const { past, date } = terms(subject);
    offer.show(date ? past : null, Boolean(fetched));
    view.ask(
      { kind: "advice", clues: coloured(subject.clues), frequency, ...terms(subject) },
      countOnly,
      settings.hints,
    );
  }

  return {
    host,
    about,
    /** @type {Readonly<Settings>} */
    settings,
    note,
    change,
    /**
     * @param {Game | string} gameOrMessage
     * @param {boolean} [overTheGame]
     */
    show(gameOrMessage, overTheGame = false) {
      [subject, cramped] = [gameOrMessage, overTheGame];
      draw();
    },
  };
}

/** @param {string} file */
async function loadStyles(file) {
  return (await fetch(chrome.runtime.getURL(file))).text();
}

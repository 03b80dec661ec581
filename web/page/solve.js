// Solve: the board of a game in progress, with hints or the full advice.
import { readRows } from "../solver/clues.js";
import { answersOn, daysMissing, inWords, today } from "../solver/past.js";
import { isWin } from "../solver/rules.js";
import { PlayerError, capitals } from "../solver/words.js";
import { createAdvice } from "../views/advice.js";
import { coloured, createBoard } from "../views/board.js";
import { element, fill, problem, toggle } from "../views/dom.js";
import { createPastOffer } from "../views/past.js";
import { finishedGame } from "../views/review.js";
import { about } from "./about.js";
import { addressOf, isLink, showAddress } from "./address.js";
import { createAsker } from "./ask.js";
import { followBoard } from "./games.js";
import { card, choice, heading } from "./parts.js";
import { choose, fetchAnswers, inForce, isBlank, isFetching, odds, save, saved } from "./saved.js";

/** With more missing than this, the offer to fetch them comes before the advice for a first guess. */
const DAYS_HARDLY_MISSED = 7;

/** @typedef {import("../solver/rules.js").Clue} Clue */

/** @returns {import("./main.js").Screen} */
export function createSolve() {
  const board = createBoard({
    about,
    onChange({ clues, id = "", begun = "", linked = false, restored = "", terms = {}, earlier = [] }) {
      const undone = earlier.length < saved.earlier.length ? saved.id : "";
      save({ clues, id, begun, linked, restored, terms, earlier });
      followBoard(undone);
    },
  });
  const view = createAdvice({
    createAsker,
    onAdvice: board.mark,
    onHint: (hints) => save({ hints }),
    afterTheGame,
    onPick(word) {
      board.add(word);
      scrollTo({ top: 0, behavior: "smooth" });
    },
  });
  const hard = toggle("Hard mode", (checked) => choose("hard", checked));
  const spoilers = choice("How much to show", { "Hints first": true, "Show everything": false }, (hintsOnly) =>
    save({ hintsOnly }),
  );
  const offer = createPastOffer(about, fetchAnswers);
  const notice = element("div", { class: "stack" });
  const intro = element("p", { class: "lead" }, "Stuck? Type each guess, then tap its tiles to match your game.");
  const footer = element("p", { class: "tip footer" });
  const node = element(
    "div",
    { class: "columns" },
    element("div", { class: "stack" }, heading("Solve", hard.node), notice, intro, board.node),
    element("div", { class: "stack" }, card(spoilers.node, view.node), footer, offer.node),
  );
  const newGame = () => board.replace({ clues: [] });

  function draw() {
    const { clues, begun, linked, fetched } = saved;
    const { classic, hard: isHard } = inForce();
    const { past, date } = odds(classic, isOld() ? begun : today());
    const hintsOnly = saved.hintsOnly ?? !linked;
    showAddress(clues.length ? addressOf({ clues: written(clues), hard: isHard, classic }) : "#solve");
    hard.box.checked = isHard;
    intro.hidden = clues.length > 0;
    spoilers.set(hintsOnly);
    spoilers.node.hidden = clues.some(isWin);
    const fresh = element("button", { class: "primary", click: newGame }, "Start a new one");
    fill(notice, isOld() && card(element("p", {}, `This game is from ${inWords(begun)}.`), fresh));
    const basis = date
      ? `Odds for ${isOld() ? `the puzzle of ${inWords(date)}` : "today's puzzle"}, with familiar words. `
      : "Classic advice: every listed answer is equally likely. ";
    fill(footer, past && basis, past && element("a", { href: "#settings" }, "Change"));
    offer.show(date ? past : null, Boolean(fetched), isFetching);
    offer.node.classList.toggle("first", !clues.length && !fetched && !!past && daysMissing(past) > DAYS_HARDLY_MISSED);
    board.show(savedGame());
    view.ask({ kind: "advice", clues: coloured(clues), hard: isHard, past, date }, hintsOnly, saved.hints);
  }

  /** @param {import("../solver/advice.js").Advice} advice */
  function afterTheGame(advice) {
    const { clues, begun } = saved;
    const { hard, classic } = inForce();
    const { clues: rows, answer } = finishedGame(clues, advice);
    const [guesses, colours] = [rows.map(({ guess }) => guess), rows.map(({ pattern }) => pattern).join()];
    const review = addressOf({ review: guesses.join(), colours, answer, hard, classic, date: isOld() && begun });
    const [word, { past, date }] = [guesses[guesses.length - 1], odds(classic, begun)];
    const keepAnswer = () => save(({ added }) => ({ added: { ...added, [begun]: word } }));
    const unknown = past && date && advice.state === "won" && advice.candidates > 0 && !answersOn(past, date).length;
    const whose = isOld() ? "that day's" : "today's";
    return element(
      "div",
      { class: "actions" },
      element("button", { class: "primary", click: () => (location.hash = review) }, "Review this game"),
      element("button", { click: newGame }, "New game"),
      unknown && element("button", { class: "quiet", click: keepAnswer }, `Keep ${capitals(word)} as ${whose} answer`),
    );
  }

  /** @param {URLSearchParams} address */
  function open(address) {
    // An address that this page wrote is only a picture of what was saved then.
    const asks = ["clues", "hard", "classic"].some((key) => address.has(key)) && (isLink() || isBlank);
    board.show(savedGame());
    if (!asks) {
      const over = saved.clues.some(isWin) || saved.clues.length >= about.maxGuesses;
      return over && isOld() && saved.restored !== today() ? newGame() : draw();
    }
    try {
      const clues = linkedClues(address.get("clues") ?? "");
      const terms = { hard: address.get("hard") === "1", classic: address.get("classic") === "1" };
      const { hard, classic } = inForce();
      const isSameGame = written(clues) === written(saved.clues);
      if (!isSameGame) board.replace({ clues, begun: today(), linked: clues.length > 0, terms });
      else if (hard !== terms.hard || classic !== terms.classic) board.replace({ ...savedGame(), terms });
      else draw();
    } catch (error) {
      if (!(error instanceof PlayerError)) throw error;
      draw();
      fill(notice, problem(`The link could not be opened. ${error.message}`));
    }
  }

  return { node, open, draw, close: view.stop };
}

/** @returns {import("../views/board.js").Game} */
function savedGame() {
  const { clues, id, begun, linked, restored, terms, earlier } = saved;
  return { clues, id, begun, linked, restored, terms, earlier };
}

function isOld() {
  return saved.clues.length > 0 && saved.begun !== today();
}

/** @param {Clue[]} clues */
function written(clues) {
  return clues.map(({ guess, pattern }) => (pattern ? `${guess}=${pattern}` : guess)).join();
}

/** @param {string} text */
function linkedClues(text) {
  const clues = text.trim() ? readRows(text, about) : [];
  if (clues.length > about.maxGuesses) throw new PlayerError(`A game has at most ${about.maxGuesses} guesses.`);
  return clues;
}

// Review: a finished game, graded guess by guess.
import { score } from "../solver/rules.js";
import { PlayerError, asWord, language, normalize } from "../solver/words.js";
import { createBoard } from "../views/board.js";
import { AS_TYPED, element, fill, toggle } from "../views/dom.js";
import { drawGame, drawReview } from "../views/review.js";
import { about } from "./about.js";
import { addressOf, showAddress } from "./address.js";
import { createAsker } from "./ask.js";
import { dayFor, inWords, isDate, today } from "./day.js";
import { card, heading, inlineForm, labelled, problem, shareButton } from "./parts.js";
import { saved } from "./saved.js";

const MAX_ROWS = 30;

/** @returns {import("./main.js").Screen} */
export function createReview() {
  const ask = createAsker();
  /** @type {string[]} */
  let guesses = [];
  let { classic } = saved;
  let graded = false;

  const board = createBoard({
    about,
    maxRows: MAX_ROWS,
    wordsOnly: true,
    prefix: "review-",
    firstColours: () => "",
    onChange: (clues) => (guesses = clues.map(({ guess }) => guess)),
  });
  const hard = toggle("Hard mode", () => {});
  const answer = element("input", { ...AS_TYPED, ...language() });
  const date = element("input", { type: "date" });
  const dated = labelled("Played on", date);
  const [message, result] = [element("div", { class: "stack" }), element("div", { class: "stack" })];
  const submit = () => {
    if (board.input.value.trim()) board.add(board.input.value);
    if (!board.input.value.trim()) grade();
  };
  const form = element(
    "div",
    { class: "stack" },
    element(
      "p",
      { class: "lead" },
      "Type the guesses of a finished game, in order. The colours are worked out for you.",
    ),
    board.node,
    message,
    card(
      hard.node,
      inlineForm(
        submit,
        labelled("Answer, if you lost", answer),
        dated,
        element("button", { class: "primary wide" }, "Review"),
      ),
    ),
  );
  const change = element("button", { class: "quiet", click: () => edit() }, "Change");
  const node = element("div", { class: "stack" }, heading("Review", change), form, result);

  /** @param {string} [why] */
  function edit(why) {
    ask(null);
    showForm(true);
    fill(message, why && problem(why));
    if (!why) board.input.focus();
  }

  /** @param {boolean} shown */
  function showForm(shown) {
    [form.hidden, change.hidden, graded] = [!shown, shown, !shown];
    fill(result);
  }

  function grade() {
    if (!guesses.length) return edit("Add the game's guesses first.");
    const day = dayFor(classic, date.value || today());
    const [hardMode, word] = [hard.box.checked, answer.value.trim() || null];
    showAddress(addressOf({ review: guesses.join(), answer: word, hard: hardMode, classic, date: day && day.date }));
    showForm(false);
    const hidden = normalize(word ?? guesses[guesses.length - 1]);
    fill(
      result,
      drawGame(guesses.map((guess) => ({ guess, pattern: score(guess, hidden) }))),
      element("p", { class: "badge busy" }, "Grading…"),
    );
    const basis = day
      ? `Graded on the odds for ${inWords(day.date)}, against familiar words.`
      : "Graded with every listed answer equally likely.";
    const [sheet, share] = [element("div", { class: "stack" }), shareButton()];
    const receive = (/** @type {import("../solver/review.js").Report} */ report) => {
      fill(sheet, ...drawReview(report));
      if (!sheet.isConnected)
        fill(result, sheet, share, element("p", { class: "tip footer" }, basis + (hardMode ? " Hard mode." : "")));
    };
    ask({ kind: "review", words: guesses, answer: word, hard: hardMode, ...day }, receive, edit);
  }

  /** @param {URLSearchParams} address */
  function open(address) {
    const text = address.get("review")?.trim();
    if (!text && graded) return grade();
    classic = text ? address.get("classic") === "1" : saved.classic;
    hard.box.checked = text ? address.get("hard") === "1" : saved.hard;
    dated.hidden = !dayFor(classic);
    const day = address.get("date") ?? today();
    date.value = isDate(day) ? day : today();
    showForm(true);
    fill(message);
    if (!text) return;
    answer.value = address.get("answer") ?? "";
    try {
      if (!isDate(day)) throw new PlayerError(`“${day.slice(0, 30)}” is not a date.`);
      guesses = text
        .split(/[\s,]+/, MAX_ROWS + 1)
        .filter(Boolean)
        .map((word) => asWord(word, about.length));
      board.set(guesses.map((guess) => ({ guess, pattern: "" })));
      if (address.get("answer") !== "") return grade();
      fill(message, element("p", {}, "What was the answer?"));
      answer.focus();
    } catch (error) {
      if (!(error instanceof PlayerError)) throw error;
      edit(`The link could not be opened. ${error.message}`);
    }
  }

  return { node, open, close: () => ask(null) };
}

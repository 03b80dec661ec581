// Review: a finished game, graded guess by guess. The form and each review have an address, so Back moves between them.
import { FIRST_PUZZLE, inWords, isDate, today } from "../solver/past.js";
import { whichPuzzle } from "../solver/puzzles.js";
import { score } from "../solver/rules.js";
import { PlayerError, asWord, capitals } from "../solver/words.js";
import { createBoard, newId } from "../views/board.js";
import { element, fill, form, labelled, problem, toggle, wordField } from "../views/dom.js";
import { drawGame, drawReview } from "../views/review.js";
import { about } from "./about.js";
import { addressOf, isLink, showAddress } from "./address.js";
import { createAsker } from "./ask.js";
import { correct, keep } from "./games.js";
import { card, heading } from "./parts.js";
import { inForce, past, saved } from "./saved.js";
import { shareButton, unpacked } from "./sharing.js";

const MAX_ROWS = 30;

/** @returns {import("./main.js").Screen} */
export function createReview() {
  const ask = createAsker();
  /** @type {import("../views/board.js").Game} What the form holds. */
  let draft = { clues: [] };
  let { classic } = inForce();
  /** Whether the draft has had its review, and so makes way for the next game. */
  let graded = false;
  /** The colours that the player saw, if the game came from their own board. They hold for these guesses alone. */
  let seen = { review: "", colours: /** @type {string | null} */ (null) };
  /** The id of the game that this form last added to the record, while Change may still correct it. */
  let added = "";
  /** That id, from the moment that the form is sent until its review opens. */
  let correcting = "";

  const hard = toggle("Hard mode", () => {});
  const amend = () => board.show((draft = { ...draft, answer: answer.value, date: date.value }));
  const answer = wordField({ input: amend });
  const date = element("input", { type: "date", min: FIRST_PUZZLE, input: amend });
  const dated = labelled("Day, if not today", date);
  const board = createBoard({
    about,
    maxRows: MAX_ROWS,
    wordsOnly: true,
    onChange(game) {
      [draft, answer.value, date.value] = [game, game.answer ?? "", game.date ?? ""];
      fill(message);
    },
  });
  const [message, result] = [element("div", { class: "stack", role: "alert" }), element("div", { class: "stack" })];
  const go = element("button", { class: "primary wide" }, "Review");
  const entry = element(
    "div",
    { class: "stack" },
    element("p", { class: "lead" }, "Type the guesses of a finished game. The colours are worked out for you."),
    board.node,
    message,
    card(hard.node, form("inline", submit, labelled("Answer, if you used every guess", answer), dated, go)),
  );
  const change = element("button", { class: "quiet", click: () => toForm() }, "Change");
  const fresh = element("button", { class: "quiet", click: () => toForm({ clues: [] }) }, "New review");
  const title = heading("Review", element("div", {}, change, fresh));
  const node = element("div", { class: "stack" }, title, entry, result);

  function submit() {
    if (!board.finish()) return;
    if (!draft.clues.length) return fill(message, problem("Add the game's guesses first."));
    const review = draft.clues.map(({ guess }) => guess).join();
    correcting = added;
    const day = !dated.hidden && (date.value || null);
    location.hash = addressOf({
      review,
      colours: seen.review === review ? seen.colours : null,
      answer: answer.value.trim() || null,
      hard: hard.box.checked,
      classic,
      date: day,
    });
  }

  /** @param {import("../views/board.js").Game} [game] */
  function toForm(game) {
    history.pushState(null, "");
    if (game) {
      board.replace(game);
      added = "";
    }
    showForm();
    board.input.focus();
  }

  /** @param {import("../views/dom.js").Child} [said] */
  function showForm(said) {
    ask(null);
    showAddress("#review");
    [entry.hidden, change.hidden, fresh.hidden, graded] = [false, true, true, false];
    [dated.hidden, date.max] = [classic || !about.past, today()];
    fill(result);
    fill(message, said);
  }

  /** @param {...import("../views/dom.js").Child} children */
  function showResult(...children) {
    [entry.hidden, fresh.hidden] = [true, false];
    fill(result, ...children);
    scrollTo(0, 0);
    title.querySelector("h1")?.focus();
  }

  /**
   * @param {Omit<import("./sharing.js").Shared, "advised">} game
   * @param {Pick<import("../solver/questions.js").Question, "past" | "advised">} basis
   * @param {(skill: number | null) => unknown} [onGraded]
   */
  function grade(game, basis, remark = "", onGraded) {
    const { guesses, answer, hard, date } = game;
    const word = answer ?? guesses[guesses.length - 1];
    const rows = guesses.map((guess) => ({ guess, pattern: score(guess, word) }));
    showResult(drawGame(rows), element("p", { class: "badge busy" }, "Grading…"));
    /** @param {import("../solver/review.js").Report} report */
    function receive(report) {
      const advised = [...report.rows.keys()].filter((turn) => report.rows[turn].advised);
      fill(result, ...drawReview(report, { hard, remark }, report.final && shareButton({ ...game, advised })));
      if (report.final) onGraded?.(report.skill);
    }
    ask({ kind: "review", words: guesses, answer, hard, date, ...basis }, receive, (why) => showForm(problem(why)));
  }

  /** @param {URLSearchParams} address */
  function openGame(address) {
    const corrected = correcting;
    correcting = "";
    const guesses = (address.get("review") ?? "")
      .split(/[\s,]+/, MAX_ROWS + 1)
      .filter(Boolean)
      .map((word) => asWord(word, about.length));
    const [typed, day] = [address.get("answer"), address.get("date")];
    [classic, hard.box.checked] = [address.get("classic") === "1", address.get("hard") === "1"];
    const clues = guesses.map((guess) => ({ guess, pattern: "" }));
    board.replace({ clues, answer: typed ?? "", date: day && isDate(day) ? day : "" });
    if (!guesses.length) throw new PlayerError("Add the game's guesses first.");
    if (day && !isDate(day)) throw new PlayerError(`“${day.slice(0, 30)}” is not a date.`);
    if (day && day > today()) throw new PlayerError(`${inWords(day)} is still to come.`);
    if (day && day < FIRST_PUZZLE) throw new PlayerError(`The first puzzle was on ${inWords(FIRST_PUZZLE)}.`);

    seen = { review: guesses.join(), colours: address.get("colours") };
    const patterns = seen.colours?.split(",") ?? [];
    const rows = guesses.map((guess, turn) => ({ guess, pattern: patterns[turn] ?? "" }));
    const [known, given] = [classic ? null : past(), typed ? asWord(typed, about.length) : null];
    const { remark, ...puzzle } = whichPuzzle(
      { clues: rows, answer: given, date: day || null },
      known,
      about.maxGuesses,
    );
    if (!puzzle.answer) {
      const last = capitals(guesses[guesses.length - 1]);
      const question = seen.colours ? "What was the answer?" : `What was the answer? If you won, it is ${last}.`;
      showForm(element("p", {}, question));
      return answer.focus();
    }
    showAddress(addressOf({ ...seen, hard: hard.box.checked, classic, answer: given, date: puzzle.date }));
    [change.hidden, graded] = [false, true];
    const same = saved.games.findLast((each) => each.guesses.join() === guesses.join());
    const played = day || same?.date || puzzle.date || today();
    const own = { date: played, guesses, answer: puzzle.answer, hard: hard.box.checked, classic };
    const id = corrected || (same?.date === played ? "" : newId());
    added = id;
    grade({ guesses, hard: own.hard, ...puzzle }, { past: known }, remark, (skill) =>
      id ? correct({ ...own, id, skill }) : keep([{ ...own, skill }]),
    );
  }

  /** @param {import("./sharing.js").Shared} shared */
  function openShared({ advised, ...game }) {
    const click = () => grade(game, { advised });
    const puzzle = game.date ? `the puzzle of ${inWords(game.date)}` : "its puzzle";
    change.hidden = true;
    showResult(
      card(
        element("h2", {}, "Someone has shared a game"),
        element("p", {}, `It gives away the answer to ${puzzle}, so play first if you mean to.`),
        element("button", { id: "uncover", class: "primary", click }, "Show the review"),
      ),
    );
  }

  /** @param {URLSearchParams} address */
  function open(address) {
    try {
      if (address.has("shared")) return openShared(unpacked(address.get("shared") ?? ""));
      if (address.get("review")?.trim()) return openGame(address);
    } catch (error) {
      if (!(error instanceof PlayerError)) throw error;
      return showForm(
        problem(address.has("shared") ? `The link could not be opened. ${error.message}` : error.message),
      );
    }
    if (graded && isLink()) board.replace({ clues: [] });
    added = "";
    if (!draft.clues.length) [classic, hard.box.checked] = [inForce().classic, inForce().hard];
    showForm();
  }

  return { node, open, draw() {}, close: () => ask(null) };
}

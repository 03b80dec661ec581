// Solve: the board of a game in progress, with hints or the full advice.
import { readRows } from "../solver/clues.js";
import { deduce } from "../solver/knowledge.js";
import { isWin } from "../solver/rules.js";
import { PlayerError, capitals, scored } from "../solver/words.js";
import { createAdvice } from "../views/advice.js";
import { createBoard } from "../views/board.js";
import { element, fill, toggle } from "../views/dom.js";
import { about } from "./about.js";
import { addressOf, showAddress } from "./address.js";
import { createAsker } from "./ask.js";
import { ageOfPast, dayFor, inWords, today } from "./day.js";
import { card, choice, heading, problem } from "./parts.js";
import { save, saved } from "./saved.js";

/**
 * @typedef {import("../solver/advice.js").Advice} Advice
 * @typedef {import("../solver/rules.js").Clue} Clue
 */

/** @returns {import("./main.js").Screen} */
export function createSolve() {
  const ask = createAsker();
  const { maxGuesses } = about;
  const board = createBoard({ about, maxRows: maxGuesses, firstColours, onChange: (clues) => change({ clues }) });
  const view = createAdvice((word) => {
    board.add(word);
    scrollTo({ top: 0, behavior: "smooth" });
  });
  const hard = toggle("Hard mode", (checked) => change({ hard: checked }));
  const spoilers = choice(
    "How much to show",
    [
      ["Hints first", true],
      ["Show everything", false],
    ],
    (hintsOnly) => {
      save({ hintsOnly });
      steps = 0;
      draw();
    },
  );
  const notice = element("div", { class: "stack" });
  const intro = element(
    "p",
    { class: "lead" },
    "Stuck in Wordle? Type each guess that you have played, then tap its tiles to match your game.",
  );
  const said = element("ol", { class: "hints", "aria-live": "polite" });
  const footer = element("p", { class: "tip footer" });
  const node = element(
    "div",
    { class: "columns" },
    element("div", { class: "stack" }, heading("Solve", hard.node), notice, intro, board.node),
    element("div", { class: "stack" }, card(spoilers.node, view.node), footer),
  );

  /** @type {Advice | null} */
  let advice = null;
  /** How many hints the player has asked for at this position. */
  let steps = 0;
  const hintsOnly = () => saved.hintsOnly ?? !saved.linked;

  /** @param {Partial<import("./saved.js").Saved>} changes */
  function change(changes) {
    if (changes.clues?.length === 0) save({ linked: false });
    if (changes.clues && changes.clues[0]?.guess !== saved.clues[0]?.guess) save({ begun: today() });
    save(changes);
    const { clues, classic } = saved;
    showAddress(addressOf({ clues: written(clues), hard: saved.hard, classic }));
    [advice, steps] = [null, 0];
    hard.box.checked = saved.hard;
    intro.hidden = clues.length > 0;
    spoilers.set(hintsOnly());
    fill(notice, isOld() && oldGame());
    fill(footer, ...basis());
    board.set(clues);
    view.wait();
    const receive = (/** @type {Advice} */ answer) => {
      advice = answer;
      board.mark(advice);
      draw();
    };
    ask({ kind: "advice", clues, hard: saved.hard, ...dayFor(classic) }, receive, view.say);
  }

  function draw() {
    if (!advice) return;
    spoilers.node.hidden = advice.state === "won";
    if (advice.state === "won") return view.show(advice, "all", afterTheGame());
    // An opener gives nothing away.
    if (!hintsOnly() || !saved.clues.length || advice.state === "stuck") {
      return view.show(advice, saved.clues.length ? "all" : "guess", advice.state === "lost" && afterTheGame());
    }
    const { hints, candidates, state } = advice;
    const lastSteps =
      state === "lost"
        ? ["Show the words left"]
        : candidates > 1
          ? ["Show the best guess", "Show the words left"]
          : ["Show the word"];
    const labels = [...hints.map((_, step) => (step ? "Another hint" : "Give me a hint")), ...lastSteps];
    /** @type {(id: string, label: string, to: number) => HTMLElement} */
    const button = (id, label, to) => {
      const click = () => {
        steps = to;
        draw();
        if (!node.querySelector(":focus"))
          node.querySelector("button.best, #more-words")?.closest("button")?.focus({ preventScroll: true });
        node.querySelector(":focus")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
      };
      return element("button", { id, class: id === "next-hint" && "primary", click }, label);
    };
    const taken = hints.slice(0, steps).map((hint) => element("li", {}, hint));
    if (said.textContent !== hints.slice(0, steps).join("")) fill(said, ...taken);
    said.hidden = !taken.length || steps > hints.length;
    const skip = steps < labels.length - 1 && button("all-hints", "Show all", labels.length);
    const more =
      steps < labels.length &&
      element("div", { class: "actions" }, button("next-hint", labels[steps], steps + 1), skip);
    view.show(
      advice,
      steps >= labels.length ? "all" : steps > hints.length ? "guess" : "risk",
      said,
      element("div", { class: "stack" }, more, state === "lost" && afterTheGame()),
    );
  }

  function oldGame() {
    const fresh = element("button", { class: "primary", click: () => change({ clues: [] }) }, "Start a new one");
    return card(element("p", {}, `This game is from ${inWords(saved.begun)}.`), fresh);
  }

  function afterTheGame() {
    const { clues, classic, begun } = saved;
    const winner = clues.findIndex(isWin);
    const guesses = clues.slice(0, winner < 0 ? undefined : winner + 1).map(({ guess }) => guess);
    const answer = winner >= 0 ? null : advice?.candidates === 1 && !advice.rarer ? advice.words[0] : "";
    const review = addressOf({ review: guesses.join(), answer, hard: saved.hard, classic, date: isOld() && begun });
    const remember = () => change({ added: { ...saved.added, [begun]: clues[winner].guess } });
    const unknown = about.past && winner >= 0 && saved.added[begun] !== clues[winner].guess;
    return element(
      "div",
      { class: "actions" },
      element("button", { class: "primary", click: () => (location.hash = review) }, "Review this game"),
      element("button", { click: () => change({ clues: [] }) }, "New game"),
      unknown &&
        element(
          "button",
          { class: "quiet", click: remember },
          `Keep ${capitals(clues[winner].guess)} as ${isOld() ? "that day's" : "today's"} answer`,
        ),
    );
  }

  /** @param {URLSearchParams} address */
  function open(address) {
    board.set(saved.clues); // So that Undo brings back the game that a link or a new day replaces.
    if (!["clues", "hard", "classic"].some((key) => address.has(key))) {
      const over = saved.clues.some(isWin) || saved.clues.length >= maxGuesses;
      return change(over && isOld() ? { clues: [] } : {});
    }
    try {
      const clues = linkedClues(address.get("clues") ?? "");
      const linked = saved.linked || written(clues) !== written(saved.clues);
      change({ clues, linked, hard: address.get("hard") === "1", classic: address.get("classic") === "1" });
    } catch (error) {
      if (!(error instanceof PlayerError)) throw error;
      change({});
      fill(notice, problem(`The link could not be opened. ${error.message}`));
    }
  }

  return { node, open, close: () => ask(null) };
}

function isOld() {
  return saved.clues.length > 0 && saved.begun !== today();
}

/** @param {Clue[]} clues */
function written(clues) {
  return clues.map(({ guess, pattern }) => `${guess}=${pattern}`).join();
}

/** @param {string} text */
function linkedClues(text) {
  const clues = text.trim() ? readRows(text, about) : [];
  const bare = clues.find(({ pattern }) => !pattern);
  if (bare) throw new PlayerError(`${capitals(bare.guess)} has no colours.`);
  if (clues.length > about.maxGuesses) throw new PlayerError(`A game has at most ${about.maxGuesses} guesses.`);
  return clues;
}

/**
 * The colours that earlier rows have settled, to save the player some taps.
 * @param {string} guess
 * @param {Clue[]} earlier
 */
function firstColours(guess, earlier) {
  const { greens, least } = deduce(earlier, about.length);
  const letters = [...scored(guess)];
  const colours = letters.map((letter, place) => (greens[place].has(letter) ? "g" : "b"));
  /** @type {(letter: string) => boolean} */
  const spend = (letter) => (least.set(letter, (least.get(letter) ?? 0) - 1).get(letter) ?? 0) >= 0;
  letters.forEach((letter, place) => colours[place] === "g" && spend(letter));
  return letters.map((letter, place) => (colours[place] === "b" && spend(letter) ? "y" : colours[place])).join("");
}

/** What the advice assumes. */
function basis() {
  if (!about.past) return [];
  const link = (/** @type {string} */ text) => element("a", { href: "#settings" }, text);
  return saved.classic
    ? ["Classic advice: every listed answer is equally likely. ", link("Change")]
    : [`Odds for today's puzzle, with familiar words. ${ageOfPast()} `, link("Add answers")];
}

// The board on which a player enters a game. Every change goes through `commit`, so Undo takes back any one.
import { readRows } from "../solver/clues.js";
import { today } from "../solver/past.js";
import { isWin } from "../solver/rules.js";
import { PlayerError, capitals, isWord, ordinal } from "../solver/words.js";
import { element, fill, form, isTextField, problem } from "./dom.js";
import { createKeyboard, firstColours } from "./entry.js";
import { describe, tileField, tileRow, tileStrip } from "./tiles.js";

/** @type {Record<string, string>} */
const NEXT_COLOUR = { b: "y", y: "g", g: "b" };
/** @type {Record<string, string>} */
const COLOUR_NAMES = { b: "grey", y: "yellow", g: "green" };

/**
 * @typedef {import("../solver/rules.js").Clue} Clue
 * @typedef {import("../solver/advice.js").Advice} Advice
 * @typedef {{clues: Clue[], begun?: string, linked?: boolean, answer?: string, date?: string}} Game
 *   The rest belongs to the rows: it goes when they do, and Undo brings it back with them.
 * @typedef {object} Options
 * @property {import("../solver/list.js").About} about
 * @property {(game: Game) => unknown} onChange
 * @property {number} [maxRows]
 * @property {string[]} [keys] The rows of the on-screen keyboard.
 * @property {boolean} [wordsOnly] The player gives no colours.
 */

/** @param {Options} options */
export function createBoard({ about, onChange, maxRows = about.maxGuesses, keys = about.keys, wordsOnly = false }) {
  /** @type {Game} */
  let game = { clues: [] };
  /** @type {Game[]} */
  const history = [];
  let editing = -1;
  /** @type {Advice | null} For the rows as they stand. */
  let advice = null;
  /** @type {Record<string, string>} */
  const spellings = {};

  const field = tileField(about.length, { placeholder: "Type a guess", inputmode: keys.length ? "none" : "text" });
  const submit = element("button", { class: "submit" });
  const cancel = element(
    "button",
    { type: "button", class: "icon edit", "aria-label": "Cancel", click: () => edit(-1) },
    "↩",
  );
  const entry = form("row", () => add(field.input.value), cancel, field.node, submit);
  const keyboard = createKeyboard(keys, field, () => add(field.input.value));
  const [above, below] = [element("div", { class: "rows" }), element("div", { class: "rows" })];
  const tip = element(
    "p",
    { class: "tip" },
    "Tap a tile for yellow (↔\uFE0E elsewhere), again for green (✓ in place).",
  );
  const undo = element("button", { class: "quiet", click: () => show(history.pop() ?? game, true) }, "Undo");
  const win = element("button", { class: "quiet", click: () => recolour(-1, () => "g") }, "All green");
  const clear = element("button", { class: "quiet", click: () => change([]) }, "Clear");
  const messages = element("div", { class: "messages", role: "alert" });
  const tools = element("div", { class: "tools" }, win, undo, clear);
  const node = element("div", { class: "board" }, above, entry, below, tip, messages, keyboard.node, tools);

  // Typing belongs to the field, whatever was pressed last. A button that kept the focus would take Enter.
  node.addEventListener("mousedown", (event) => isTextField(event.target) || event.preventDefault());
  document.addEventListener("keydown", (event) => {
    if (!node.offsetParent || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape" && editing >= 0) edit(-1);
    const typed = event.key === "Backspace" || ([...event.key].length === 1 && isWord(event.key));
    if (typed && !isTextField(event.composedPath()[0])) field.input.focus();
  });

  /** @param {Game} next */
  function commit(next) {
    history.push(game);
    show(next, true);
  }

  /** @param {Clue[]} clues */
  function change(clues) {
    commit(clues.length ? { ...game, clues, begun: game.clues.length ? game.begun : today() } : { clues });
  }

  /**
   * @param {Game} next
   * @param {boolean} tell Whether the owner has yet to hear of it.
   */
  function show(next, tell) {
    const changed = JSON.stringify(next.clues) !== JSON.stringify(game.clues);
    game = next;
    if (changed) {
      if (editing >= 0) field.set("");
      [editing, advice] = [-1, null];
      fill(messages);
      draw();
    }
    if (tell) onChange(game);
  }

  /**
   * Put the rows that were typed in place of the row being edited, or after the last; or say why not.
   * @param {string} text
   */
  function add(text, at = editing) {
    const { clues } = game;
    try {
      const rows = at < 0 ? [...clues] : clues.slice(0, at);
      for (const { guess, pattern } of readRows(text, about)) {
        const given = pattern || clues[at]?.pattern;
        rows.push({
          guess,
          pattern: wordsOnly ? "" : given || firstColours(guess, rows, rows.length === clues.length && advice),
        });
      }
      if (at >= 0) rows.push(...clues.slice(at + 1));
      if (rows.length > maxRows) throw new PlayerError(`The board has room for ${maxRows} guesses.`);
      edit(-1);
      change(rows);
      return true;
    } catch (error) {
      if (!(error instanceof PlayerError)) throw error;
      fill(messages, problem(error.message));
      return false;
    }
  }

  /** @type {(turn: number, colourOf: (colour: string, place: number) => string) => void} */
  function recolour(turn, colourOf) {
    const { guess, pattern } = /** @type {Clue} */ (game.clues.at(turn));
    change(game.clues.with(turn, { guess, pattern: [...pattern].map(colourOf).join("") }));
  }

  /** @type {(turn: number, place: number, colour: string) => void} */
  const paint = (turn, place, colour) => recolour(turn, (old, each) => (each === place ? colour : old));

  /** @param {number} turn -1 for none. */
  function edit(turn) {
    editing = turn;
    field.set(game.clues[turn]?.guess ?? "");
    draw();
    if (turn >= 0) field.input.focus();
  }

  function draw() {
    const { clues } = game;
    const hadFocus = node.contains(document.activeElement);
    const rows = clues.map(row);
    fill(above, ...(editing < 0 ? rows : rows.slice(0, editing)));
    fill(below, ...(editing < 0 ? [] : rows.slice(editing + 1)));
    const won = clues.some(isWin);
    entry.hidden = keyboard.node.hidden = editing < 0 && (won || clues.length >= maxRows);
    cancel.hidden = editing < 0;
    field.input.setAttribute("aria-label", editing < 0 ? "A guess" : `Change ${clues[editing].guess} to`);
    fill(submit, editing < 0 ? "Add" : "Save");
    keyboard.show(wordsOnly ? [] : clues);
    undo.hidden = !history.length;
    clear.hidden = !clues.length;
    win.hidden = !clues.length || wordsOnly || won;
    tip.hidden = win.hidden || clues.length > 1;
    const focused = node.querySelector(":focus");
    if (hadFocus && (!focused || focused.closest("[hidden]")))
      (entry.hidden ? undo : field.input).focus({ preventScroll: true });
  }

  /** @type {(clue: Clue, turn: number) => HTMLElement} */
  function row({ guess, pattern }, turn) {
    const tiles = describe({ guess: spellings[guess] ?? guess, pattern }).map(({ letter, colour, label }, place) => {
      const click = () => paint(turn, place, NEXT_COLOUR[colour]);
      const attributes = { id: `tile-${turn}-${place}`, class: "tile", "data-colour": colour, "data-repeats": true };
      return element("button", { ...attributes, "aria-label": label, click }, letter);
    });
    const remove = () => change(game.clues.toSpliced(turn, 1));
    const marked = Boolean(advice?.problems.some(({ rows }) => rows.includes(turn)));
    return element(
      "div",
      { class: "row", role: "group", "aria-label": `Guess ${turn + 1}, ${capitals(guess)}`, "data-problem": marked },
      element(
        "button",
        { id: `edit-${turn}`, class: "icon edit", "aria-label": `Edit ${guess}`, click: () => edit(turn) },
        "✎",
      ),
      wordsOnly ? tileRow({ guess, pattern: "" }) : tileStrip({}, tiles),
      element("button", { class: "icon", "aria-label": `Remove ${guess}`, click: remove }, "✕"),
    );
  }

  /** @param {import("../solver/problems.js").Mend} mend */
  function offer({ row, place, colour }) {
    const word = capitals(game.clues[row].guess);
    const label = `Make the ${[...word][place]} of ${word} ${COLOUR_NAMES[colour]} (${ordinal(place)} letter)`;
    return element("button", { class: "mend", click: () => paint(row, place, colour) }, label);
  }

  draw();
  return {
    node,
    input: field.input,
    /** Adds what is typed but not yet entered. False if that is no guess. */
    finish: () => !field.input.value.trim() || add(field.input.value),
    /** @param {string} word */
    add: (word) => add(word, -1),
    /** @param {Game} given As it is stored. */
    show: (given) => show(given, false),
    /** @param {Game} given Another game, which Undo leads back from. */
    replace: (given) => (game.clues.length ? commit(given) : show(given, true)),
    /** @param {Advice} given What the solver makes of the rows. */
    mark(given) {
      const gist = (/** @type {Advice | null} */ each) => JSON.stringify(each && [each.problems, each.mends]);
      const news = gist(given) !== gist(advice);
      advice = given;
      if (!news) return;
      const respelled = Object.entries(given.spelled).some(([guess, word]) => word !== (spellings[guess] ?? guess));
      Object.assign(spellings, given.spelled);
      // A tile that is replaced under a finger loses the tap, so the rows are drawn again only if they must be.
      if (respelled || given.problems.length || node.querySelector("[data-problem]")) draw();
      fill(
        messages,
        ...given.problems.map(({ text }) => problem(text)),
        given.mends.length > 0 && element("p", {}, "Is one tile wrong? A likely word fits if you change it:"),
        ...given.mends.map(offer),
      );
    },
  };
}

// The board on which a player enters a game. Every change goes through `commit`, so Undo takes back any one.
import { readRows } from "../solver/clues.js";
import { today } from "../solver/past.js";
import { isWin } from "../solver/rules.js";
import { PlayerError, capitals, isWord, ordinal } from "../solver/words.js";
import { element, fill, form, isTextField, problem } from "./dom.js";
import { createKeyboard, settledColours } from "./entry.js";
import { describe, tileField, tileRow, tileStrip } from "./tiles.js";

/** @type {Record<string, string>} */
const NEXT_COLOUR = { "": "y", b: "y", y: "g", g: "b" };
/** @type {Record<string, string>} */
const COLOUR_NAMES = { b: "grey", y: "yellow", g: "green" };
const UNDO_STEPS = 100;
const MENDS_AT_FIRST = 3;

/**
 * @typedef {import("../solver/rules.js").Clue} Clue
 * @typedef {import("../solver/advice.js").Advice} Advice
 * @typedef {object} Game All but `earlier` belongs to the rows: it goes when they do, and Undo brings it back.
 * @property {Clue[]} clues A row whose pattern is empty is waiting for its colours.
 * @property {string} [begun]
 * @property {string} [restored] The day on which Undo brought it back.
 * @property {boolean} [linked]
 * @property {string} [id] It gets one when the player first enters or changes a row.
 * @property {{hard?: boolean, classic?: boolean}} [terms] Those of the link that it came from.
 * @property {string} [answer]
 * @property {string} [date]
 * @property {Game[]} [earlier] What Undo leads back to, latest last. Whoever saves the game saves this with it.
 * @typedef {object} Options
 * @property {import("../solver/list.js").About} about
 * @property {(game: Game) => unknown} onChange
 * @property {number} [maxRows]
 * @property {string[]} [keys] The rows of the on-screen keyboard.
 * @property {boolean} [wordsOnly] The player gives no colours.
 */

/**
 * The rows that advice may rest on.
 * @param {Clue[]} clues
 */
export function coloured(clues) {
  return clues.filter(({ pattern }) => pattern);
}

export const newId = () => Math.random().toString(36).slice(2);

/** @param {Options} options */
export function createBoard({ about, onChange, maxRows = about.maxGuesses, keys = about.keys, wordsOnly = false }) {
  /** @type {Game} */
  let game = { clues: [] };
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
  const tip = element("p", { class: "tip" });
  const undo = element("button", { class: "quiet", hidden: true, click: takeBack }, "Undo");
  const win = element("button", { class: "quiet", click: () => recolour(-1, () => "g") }, "All green");
  const clear = element("button", { class: "quiet", click: () => change([]) }, "Clear");
  const grey = element("button", { class: "quiet", click: () => recolour(firstWaiting(), (old) => old) }, "Rest grey");
  /** What was wrong with the last entry, and what the solver makes of the rows. Each has its own time to go. */
  const [fault, findings] = [element("div", { class: "messages" }), element("div", { class: "messages" })];
  const messages = element("div", { class: "alerts", role: "alert" }, fault, findings);
  const tools = element("div", { class: "tools" }, grey, win, undo, clear);
  const node = element("div", { class: "board" }, above, entry, below, tip, messages, keyboard.node, tools);

  // Typing belongs to the field, whatever was pressed last. A button that kept the focus would take Enter.
  node.addEventListener("mousedown", (event) => {
    if (isTextField(event.target)) return;
    event.preventDefault();
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && !node.contains(focused)) focused.blur();
  });
  document.addEventListener("keydown", (event) => {
    if (!node.offsetParent || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape" && editing >= 0) edit(-1);
    const typed = event.key === "Backspace" || ([...event.key].length === 1 && isWord(event.key));
    if (typed && !isTextField(event.composedPath()[0])) field.input.focus();
  });

  /** @param {Game} next */
  function commit(next) {
    const { earlier = [], ...current } = game;
    show({ ...next, earlier: [...earlier, current].slice(-UNDO_STEPS) }, true);
  }

  function takeBack() {
    const { earlier = [] } = game;
    show({ ...earlier[earlier.length - 1], restored: today(), earlier: earlier.slice(0, -1) }, true);
  }

  function firstWaiting() {
    return wordsOnly ? -1 : game.clues.findIndex(({ pattern }) => !pattern);
  }

  /**
   * A row's own colours or, while it waits for them, those that the other rows settle.
   * @param {Clue} clue
   */
  function coloursOf({ guess, pattern }) {
    return pattern ? [...pattern] : settledColours(guess, coloured(game.clues));
  }

  /** @param {number} counted A row's number among the coloured ones, which are all that the solver sees. */
  function turnOf(counted) {
    return game.clues.indexOf(coloured(game.clues)[counted]);
  }

  /** @param {Clue[]} clues */
  function change(clues) {
    const begun = game.clues.length ? game.begun : today();
    commit(clues.length ? { ...game, clues, begun, id: game.id || newId() } : { clues });
  }

  /**
   * @param {Game} next
   * @param {boolean} tell Whether the owner has yet to hear of it.
   */
  function show(next, tell) {
    const changed = JSON.stringify(next.clues) !== JSON.stringify(game.clues);
    game = next;
    undo.hidden = !game.earlier?.length;
    if (changed) {
      if (editing >= 0) field.set("");
      [editing, advice] = [-1, null];
      fill(fault);
      fill(findings);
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
        rows.push({ guess, pattern: wordsOnly ? "" : pattern || (clues[at]?.pattern ?? "") });
      }
      if (at >= 0) rows.push(...clues.slice(at + 1));
      if (rows.length > maxRows) throw new PlayerError(`The board has room for ${maxRows} guesses.`);
      edit(-1);
      fill(fault);
      change(rows);
      return true;
    } catch (error) {
      if (!(error instanceof PlayerError)) throw error;
      fill(fault, problem(error.message));
      return false;
    }
  }

  /** @type {(turn: number, colourOf: (colour: string, place: number) => string) => void} */
  function recolour(turn, colourOf) {
    const clue = /** @type {Clue} */ (game.clues.at(turn));
    // As in the game, a tile that is given no colour is grey.
    const colours = coloursOf(clue).map((colour, place) => colourOf(colour || "b", place));
    change(game.clues.with(turn, { guess: clue.guess, pattern: colours.join("") }));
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
    keyboard.show(coloured(clues));
    clear.hidden = !clues.length;
    win.hidden = !clues.length || wordsOnly || won;
    const waiting = clues[firstWaiting()];
    grey.hidden = !waiting;
    tip.hidden = !waiting && (win.hidden || clues.length > 1);
    fill(
      tip,
      waiting && `${capitals(waiting.guess)} is waiting for its colours. `,
      "Tap a tile for yellow (↔\uFE0E elsewhere), again for green (✓ in place).",
    );
    const focused = node.querySelector(":focus");
    if (hadFocus && (!focused || focused.closest("[hidden]")))
      (entry.hidden ? undo : field.input).focus({ preventScroll: true });
  }

  /** @type {(clue: Clue, turn: number) => HTMLElement} */
  function row({ guess, pattern }, turn) {
    const colours = coloursOf({ guess, pattern });
    const shown = { guess: spellings[guess] ?? guess, pattern: colours.map((colour) => colour || "b").join("") };
    const tiles = describe(shown).map(({ letter, label: meaning }, place) => {
      const colour = colours[place];
      const label = colour ? meaning : `${letter}, no colour yet`;
      const click = () => paint(turn, place, NEXT_COLOUR[colour]);
      const attributes = {
        id: `tile-${turn}-${place}`,
        class: "tile",
        "data-colour": colour || false,
        "data-repeats": true,
      };
      return element("button", { ...attributes, "aria-label": label, click }, letter);
    });
    const remove = () => change(game.clues.toSpliced(turn, 1));
    const marked = Boolean(advice?.problems.some(({ rows }) => rows.map(turnOf).includes(turn)));
    return element(
      "div",
      {
        class: "row",
        role: "group",
        "aria-label": `Guess ${turn + 1}, ${capitals(guess)}`,
        "data-problem": marked,
        "data-waiting": !pattern && !wordsOnly,
      },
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
  function offer({ row: counted, place, colour }) {
    const row = turnOf(counted);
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
    replace: (given) => (game.clues.length ? commit(given) : show({ ...given, earlier: game.earlier }, true)),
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
      const offers = given.mends.map(offer);
      const others = element("div", { class: "messages" }, ...offers.slice(MENDS_AT_FIRST));
      fill(
        findings,
        ...given.problems.map(({ text }) => problem(text)),
        given.mends.length > 0 && element("p", {}, "Is one tile wrong? A word fits if you change it:"),
        ...offers.slice(0, MENDS_AT_FIRST),
        offers.length > MENDS_AT_FIRST && element("details", {}, element("summary", {}, "Other tiles"), others),
      );
    },
  };
}

// The board on which a player enters a game, for the site and the extension's popup.
import { readRows } from "../solver/clues.js";
import { isWin } from "../solver/rules.js";
import { PlayerError, capitals } from "../solver/words.js";
import { element, fill } from "./dom.js";
import { describe, tileField, tileRow, tileStrip } from "./tiles.js";

/** @type {Record<string, string>} */
const NEXT_COLOUR = { b: "y", y: "g", g: "b" };

/**
 * @typedef {import("../solver/rules.js").Clue} Clue
 * @typedef {object} Options
 * @property {import("../solver/list.js").About} about
 * @property {number} maxRows
 * @property {(clues: Clue[]) => unknown} onChange
 * @property {(guess: string, earlier: Clue[]) => string} firstColours For a row typed without any.
 * @property {boolean} [wordsOnly] The player gives no colours.
 * @property {string} [prefix] Keeps the ids of two boards on one page apart.
 */

/** @param {Options} options */
export function createBoard({ about, maxRows, onChange, firstColours, wordsOnly = false, prefix = "" }) {
  const { length } = about;
  /** @type {Clue[]} */
  let clues = [];
  /** @type {Clue[][]} What the board held before each change but a tap on a tile. */
  let history = [];
  let editing = -1;
  /** @type {Map<string, string>} */
  const spellings = new Map();

  const rows = element("div", { class: "rows" });
  const field = tileField(length, { id: `${prefix}guess`, "aria-label": "A guess", placeholder: "Type a guess" });
  const entry = form(field.node, "Add", () => add(field.input.value));
  const tip = element("p", { class: "tip" });
  const undo = element("button", { class: "quiet", click: takeBack }, "Undo");
  const win = element("button", { class: "quiet", click: markWon }, "All green");
  const clear = element("button", { class: "quiet", click: () => remove([], "The board is cleared.") }, "Clear");
  const messages = element("div", { class: "messages", role: "alert" });
  const tools = element("div", { class: "tools" }, tip, win, undo, clear);
  const node = element("div", { class: length > 6 ? "board long" : "board" }, rows, entry, messages, tools);

  /**
   * @param {Node} input
   * @param {string} action
   * @param {() => unknown} onSubmit
   */
  function form(input, action, onSubmit) {
    const made = element("form", { class: "row" }, input, element("button", { class: "submit" }, action));
    made.addEventListener("submit", (event) => {
      event.preventDefault();
      onSubmit();
    });
    return made;
  }

  /**
   * Put the rows that were typed in place of `replaced` rows, or say why not.
   * @param {string} text
   * @param {number} at
   * @param {0 | 1} replaced
   */
  function enter(text, at, replaced) {
    try {
      const changed = clues.slice(0, at);
      for (const { guess, pattern } of readRows(text, about)) {
        changed.push({ guess, pattern: pattern || (replaced ? clues[at].pattern : firstColours(guess, changed)) });
      }
      changed.push(...clues.slice(at + replaced));
      if (changed.length > maxRows) throw new PlayerError(`The board has room for ${maxRows} guesses.`);
      history.push(clues);
      change(changed);
      return true;
    } catch (error) {
      if (!(error instanceof PlayerError)) throw error;
      fill(messages, element("p", { class: "problem" }, error.message));
      return false;
    }
  }

  /** @param {string} text */
  function add(text) {
    if (enter(text, clues.length, 0)) field.set("");
  }

  /**
   * @param {Clue[]} kept
   * @param {string} said
   */
  function remove(kept, said) {
    history.push(clues);
    change(kept);
    fill(tip, said);
    undo.focus();
  }

  function markWon() {
    history.push(clues);
    change(clues.with(-1, { guess: clues[clues.length - 1].guess, pattern: "g".repeat(length) }));
    undo.focus();
  }

  function takeBack() {
    change(history.pop() ?? clues);
    if (undo.hidden) (entry.hidden ? clear : field.input).focus();
  }

  /** @param {Clue[]} changed */
  function change(changed) {
    [clues, editing] = [changed, -1];
    fill(messages);
    draw();
    onChange(clues);
  }

  function draw() {
    fill(rows, ...clues.map((clue, turn) => (turn === editing ? editor(clue, turn) : row(clue, turn))));
    const won = !wordsOnly && clues.some(isWin);
    entry.hidden = won || clues.length >= maxRows || editing >= 0;
    undo.hidden = !history.length;
    clear.hidden = !clues.length;
    const colouring = clues.length > 0 && !wordsOnly && !won;
    win.hidden = !colouring;
    fill(tip, colouring && clues.length === 1 && "Tap a tile to change its colour.");
  }

  /**
   * @param {Clue} clue
   * @param {number} turn
   */
  function row(clue, turn) {
    const { guess, pattern } = clue;
    const shown = { guess: spellings.get(guess) ?? guess, pattern };
    const buttons = describe(shown).map(({ letter, colour, label }, place) => {
      const click = () =>
        change(clues.with(turn, { guess, pattern: [...pattern].with(place, NEXT_COLOUR[colour]).join("") }));
      const id = `${prefix}tile-${turn}-${place}`;
      return element(
        "button",
        { id, class: "tile", "data-colour": colour ?? false, "aria-label": label, click },
        letter,
      );
    });
    const edit = () => {
      editing = turn;
      draw();
      rows.querySelector("input")?.focus();
    };
    const drop = () => remove(clues.toSpliced(turn, 1), `${capitals(guess)} is removed.`);
    return element(
      "div",
      { class: "row", role: "group", "aria-label": `Guess ${turn + 1}, ${capitals(guess)}` },
      element(
        "button",
        { id: `${prefix}edit-${turn}`, class: "icon edit", "aria-label": `Edit ${guess}`, click: edit },
        "✎",
      ),
      wordsOnly ? tileRow({ guess, pattern: "" }) : tileStrip({}, buttons),
      element("button", { class: "icon", "aria-label": `Remove ${guess}`, click: drop }, "✕"),
    );
  }

  /**
   * @param {Clue} clue
   * @param {number} turn
   */
  function editor({ guess }, turn) {
    // It has the id of the row's Edit button, so that the focus goes back there.
    const { node, input, set } = tileField(length, { id: `${prefix}edit-${turn}`, "aria-label": `Change ${guess} to` });
    set(guess);
    const made = form(node, "Save", () => enter(input.value, turn, 1));
    const cancel = () => change(clues);
    made.prepend(element("button", { type: "button", class: "icon edit", "aria-label": "Cancel", click: cancel }, "↩"));
    input.addEventListener("keydown", (event) => event.key === "Escape" && cancel());
    return made;
  }

  draw();
  return {
    node,
    add,
    input: field.input,
    /** @param {Clue[]} given Another game, which Undo leads back from. */
    set(given) {
      if (JSON.stringify(given) === JSON.stringify(clues)) return;
      history = clues.length ? [...history, clues] : history;
      [clues, editing] = [given, -1];
      field.set("");
      draw();
    },
    /** @param {import("../solver/advice.js").Advice} advice What the solver makes of the rows. */
    mark({ problems, spelled }) {
      const news = Object.entries(spelled).filter(([guess, word]) => word !== (spellings.get(guess) ?? guess));
      for (const [guess, word] of news) spellings.set(guess, word);
      if (news.length) draw();
      const marked = new Set(problems.flatMap((problem) => problem.rows));
      [...rows.children].forEach((each, turn) => each.toggleAttribute("data-problem", marked.has(turn)));
      if (messages.textContent === problems.map(({ text }) => text).join("")) return;
      fill(messages, ...problems.map(({ text }) => element("p", { class: "problem" }, text)));
    },
  };
}

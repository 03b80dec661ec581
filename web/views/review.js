// A review: the game and its verdict first, then a card for each guess.
import { counted, phrase } from "../solver/phrases.js";
import { isWin } from "../solver/rules.js";
import { element } from "./dom.js";
import { tileRow } from "./tiles.js";

const GROUPS_DRAWN = 40;
const TERMS = ["words", "groups", "skill", "forced", "luck", "estimate"];

/** @typedef {import("../solver/review.js").Report} Report */

/**
 * The rows to review, and the answer of a lost game if its colours leave only one word.
 * @param {import("../solver/rules.js").Clue[]} clues
 * @param {import("../solver/advice.js").Advice} advice
 */
export function finishedGame(clues, { candidates, rarer, words }) {
  const winner = clues.findIndex(isWin);
  if (winner >= 0) return { clues: clues.slice(0, winner + 1), answer: null };
  return { clues, answer: candidates === 1 && !rarer ? words[0] : null };
}

/** @param {(import("../solver/rules.js").Clue & {label?: string, turningPoint?: boolean})[]} rows */
export function drawGame(rows) {
  const lines = rows.map((row) =>
    element(
      "div",
      { class: row.turningPoint ? "line turning" : "line" },
      tileRow(row),
      element("small", {}, row.turningPoint && "◀\uFE0E ", row.label),
    ),
  );
  return element("div", { class: "game" }, ...lines);
}

/**
 * @param {Report} report
 * @param {{hard: boolean, remark: string}} terms
 * @param {import("./dom.js").Child} [offer] Shown under the verdict.
 */
export function drawReview(report, { hard, remark }, offer) {
  const { final, outcome, summary, moment, solver, solverGame, basis, rows, loss } = report;
  const legend = [
    "✓ in place",
    "↔\uFE0E elsewhere in the word",
    rows.some((row) => row.turningPoint) && "◀\uFE0E mattered most",
    rows.some((row) => row.forced) && "forced: there was no real choice",
    rows.some((row) => row.estimate) && "~ an estimate",
  ];
  return [
    drawGame(rows),
    element(
      "section",
      { class: "card stack", role: "status", "data-advice": final ? "final" : "quick" },
      element("h2", {}, outcome),
      element("p", {}, summary),
      element("p", {}, moment),
      remark && element("p", { class: "tip" }, remark),
      !final && element("p", { class: "badge busy" }, "Still searching, so the figures may change…"),
    ),
    final && drawBeside(rows, solverGame, solver),
    element("p", { class: "tip legend" }, legend.filter(Boolean).join(" · ")),
    offer,
    element("ol", { class: "grades" }, ...rows.map((row, turn) => drawGuess(row, turn, final))),
    element(
      "details",
      {},
      element("summary", {}, "What the figures mean"),
      ...TERMS.map((term) => element("p", {}, phrase(`define.${term}`, { loss }))),
    ),
    element("p", { class: "tip" }, basis, hard && " Hard mode."),
  ];
}

/**
 * The player's game and the solver's, side by side.
 * @param {import("../solver/rules.js").Clue[]} mine
 * @param {import("../solver/rules.js").Clue[]} solvers
 * @param {string} caption
 */
function drawBeside(mine, solvers, caption) {
  const column = (/** @type {string} */ title, /** @type {typeof mine} */ clues) =>
    element("div", {}, element("h3", {}, title), ...clues.map((clue) => tileRow(clue)));
  return element(
    "section",
    { class: "card stack" },
    element("div", { class: "beside" }, column("You", mine), column("The solver", solvers)),
    element("p", {}, caption),
  );
}

/**
 * @param {Report["rows"][number]} row
 * @param {number} turn
 * @param {boolean} final
 */
function drawGuess(row, turn, final) {
  const { skill, estimate, label, luckInWords, sentences, turningPoint } = row;
  // An estimate that is about to be replaced is not yet the guess's skill.
  const attributes = {
    class: "card stack",
    "data-skill": (final || !estimate) && skill,
    "data-estimate": estimate,
    "data-turning-point": turningPoint,
  };
  return element(
    "li",
    attributes,
    element("h3", {}, `Guess ${turn + 1}${turningPoint ? " · mattered most" : ""}`),
    element(
      "div",
      { class: "line" },
      tileRow(row),
      element("p", {}, element("b", {}, label), " ", element("small", {}, luckInWords)),
    ),
    element("p", {}, sentences.join(" ")),
    row.groups.length > 2 && !isWin(row) && drawGroups(row),
  );
}

/** @param {Report["rows"][number]} row */
function drawGroups({ groups, left }) {
  const drawn = groups.slice(0, GROUPS_DRAWN);
  // The player's own group is always among those drawn.
  if (!drawn.includes(left)) drawn[drawn.length - 1] = left;
  const bars = drawn.map((size, i) => {
    const bar = element("span", { class: i === drawn.indexOf(left) && "own" });
    bar.style.height = `${(100 * size) / groups[0]}%`;
    return bar;
  });
  const caption = phrase("bars.caption", { ways: groups.length, worst: counted(groups[0], "word"), left });
  return element(
    "figure",
    {},
    element("div", { class: "bars", "aria-hidden": "true" }, ...bars),
    element("figcaption", { class: "tip" }, caption),
  );
}

// A review: the game and its verdict first, then a card for each guess.
import { inWords } from "../solver/past.js";
import { counted, figure, phrase } from "../solver/phrases.js";
import { isWin } from "../solver/rules.js";
import { element } from "./dom.js";
import { tileRow } from "./tiles.js";

const GROUPS_DRAWN = 40;
const TERMS = ["words", "groups", "skill", "forced", "luck", "estimate"];

/** @typedef {import("../solver/review.js").Report} Report */

/**
 * The guesses to review. The answer is null if it is the last of them, and empty if the player must give it.
 * @param {import("../solver/rules.js").Clue[]} clues
 * @param {import("../solver/advice.js").Advice} advice
 */
export function finishedGame(clues, { candidates, rarer, words }) {
  const winner = clues.findIndex(isWin);
  const guesses = clues.slice(0, winner < 0 ? undefined : winner + 1).map(({ guess }) => guess);
  return { guesses, answer: winner >= 0 ? null : candidates === 1 && !rarer ? words[0] : "" };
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
 * @param {{hard: boolean, date: string | null, remark: string}} terms
 * @param {import("./dom.js").Child} [offer] Shown under the verdict.
 */
export function drawReview({ final, outcome, summary, moment, rows, loss }, { hard, date, remark }, offer) {
  const basis = date
    ? `Graded on the odds for ${inWords(date)}, against familiar words.`
    : "Graded with every listed answer equally likely.";
  const legend = [
    "✓ in place",
    "↔\uFE0E elsewhere in the word",
    rows.some((row) => row.turningPoint) && "◀\uFE0E the lowest skill",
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
      !final && element("p", { class: "badge busy" }, "Figures with ~ are estimates; searching…"),
    ),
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
    row.groups.length > 2 && drawGroups(row),
  );
}

/** @param {Report["rows"][number]} row */
function drawGroups({ groups, landed }) {
  const drawn = groups.slice(0, GROUPS_DRAWN);
  // The player's own group is always among those drawn.
  if (landed && !drawn.includes(landed)) drawn[drawn.length - 1] = landed;
  const bars = drawn.map((size, i) => {
    const bar = element("span", { class: i === drawn.indexOf(landed) && "own" });
    bar.style.height = `${(100 * size) / groups[0]}%`;
    return bar;
  });
  const own = landed ? `; yours had ${figure(landed)}` : "";
  const caption = `${counted(groups.length, "group")}, of up to ${counted(groups[0], "word")}${own}`;
  return element(
    "figure",
    {},
    element("div", { class: "bars", "aria-hidden": "true" }, ...bars),
    element("figcaption", { class: "tip" }, caption),
  );
}

// Record: the player's games and their figures.
import { inWords } from "../solver/past.js";
import { counted } from "../solver/phrases.js";
import { PlayerError } from "../solver/words.js";
import { element, fill, problem, word } from "../views/dom.js";
import { addressOf } from "./address.js";
import { asFile, discard, figuresOf, fromFile, isWon, keep } from "./games.js";
import { card, heading } from "./parts.js";
import { saved } from "./saved.js";

/** Drawing years of games at once would hold up the page. */
const GAMES_AT_ONCE = 50;

/** @returns {import("./main.js").Screen} */
export function createRecord() {
  let shown = GAMES_AT_ONCE;
  const [figures, games] = [element("div", { class: "stack" }), element("div", { class: "stack" })];
  const said = element("div", { class: "messages", role: "alert" });
  const picker = element("input", { type: "file", accept: ".json", hidden: true, change: importFile });
  const exporting = element("button", { click: exportFile }, "Export");
  const importing = element("button", { click: () => picker.click() }, "Import");
  const files = element("div", { class: "actions" }, exporting, importing, picker);
  const node = element("div", { class: "stack" }, heading("Record"), figures, files, said, games);

  function exportFile() {
    const all = saved.games;
    const whole = all.filter(({ answer }) => answer);
    const href = URL.createObjectURL(new Blob([asFile(whole)], { type: "application/json" }));
    element("a", { href, download: "wordle-games.json" }).click();
    const lacking = `The file leaves out ${counted(all.length - whole.length, "lost game")}. Review a lost game to add its word.`;
    fill(said, whole.length < all.length && problem(lacking));
  }

  async function importFile() {
    const before = saved.games.length;
    try {
      keep(fromFile((await picker.files?.[0]?.text()) ?? ""));
      fill(said, element("p", {}, `Added ${counted(saved.games.length - before, "game")}.`));
    } catch (error) {
      if (!(error instanceof PlayerError)) throw error;
      fill(said, problem(error.message));
    }
    picker.value = "";
  }

  function showMore() {
    shown += GAMES_AT_ONCE;
    draw();
  }

  function draw() {
    const all = saved.games;
    exporting.hidden = !all.length;
    const none = element("p", { class: "lead" }, "Each game that you finish or review is kept here, on this device.");
    fill(figures, all.length ? drawFigures(all) : none);
    fill(
      games,
      element("ul", { class: "kept", "aria-label": "Your games" }, ...all.slice(-shown).reverse().map(drawGame)),
      all.length > shown && element("button", { class: "quiet", click: showMore }, "Show earlier games"),
    );
  }

  return { node, open: draw, draw, close() {} };
}

/** @param {import("./games.js").KeptGame[]} games */
function drawFigures(games) {
  const { won, streak, skill, spread } = figuresOf(games);
  const named = { played: games.length, won, streak, "mean skill": skill === null ? "–" : Math.round(skill) };
  const tiles = Object.entries(named).map(([name, value]) => element("div", {}, element("b", {}, `${value}`), name));
  const bars = spread.map((wins, turn) => {
    const bar = element("span", {}, `${wins}`);
    bar.style.width = `${(100 * wins) / Math.max(1, ...spread)}%`;
    return element("li", { "aria-label": `${counted(wins, "win")} in ${turn + 1}` }, `${turn + 1}`, bar);
  });
  return card(
    element("div", { class: "stats" }, ...tiles),
    element("h2", { class: "label" }, "Wins by the number of guesses"),
    element("ol", { class: "spread" }, ...bars),
  );
}

/** @param {import("./games.js").KeptGame} game */
function drawGame(game) {
  const { date, guesses, answer, hard, classic } = game;
  const href = addressOf({ review: guesses.join(), answer, hard, classic, date });
  const outcome = isWon(game) ? `won in ${guesses.length}` : "lost";
  const click = () => confirm("Remove this game from your record?") && discard(game);
  return element(
    "li",
    {},
    element("a", { href }, element("span", {}, inWords(date)), word(answer ?? "?"), element("span", {}, outcome)),
    element("button", { class: "icon", "aria-label": "Remove this game", click }, "✕"),
  );
}

// The manual board in the toolbar popup, for any Wordle.
import { today } from "../web/solver/past.js";
import { createBoard } from "../web/views/board.js";
import { ignoreDoubleTaps } from "../web/views/dom.js";
import { createPanel } from "./panel.js";

const panel = await createPanel({
  onPick: (word) => board.add(word),
  markRows: (advice) => board.mark(advice),
  inPopup: true,
});
const { about } = panel;

// A popup closes whenever the player goes back to the game, so the rows and their day are kept, for each list.
const [cluesKey, dayKey] = [`clues for ${about.digest}`, `day for ${about.digest}`];
const board = createBoard({
  about,
  keys: [],
  onChange({ clues, begun = today() }) {
    localStorage.setItem(cluesKey, JSON.stringify(clues));
    localStorage.setItem(dayKey, begun);
    panel.show({ clues, date: begun });
  },
});
document.body.append(board.node, panel.host);
ignoreDoubleTaps(document);
const begun = localStorage.getItem(dayKey) ?? today();
board.replace({ clues: JSON.parse(localStorage.getItem(cluesKey) ?? "[]"), begun });
if (begun !== today()) board.replace({ clues: [] });
board.input.focus();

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

// A popup closes whenever the player goes back to the game, so the game is kept, for each list.
const [cluesKey, dayKey, undoKey] = ["clues", "day", "undo"].map((part) => `${part} for ${about.digest}`);
const board = createBoard({
  about,
  keys: [],
  onChange({ clues, begun = today(), restored, earlier }) {
    localStorage.setItem(cluesKey, JSON.stringify(clues));
    localStorage.setItem(dayKey, begun);
    localStorage.setItem(undoKey, JSON.stringify({ restored, earlier }));
    panel.show({ clues, date: begun });
  },
});
document.body.append(board.node, panel.host);
ignoreDoubleTaps(document);
const game = {
  clues: JSON.parse(localStorage.getItem(cluesKey) ?? "[]"),
  begun: localStorage.getItem(dayKey) ?? today(),
  ...JSON.parse(localStorage.getItem(undoKey) ?? "{}"),
};
board.show(game);
if ([game.begun, game.restored].includes(today())) panel.show({ clues: game.clues, date: game.begun });
else board.replace({ clues: [] });
board.input.focus();

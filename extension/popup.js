// The manual board in the toolbar popup, for any Wordle.
import { createBoard } from "../web/views/board.js";
import { createPanel } from "./panel.js";

const panel = await createPanel({
  onPick: (word) => board.add(word),
  markRows: (advice) => board.mark(advice),
  inPopup: true,
});
const { length, maxGuesses, digest } = panel.about;

// A popup closes whenever the player goes back to the game, so the rows are kept, for each list.
const storageKey = `clues for ${digest}`;
const kept = JSON.parse(localStorage.getItem(storageKey) ?? "[]");
const board = createBoard({
  about: panel.about,
  maxRows: maxGuesses,
  firstColours: () => "b".repeat(length),
  onChange(clues) {
    localStorage.setItem(storageKey, JSON.stringify(clues));
    panel.show(clues, true);
  },
});
document.body.append(board.node, panel.host);
board.set(kept);
board.input.focus();
panel.show(kept);

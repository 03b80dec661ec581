// Keeps the panel in step with the game's page.
import { WATCHED, isDark, readBoard, typeWord } from "./markup.js";
import { createPanel } from "./panel.js";

const SETTLE_MILLISECONDS = 20;

const panel = await createPanel(typeWord);
let waiting = false;

function refresh() {
  waiting = false;
  if (!panel.host.isConnected) document.body.append(panel.host);
  panel.host.dataset.theme = isDark() ? "dark" : "light";
  const board = readBoard();
  if (!board) {
    panel.show("Wordle board not found. Start the game, or use the toolbar button's board.");
  } else if (board.length !== panel.length) {
    panel.show(`This board has ${board.length} letters, and the word list has ${panel.length}.`);
  } else {
    panel.show(board.clues);
  }
}

new MutationObserver(() => {
  if (!waiting) setTimeout(refresh, SETTLE_MILLISECONDS);
  waiting = true;
}).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: WATCHED });
refresh();

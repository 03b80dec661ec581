// Shows the screen that the address names, and keeps the site installed and fresh.
import { RETRY_MILLISECONDS, today } from "../solver/past.js";
import { fill, ignoreDoubleTaps } from "../views/dom.js";
import { readAddress } from "./address.js";
import { createExplore } from "./explore.js";
import { createRecord } from "./record.js";
import { createReview } from "./review.js";
import { catchUp, onSaved, reload, saved } from "./saved.js";
import { createSettings } from "./settings.js";
import { createSolve } from "./solve.js";

/**
 * @typedef {object} Screen
 * @property {HTMLElement} node
 * @property {(address: URLSearchParams) => unknown} open
 * @property {() => unknown} draw Called when anything saved has changed.
 * @property {() => unknown} close Drops the screen's questions.
 */

/** @type {{name: string, keys: string[], create: () => Screen, screen?: Screen}[]} */
const SCREENS = [
  { name: "solve", keys: ["clues"], create: createSolve },
  { name: "review", keys: ["shared"], create: createReview },
  { name: "record", keys: [], create: createRecord },
  { name: "explore", keys: ["opener", "sheet", "ladder", "trap", "sets"], create: createExplore },
  { name: "settings", keys: [], create: createSettings },
];

const [main] = document.getElementsByTagName("main");
/** @type {Screen | undefined} */
let shown;
let shownOn = today();

function route() {
  shownOn = today();
  const address = readAddress();
  const chosen = SCREENS.find(({ name, keys }) => [name, ...keys].some((key) => address.has(key))) ?? SCREENS[0];
  const previous = shown;
  previous?.close();
  shown = chosen.screen ??= chosen.create();
  for (const link of document.querySelectorAll("nav a")) {
    link.setAttribute("aria-current", link.getAttribute("href") === `#${chosen.name}` ? "page" : "false");
  }
  if (shown !== previous) fill(main, shown.node);
  if (previous && shown !== previous) {
    scrollTo(0, 0);
    shown.node.querySelector("h1")?.focus();
  }
  shown.open(address);
}

function applyLooks() {
  document.documentElement.classList.toggle("high-contrast", saved.highContrast);
  document.documentElement.dataset.theme = saved.theme;
}

/** A phone keeps a page open for days. Each day has its own odds, and another tab may have been used. */
function comeBack() {
  if (document.hidden) return;
  reload();
  if (today() !== shownOn) route();
  catchUp();
}

async function keepOffline() {
  const { serviceWorker } = navigator;
  let controlled = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => {
    if (controlled) location.reload(); // A newer site has taken over. The game is saved.
    controlled = true;
  });
  const registration = await serviceWorker.register("offline.js", { updateViaCache: "none" });
  const update = () => document.hidden || registration.update().catch(() => "There is no network.");
  document.addEventListener("visibilitychange", update);
  if (controlled) update();
}

applyLooks();
ignoreDoubleTaps(document);
onSaved(() => {
  applyLooks();
  shown?.draw();
});
addEventListener("hashchange", route);
addEventListener("storage", reload);
document.addEventListener("visibilitychange", comeBack);
setTimeout(route); // In one task with loading the modules, this would hold up the page for longer.
catchUp();
setInterval(comeBack, RETRY_MILLISECONDS / 3);
// Plain HTTP has no service workers, except on this computer. The site then needs the network.
keepOffline().catch(() => {});

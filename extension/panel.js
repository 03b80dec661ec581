// The advice panel, for the game's page and the popup alike. Words only ever go in as text.

const WORDS_SHOWN = 100;
const SWITCHES = /** @type {const} */ ([
  ["hard", "Hard mode"],
  ["countOnly", "No spoilers"],
  ["frequency", "Rank by letter frequency"],
]);
const BASES = { optimal: "Optimal. ", planned: "Best found. ", entropy: "", frequency: "" };
const TIER_NOTES = {
  answer: "",
  plausible: "Nothing on the answer list fits, so these are plausible words.",
  guess: "No answer or plausible word fits, so these are rare words.",
};

/**
 * @typedef {import("./advice.js").Advice} Advice
 * @typedef {import("./rules.js").Clue} Clue
 * @typedef {import("./settings.js").Settings} Settings
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * Capitals for display, never changing the length or the letter.
 * @param {string} word
 */
export function capitals(word) {
  return word.replace(/./gu, (c) => (c.toUpperCase().toLowerCase() === c ? c.toUpperCase() : c));
}

/** @param {(word: string) => unknown} onPick Called with a suggestion that the player picks. */
export async function createPanel(onPick) {
  /** @type {{length: number, settings: Settings}} */
  const { length, settings } = await chrome.runtime.sendMessage({ settings: {} });
  const styles = new CSSStyleSheet();
  await styles.replace(await (await fetch(chrome.runtime.getURL("panel.css"))).text());

  const status = element("p", { role: "status" });
  const details = element("div", {});
  const switches = SWITCHES.map(([name, label]) => {
    const box = element("input", { type: "checkbox" });
    box.checked = Boolean(settings[name]);
    box.addEventListener("change", () => change({ [name]: box.checked }));
    return element("label", {}, box, label);
  });
  const body = element("div", { id: "body" }, status, details, element("footer", {}, ...switches));
  const fold = element("button", { id: "fold", "aria-controls": "body" }, "wordle-graph");
  fold.addEventListener("click", (event) => {
    change({ collapsed: !settings.collapsed });
    if (event.detail) fold.blur(); // After a mouse click, Enter belongs to the game.
  });

  const host = element("div", { id: "wordle-graph-panel" });
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [styles];
  root.append(element("aside", { "aria-label": "wordle-graph advice" }, fold, body));
  // The game listens on the whole window, and would take Enter on our buttons as a guess.
  root.addEventListener("keydown", (event) => {
    const pressed = event instanceof KeyboardEvent && ["Enter", " "].includes(event.key);
    if (pressed && event.target instanceof HTMLButtonElement) event.stopPropagation();
  });

  /** @type {Clue[] | string} */
  let subject = "";
  let drawn = "";

  /** @param {Settings} changes */
  function change(changes) {
    Object.assign(settings, changes);
    ask({ settings: changes });
    show(subject);
  }

  /** @param {Clue[] | string} cluesOrMessage */
  async function show(cluesOrMessage) {
    subject = cluesOrMessage;
    body.hidden = Boolean(settings.collapsed);
    fold.setAttribute("aria-expanded", String(!settings.collapsed));
    const key = JSON.stringify([subject, SWITCHES.map(([name]) => settings[name])]);
    if (key === drawn) return;
    drawn = key;
    details.replaceChildren();
    status.replaceChildren(typeof subject === "string" ? subject : "Thinking…");
    if (typeof subject === "string") return;
    const advice = await ask({ clues: subject, settings });
    if (key !== drawn) return;
    status.replaceChildren(...(advice ? summary(advice) : ["No advice came; reload the page."]));
    if (advice && !settings.countOnly) details.replaceChildren(...explanation(advice, onPick));
  }

  return { host, length, show };
}

/**
 * @param {{clues?: Clue[], settings: Settings}} message
 * @returns {Promise<Advice | null>} Null if the extension was reloaded or removed meanwhile.
 */
async function ask(message) {
  try {
    return await chrome.runtime.sendMessage(message);
  } catch {
    return null;
  }
}

/** @param {Advice} advice */
function summary({ state, words }) {
  const count = element("b", { "data-candidates": String(words.length) }, String(words.length));
  const left = words.length === 1 ? " word left" : " words left";
  const ending = { won: ". Solved!", lost: ", and no guesses.", playing: "" }[state];
  return [count, left + (ending || (words.length ? "" : ". Check the colours."))];
}

/**
 * @param {Advice} advice
 * @param {(word: string) => unknown} onPick
 */
function explanation({ state, tier, words, suggestions }, onPick) {
  if (state === "won" || !tier) return [];
  const buttons = suggestions.map(({ word, isCandidate, meanLeft, basis }) => {
    const outlook = words.length > 1 ? `Leaves about ${meanLeft.toFixed(1)}` : "The only one left";
    const reason = BASES[basis] + outlook + (isCandidate && words.length > 1 ? "; could win" : "");
    const parts = [element("b", {}, capitals(word)), " ", element("small", {}, reason)];
    const button = element("button", { "data-suggestion": word }, ...parts);
    button.addEventListener("click", () => {
      button.blur(); // The next Enter submits the word.
      onPick(word);
    });
    return button;
  });
  const more = words.length > WORDS_SHOWN ? ` and ${words.length - WORDS_SHOWN} more` : "";
  const listed = words.slice(0, WORDS_SHOWN).join(" ") + more;
  return [
    ...(TIER_NOTES[tier] ? [element("p", {}, element("small", {}, TIER_NOTES[tier]))] : []),
    ...buttons,
    element("p", { id: "words", tabindex: "0", "aria-label": "The words left" }, listed),
  ];
}

// Settings: the kind of advice, the past answers, and the looks.
import { inWords } from "../solver/past.js";
import { counted, figure } from "../solver/phrases.js";
import { element, fill, toggle, word } from "../views/dom.js";
import { createPastOffer } from "../views/past.js";
import { about } from "./about.js";
import { card, choice, heading } from "./parts.js";
import { choose, fetchAnswers, inForce, isFetching, past, save, saved } from "./saved.js";

/** @returns {import("./main.js").Screen} */
export function createSettings() {
  const hard = toggle("Hard mode", (on) => choose("hard", on), "Every guess must use the letters found so far.");
  const daily = toggle(
    "Today's odds and familiar words",
    (on) => choose("classic", !on),
    "Past answers count for little, and obscure words are not suggested. Turn it off for any game but the Times's.",
  );
  const contrast = toggle(
    "High-contrast colours",
    (on) => save({ highContrast: on }),
    "Orange for green, and blue for yellow.",
  );
  const themes = /** @type {const} */ ({ Automatic: "", Light: "light", Dark: "dark" });
  const theme = choice("Theme", themes, (chosen) => save({ theme: chosen }));
  const offer = createPastOffer(about, fetchAnswers);
  const stop = element(
    "button",
    { class: "quiet", click: () => save({ fetched: null }) },
    "Stop fetching, and forget them",
  );
  const kept = element("ul", { class: "added", "aria-label": "The answers that you kept" });
  const sizes = `${counted(about.words, "word")}, of which ${figure(about.answers)} are listed answers`;
  const node = element(
    "div",
    { class: "stack" },
    heading("Settings"),
    card(element("h2", {}, "Advice"), hard.node, about.past && daily.node),
    about.past && card(element("h2", {}, "Past answers"), offer.node, stop, kept),
    card(element("h2", {}, "Looks"), theme.node, contrast.node),
    card(
      element("h2", {}, "About"),
      element("p", {}, `The word list is ${about.name}: ${sizes}.`),
      element(
        "p",
        {},
        "Everything is worked out on this device, and your games are sent nowhere. To keep it at hand, also offline, choose Add to Home Screen in your browser's menu.",
      ),
      element(
        "p",
        { class: "tip" },
        "Made with wordle-graph. ",
        element("a", { href: "LICENSE.txt" }, "Licence"),
        " · ",
        element("a", { href: "credits.txt" }, "Credits"),
      ),
    ),
  );

  function draw() {
    hard.box.checked = inForce().hard;
    daily.box.checked = !inForce().classic;
    contrast.box.checked = saved.highContrast;
    theme.set(saved.theme);
    offer.show(past(), Boolean(saved.fetched), isFetching);
    stop.hidden = !saved.fetched;
    fill(kept, ...Object.entries(saved.added).sort().reverse().map(keptAnswer));
  }

  return { node, open: draw, draw, close() {} };
}

/** @param {[day: string, answer: string]} entry */
function keptAnswer([day, answer]) {
  const click = () =>
    save(({ added }) => ({ added: Object.fromEntries(Object.entries(added).filter(([other]) => other !== day)) }));
  const remove = element("button", { class: "icon", "aria-label": `Remove ${answer}`, click }, "✕");
  return element("li", {}, element("span", {}, inWords(day)), word(answer), remove);
}

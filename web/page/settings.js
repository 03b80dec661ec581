// Settings: the kind of advice, the looks, and the past answers that the player adds.
import { counted, figure } from "../solver/phrases.js";
import { AS_TYPED, element, fill, toggle, word } from "../views/dom.js";
import { about } from "./about.js";
import { ageOfPast, daysAfter, inWords, isDate, lastKnownDay, today } from "./day.js";
import { card, choice, heading, inlineForm, labelled, problem } from "./parts.js";
import { save, saved } from "./saved.js";

export function applyLooks() {
  document.documentElement.classList.toggle("high-contrast", saved.highContrast);
  document.documentElement.style.colorScheme = saved.theme;
}

/** @returns {import("./main.js").Screen} */
export function createSettings() {
  /** @param {Partial<import("./saved.js").Saved>} changes */
  const change = (changes) => {
    save(changes);
    applyLooks();
  };
  const hard = toggle("Hard mode", (on) => change({ hard: on }), "Every guess must use the letters found so far.");
  const daily = toggle(
    "Today's odds and familiar words",
    (on) => change({ classic: !on }),
    "Past answers count for little, and obscure words are not suggested. Turn it off for any game but the Times's.",
  );
  const contrast = toggle(
    "High-contrast colours",
    (on) => change({ highContrast: on }),
    "Orange for green, and blue for yellow.",
  );
  /** @type {[string, typeof saved.theme][]} */
  const themes = [
    ["Automatic", ""],
    ["Light", "light"],
    ["Dark", "dark"],
  ];
  const theme = choice("Theme", themes, (chosen) => change({ theme: chosen }));
  const past = about.past && createPast();
  const sizes = `${counted(about.words, "word")}, of which ${figure(about.answers)} are listed answers`;
  const node = element(
    "div",
    { class: "stack" },
    heading("Settings"),
    card(element("h2", {}, "Advice"), hard.node, about.past && daily.node),
    past?.node,
    card(element("h2", {}, "Looks"), theme.node, contrast.node),
    card(
      element("h2", {}, "About"),
      element("p", {}, `The word list is ${about.name}: ${sizes}.`),
      element(
        "p",
        {},
        "Everything is worked out on this device, and nothing is sent anywhere. To keep it at hand, also offline, choose Add to Home Screen in your browser's menu.",
      ),
      element("p", { class: "tip" }, "Made with wordle-graph. ", element("a", { href: "credits.txt" }, "Credits")),
    ),
  );

  function open() {
    hard.box.checked = saved.hard;
    daily.box.checked = !saved.classic;
    contrast.box.checked = saved.highContrast;
    theme.set(saved.theme);
    past?.draw();
  }

  return { node, open, close() {} };
}

function createPast() {
  const age = element("p", { role: "status" });
  const date = element("input", { type: "date", required: true });
  const words = element("input", { ...AS_TYPED, required: true });
  const [message, list] = [element("div", { class: "stack" }), element("ul", { class: "added" })];
  const node = card(
    element("h2", {}, "Past answers"),
    age,
    inlineForm(
      add,
      labelled("Day", date),
      labelled("Its answer", words),
      element("button", { class: "primary" }, "Add"),
    ),
    element(
      "p",
      { class: "tip" },
      "For a run of days, type their answers in order. You can also paste lines such as 2026-01-31 CRANE.",
    ),
    message,
    list,
  );

  function add() {
    /** @type {Record<string, string>} */
    const typed = {};
    const refuse = (/** @type {string} */ why) => fill(message, problem(why));
    let day = date.value;
    for (const part of words.value.split(/[\s,;]+/).filter(Boolean)) {
      if (/^\d/.test(part)) day = part;
      if (!isDate(day)) return refuse(`“${day}” is not a date: write it as 2026-01-31, before its word.`);
      if (day > today()) return refuse(`${inWords(day)} is still to come.`);
      if (day !== part) [typed[day], day] = [part, daysAfter(day, 1)];
    }
    const keep = (/** @type {string[]} */ legal) => {
      words.value = "";
      change({ ...saved.added, ...Object.fromEntries(Object.keys(typed).map((each, i) => [each, legal[i]])) });
    };
    keep(Object.values(typed).map((each) => each.toLowerCase()));
  }

  /** @param {Record<string, string>} added */
  function change(added) {
    save({ added });
    draw();
  }

  function draw() {
    const next = daysAfter(lastKnownDay() ?? daysAfter(today(), -2), 1);
    date.max = today();
    date.value = next < today() ? next : today();
    fill(age, ageOfPast());
    fill(message);
    const entries = Object.entries(saved.added).sort().reverse();
    const items = entries.map(([day, answer]) => {
      const click = () => change(Object.fromEntries(entries.filter(([other]) => other !== day)));
      const remove = element("button", { class: "icon", "aria-label": `Remove ${answer}`, click }, "✕");
      return element("li", {}, element("span", {}, inWords(day)), word(answer), remove);
    });
    fill(list, ...items);
  }

  return { node, draw };
}

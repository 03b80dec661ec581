// The topics of Explore, and how the answer to each is drawn.
import { inWords } from "../solver/past.js";
import { counted, figure, listed, roughly } from "../solver/phrases.js";
import { capitals } from "../solver/words.js";
import { element, problem, word, wordList } from "../views/dom.js";
import { tileRow, tileStrip } from "../views/tiles.js";
import { about } from "./about.js";
import { addressOf } from "./address.js";

/**
 * @typedef {import("../views/dom.js").Child} Child
 * @typedef {{hard: boolean, classic: boolean, date: string | null}} Terms
 * @typedef {object} Topic
 * @property {string} name
 * @property {string} title
 * @property {string} lead
 * @property {string[]} fields
 * @property {(answer: any, terms: Terms) => Child[]} draw
 */

/** As in site.css. */
const PRINTED_COLUMNS = 4;

/** @type {[number, string][]} By the guesses that it takes more than the best. */
const QUALITIES = [
  [0.03, "an excellent"],
  [0.08, "a good"],
  [0.2, "a fair"],
  [Infinity, "a weak"],
];

/** @type {Record<"opener" | "sheet" | "ladder" | "trap" | "sets", Topic>} */
export const TOPICS = {
  opener: {
    name: "Opener",
    title: "How good is an opener?",
    lead: "See how your first guess compares with the best.",
    fields: ["Your opener"],
    draw: drawOpener,
  },
  sheet: {
    name: "Sheet",
    title: "Cheat sheet",
    lead: "The best second word for each colouring of your opener, to print and keep.",
    fields: ["Your opener"],
    draw: drawSheet,
  },
  ladder: {
    name: "Ladder",
    title: "Word ladder",
    lead: "From one word to another, changing one letter at a time.",
    fields: ["From", "To"],
    draw: drawLadder,
  },
  trap: {
    name: "Traps",
    title: "Trap families",
    lead: "Words that differ in one place can eat every guess. Give a word, or letters with _ for a blank.",
    fields: ["Word or pattern"],
    draw: drawTrap,
  },
  sets: {
    name: "Sets",
    title: "Words that share no letter",
    lead: "Play a whole set, and no letter is tried twice.",
    fields: [],
    draw: drawSets,
  },
};

/**
 * @param {import("../solver/opener.js").OpenerReport} report
 * @param {Terms} terms
 */
function drawOpener(report, { hard, classic }) {
  const { opener, words, meanLeft, worstCase, groups, rank, ranked, final, mean, exact, safety, better } = report;
  /** @type {(figure: string, meaning: string) => HTMLElement} */
  const stat = (figure, meaning) => element("div", {}, element("b", {}, figure), " ", element("small", {}, meaning));
  const risky = safety === "at risk";
  const behind = mean && mean - (better?.mean ?? mean);
  const quality = behind !== null && (risky ? "a risky" : QUALITIES.find(([most]) => behind < most)?.[1]);
  let rival = "; no opener is known to do better";
  if (better) rival = `; ${capitals(better.word)} ${risky ? "is safe, and " : ""}takes ${better.mean.toFixed(2)}`;
  return [
    quality && element("p", { class: "verdict" }, word(opener), ` is ${quality} opener${hard ? " in hard mode" : ""}.`),
    !final && element("p", { class: "badge busy" }, "Playing out every answer…"),
    final &&
      element(
        "p",
        { "data-advice": "final" },
        mean
          ? `With the best play after it, a game takes ${exact ? "" : "an estimated "}${mean.toFixed(2)} guesses on average${rival}.`
          : "This list is too large to play out every answer.",
      ),
    risky && problem("After it, no play is sure to win in time."),
    element(
      "div",
      { class: "stats" },
      stat(roughly(meanLeft), `of ${counted(words, "word")} left, on average`),
      stat(figure(worstCase), "words left at worst"),
      stat(figure(groups), "different patterns"),
      stat(`#${figure(rank)}`, `of ${figure(ranked)} by words left`),
    ),
    element("a", { href: addressOf({ sheet: opener, hard, classic }) }, "Make its cheat sheet"),
  ];
}

/**
 * @param {import("../solver/opener.js").Sheet} sheet
 * @param {Terms} terms
 */
function drawSheet({ opener, rows, final }, { hard, date }) {
  const basis = date ? `the odds of ${inWords(date)}` : "every listed answer equally likely";
  const title = element("p", { class: "verdict" }, "After ", word(opener), hard && ", in hard mode");
  const done = rows.filter((row) => row.word).length;
  if (!final) return [title, element("p", { class: "badge busy" }, `Searching: ${done} of ${rows.length} colourings…`)];
  const items = rows.map(({ pattern, words, word: best }) =>
    element(
      "li",
      { "data-pattern": pattern },
      tileRow({ guess: opener, pattern }),
      word(best ?? ""),
      element("small", {}, figure(words)),
    ),
  );
  const sheet = element("ul", { class: "sheet" }, ...items);
  sheet.style.setProperty("--lines", String(Math.ceil(items.length / PRINTED_COLUMNS)));
  const legend = "✓ in place, ↔\uFE0E elsewhere. Each line has the word to play, and how many likely words are left.";
  return [
    title,
    element("p", { class: "tip", "data-advice": "final" }, `For ${basis}. ${legend}`),
    element("button", { click: () => print() }, "Print"),
    sheet,
  ];
}

/** @param {{words: string[], common: string[]}} ladders The shortest, and the shortest through answers alone. */
function drawLadder({ words, common }) {
  if (!words.length)
    return [element("p", { class: "verdict", "data-steps": "" }, "No ladder of inoffensive words joins these two.")];
  const steps = words.length - 1;
  const longer = common.length > words.length;
  return [
    element("p", { class: "verdict", "data-steps": steps }, counted(steps, "step")),
    element("ol", { class: "ladder" }, ...words.map((rung, step) => drawRung(rung, words[step - 1] ?? rung))),
    longer && element("p", {}, `With everyday words alone it takes ${common.length - 1}:`),
    longer && wordList(common),
  ];
}

/**
 * @param {string} rung
 * @param {string} before
 */
function drawRung(rung, before) {
  const [now, then] = [rung, before].map((each) => [...capitals(each)]);
  const letters = now.map((letter, place) =>
    element("span", { class: letter === then[place] ? "tile" : "tile changed" }, letter),
  );
  return element("li", { "data-rung": rung }, tileStrip({ role: "img", "aria-label": capitals(rung) }, letters));
}

/**
 * @param {import("../solver/traps.js").TrapReport} report
 * @param {Terms} terms
 */
function drawTrap({ family, largest }, { hard, classic }) {
  const links = largest.map(({ pattern, size }) => {
    const click = () => (location.hash = addressOf({ trap: pattern, hard, classic }));
    return element("li", {}, element("button", { click }, word(pattern), " ", element("small", {}, String(size))));
  });
  const others = links.length
    ? [element("h3", {}, "The largest traps"), element("ul", { class: "chips" }, ...links)]
    : [];
  if (!family)
    return others.length ? others : [element("p", {}, "No two answers of this list differ in just one place.")];
  const { pattern, size, words, rarer, probe, groups } = family;
  const escape = groups === size ? "tells them all apart" : `splits them into ${groups} groups`;
  return [
    element("p", { class: "verdict" }, word(pattern), ` fits ${counted(size, rarer.length ? "likely word" : "word")}.`),
    wordList(words),
    size > words.length && element("p", { class: "tip" }, `And ${counted(size - words.length, "offensive word")}.`),
    probe &&
      element(
        "p",
        {},
        `One by one, they can take ${size} guesses. `,
        word(probe),
        ` ${escape} at once, but hard mode may forbid it.`,
      ),
    rarer.length > 0 && element("p", { class: "tip" }, `Rarer: ${listed(rarer.map(capitals))}.`),
    ...others,
  ];
}

/** @param {import("../solver/list.js").DisjointSets} found */
function drawSets({ size, sets, complete }) {
  if (!sets.length) return [element("p", {}, `This list has no ${size} words without a letter in common.`)];
  const items = sets.map(({ words, missing }) =>
    element(
      "li",
      { "data-set": true },
      wordList(words.map((anagrams) => anagrams.join(" / "))),
      missing && element("small", {}, `Without ${listed([...missing].slice(0, 40).map(capitals))}`),
    ),
  );
  const verdict = `${complete ? "" : "The first "}${counted(sets.length, "set")} of ${size} words, each with ${size * about.length} different letters.`;
  return [element("p", { class: "verdict" }, verdict), element("ul", { class: "sets" }, ...items)];
}

// The advice for a position, for the site, the popup and the panel.
import { counted, listed, percent, roughly } from "../solver/phrases.js";
import { capitals } from "../solver/words.js";
import { element, fill, word } from "./dom.js";

const WORDS_AT_FIRST = 12;
const TIER_NOTES = {
  answer: "",
  plausible: "Nothing on the answer list fits, so these are plausible words.",
  guess: "No likely word fits, so these are rare words.",
};

/**
 * @typedef {import("../solver/advice.js").Advice} Advice
 * @typedef {import("../solver/advice.js").Suggestion} Suggestion
 * @typedef {import("./dom.js").Child} Child
 * @typedef {"count" | "risk" | "guess" | "all"} Reveal How much the player wants to see. Each adds to the last.
 */

/** @param {(word: string) => unknown} onPick Called with a suggestion that the player picks. */
export function createAdvice(onPick) {
  const status = element("p", { role: "status" });
  const badge = element("span", { class: "badge" });
  const details = element("div", { class: "stack" });
  const node = element("div", { class: "advice stack" }, element("div", { class: "headline" }, status, badge), details);
  let allWords = false;

  /**
   * @param {Advice} advice
   * @param {Reveal} reveal
   * @param {Child} [above] Shown after the count.
   * @param {Child} [below] Shown after the suggestions.
   */
  function show(advice, reveal, above, below) {
    const said = element("p", {}, ...summary(advice));
    // A screen reader would say it again at each change.
    if (said.innerHTML !== status.innerHTML) fill(status, ...said.childNodes);
    node.ariaBusy = "false";
    badge.dataset.advice = advice.final ? "final" : "quick";
    badge.classList.toggle("busy", !advice.final);
    const namesGuesses = reveal === "guess" || reveal === "all";
    fill(badge, namesGuesses && standing(advice));
    const showAll = () => {
      allWords = !allWords;
      show(advice, reveal, above, below);
    };
    const playing = advice.state === "playing";
    fill(
      details,
      playing && reveal !== "count" && warning(advice),
      above,
      ...(playing && namesGuesses ? suggestions(advice, onPick) : []),
      below,
      ...(advice.state !== "won" && reveal === "all" ? likelyWords(advice, allWords, showAll) : []),
    );
  }

  return {
    node,
    show,
    /** Dims what is shown, and takes its markers off, until the next `show`. */
    wait() {
      allWords = false;
      node.ariaBusy = "true";
      delete badge.dataset.advice;
      if (!status.textContent) fill(status, "Thinking…");
    },
    /** @param {string} message In place of any advice. */
    say(message) {
      node.ariaBusy = "false";
      delete badge.dataset.advice;
      badge.classList.remove("busy");
      fill(status, message);
      fill(badge);
      fill(details);
    },
  };
}

/** @param {Advice} advice */
function summary({ state, candidates, rarer }) {
  const count = element("b", { "data-candidates": candidates }, String(candidates));
  if (state === "won") {
    return [element("span", { class: "unseen" }, count, " word left. "), element("b", { class: "cheer" }, "Solved!")];
  }
  const kind = rarer ? " likely" : "";
  const ending = { lost: ", and no guesses.", stuck: ". Check the letters and colours.", playing: "" };
  return [count, `${kind} ${candidates === 1 ? "word" : "words"} left${ending[state]}`];
}

/** @param {Advice} advice */
function standing({ state, final, proven, searched }) {
  if (state !== "playing") return "";
  if (!final) return "Quick advice; searching…";
  return proven ? "✓ Proven best" : searched ? "Best found" : "Ranked, not searched";
}

/** @param {Advice} advice */
function warning({ safety, guessesLeft, familiar }) {
  const text = `No play ${familiar ? "of familiar words " : ""}is sure to win with ${counted(guessesLeft, "guess")} left.`;
  return safety === "at risk" && element("p", { class: "problem", "data-at-risk": true }, text);
}

/**
 * @param {Advice} advice
 * @param {(word: string) => unknown} onPick
 */
function suggestions(advice, onPick) {
  const [best, ...others] = advice.suggestions.map((suggestion, rank) => {
    const click = () => onPick(suggestion.word);
    const attributes = {
      id: `pick-${suggestion.word}`,
      "data-suggestion": suggestion.word,
      class: rank ? false : "best",
      click,
    };
    const why = rank ? outlook(suggestion, advice) : reason(suggestion, advice);
    const chance =
      rank > 0 &&
      suggestion.chance > 0 &&
      element(
        "span",
        { class: "chance" },
        percent(suggestion.chance),
        element("span", { class: "unseen" }, " to win now, "),
      );
    return element("button", attributes, word(suggestion.word), " ", chance, element("small", {}, why));
  });
  if (!others.length) return [best];
  const couldWin = advice.suggestions.slice(1).some(({ chance }) => chance > 0);
  const key = couldWin && element("small", { "aria-hidden": "true" }, "% to win now");
  return [
    best,
    element("div", { class: "headline" }, element("h2", { class: "label" }, "Also good"), key),
    element("div", { class: "others" }, ...others),
  ];
}

/**
 * @param {Suggestion} suggestion
 * @param {Advice} advice
 */
function reason({ word, expected, exact }, { reason, candidates, rarer, safety }) {
  const said = [reason.replace(new RegExp(`^${capitals(word)} `), "It ")];
  if (candidates === 1 && rarer) said.push(`${counted(rarer, "rarer word")} ${rarer > 1 ? "fit" : "fits"} too.`);
  if (candidates > 2 && expected && safety !== "at risk") {
    said.push(`Expect ${expected.toFixed(1)} guesses${exact ? "" : " or fewer"} from here.`);
  }
  return said.join(" ");
}

/**
 * @param {Suggestion} suggestion
 * @param {Advice} advice
 */
function outlook({ meanLeft, expected, exact }, { safety, guessesLeft }) {
  if (guessesLeft === 1) return "";
  return expected && safety !== "at risk"
    ? `${exact ? "" : "~"}${expected.toFixed(2)} guesses`
    : `leaves about ${roughly(meanLeft)}`;
}

/**
 * @param {Advice} advice
 * @param {boolean} all
 * @param {() => unknown} onMore
 */
function likelyWords({ candidates, words, chances, tier, alsoPossible }, all, onMore) {
  if (!tier) return [];
  const uneven = chances[0] !== chances.at(-1) || (candidates > words.length && chances[0] * candidates > 1.001);
  const chips = words
    .slice(0, all ? undefined : WORDS_AT_FIRST)
    .map((each, rank) =>
      element("li", {}, word(each), uneven && " ", uneven && element("small", {}, percent(chances[rank]))),
    );
  const more = words.length < candidates ? `Show the first ${words.length}` : `Show all ${candidates}`;
  const evenly = candidates > 1 && !uneven ? `, each ${percent(chances[0])}` : "";
  return [
    element("h2", { class: "label" }, uneven ? "Likeliest words" : `Words left${evenly}`),
    TIER_NOTES[tier] && element("p", { class: "tip" }, TIER_NOTES[tier]),
    element("ul", { id: "words", class: "chips", "aria-label": "The words left" }, ...chips),
    candidates > WORDS_AT_FIRST &&
      element("button", { id: "more-words", class: "quiet", click: onMore }, all ? "Show fewer" : more),
    alsoPossible.length > 0 && element("p", { class: "tip" }, `Less likely, but possible: ${someOf(alsoPossible)}.`),
  ];
}

/** @param {string[]} words */
function someOf(words) {
  const hidden = words.length - WORDS_AT_FIRST;
  return listed([...words.slice(0, WORDS_AT_FIRST).map(capitals), ...(hidden > 0 ? [`${hidden} more`] : [])]);
}

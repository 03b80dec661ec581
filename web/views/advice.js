// The advice for a position, for the site, the popup and the panel.
import { counted, listed, percent, phrase, roughly, sentence } from "../solver/phrases.js";
import { capitals } from "../solver/words.js";
import { element, fill, form, labelled, problem, word, wordField } from "./dom.js";

const WORDS_AT_FIRST = 12;

/**
 * @typedef {import("../solver/advice.js").Advice} Advice
 * @typedef {import("../solver/advice.js").Suggestion} Suggestion
 * @typedef {import("./dom.js").Child} Child
 * @typedef {import("../solver/questions.js").Question} Question
 * @typedef {(question: Question | null, onAnswer?: (answer: any) => unknown, onError?: (message: string) => unknown) => void} Asker
 *   It has one question open: a new one drops the last, and null only drops it. Each better answer is passed on.
 * @typedef {{position: string, steps: number}} HintsTaken
 * @typedef {object} Options
 * @property {() => Asker} createAsker
 * @property {(word: string) => unknown} onPick Called with a suggestion that the player picks.
 * @property {(advice: Advice) => unknown} onAdvice
 * @property {(taken: HintsTaken) => unknown} onHint The owner saves them, and gives them back with each question.
 * @property {(advice: Advice) => Child} afterTheGame What to offer once it is won or lost.
 */

/** @param {Options} options */
export function createAdvice({ createAsker, onPick, onAdvice, onHint, afterTheGame }) {
  const [ask, askAboutWord] = [createAsker(), createAsker()];
  /** @type {Question | null} */
  let question = null;
  /** @type {Advice | null} */
  let advice = null;
  let hintsOnly = false;
  /** How many hints the player has asked for at this position. */
  let steps = 0;
  let allWords = false;

  const status = element("p", { role: "status" });
  const badge = element("span", { class: "badge" });
  const hints = element("ol", { class: "hints", "aria-live": "polite" });
  const [details, words] = [element("div", { class: "stack" }), element("div", { class: "stack" })];
  const ownWord = wordField({ required: true, enterkeyhint: "go" });
  const tried = element("div", { class: "stack", id: "tried", "aria-live": "polite" });
  const trying = form("inline", tryWord, labelled("What about my word?", ownWord), element("button", {}, "Try"));
  const headline = element("div", { class: "headline" }, status, badge);
  const node = element("div", { class: "advice stack" }, headline, hints, details, trying, tried, words);
  trying.hidden = true;

  function draw() {
    if (!advice) return;
    const { state, candidates } = advice;
    const [playing, begun] = [state === "playing", Boolean(question?.clues?.length)];
    const lastSteps = !playing
      ? ["Show the words left"]
      : candidates > 1
        ? ["Show the best guess", "Show the words left"]
        : ["Show the word"];
    // An opener gives nothing away.
    const hides = hintsOnly && begun && (playing || state === "lost");
    const labels = hides
      ? [...advice.hints.map((_, step) => (step ? "Another hint" : "Give me a hint")), ...lastSteps]
      : [];
    const named = playing && !hidesTheGuess();
    const all = begun && state !== "won" && steps >= labels.length;

    const said = element("p", {}, ...summary(advice));
    // A screen reader would say these again at each change.
    if (said.innerHTML !== status.innerHTML) fill(status, ...said.childNodes);
    const taken = hides && !named ? advice.hints.slice(0, steps) : [];
    if (hints.textContent !== taken.join("")) fill(hints, ...taken.map((hint) => element("li", {}, hint)));
    node.ariaBusy = "false";
    badge.dataset.advice = advice.final ? "final" : "quick";
    badge.classList.toggle("busy", !advice.final);
    fill(badge, named && standing(advice));
    fill(
      details,
      playing && warning(advice),
      ...(named ? suggestions(advice, onPick) : []),
      steps < labels.length &&
        element(
          "div",
          { class: "actions" },
          stepper("next-hint", labels[steps], steps + 1),
          steps < labels.length - 1 && stepper("all-hints", "Show all", Number.MAX_SAFE_INTEGER),
        ),
      (state === "won" || state === "lost") && afterTheGame(advice),
    );
    trying.hidden = !playing;
    const toggleWords = () => {
      allWords = !allWords;
      draw();
    };
    fill(words, ...(all ? likelyWords(advice, allWords, toggleWords) : []));
  }

  function hidesTheGuess() {
    return hintsOnly && Boolean(question?.clues?.length) && steps <= (advice?.hints.length ?? 0);
  }

  /** @type {(id: string, label: string, to: number) => HTMLElement} */
  function stepper(id, label, to) {
    const click = (/** @type {MouseEvent} */ event) => {
      onHint({ position: JSON.stringify(question?.clues), steps: to });
      const next = node.querySelector("#next-hint") ?? node.querySelector("button.best");
      if (!event.detail && next instanceof HTMLElement) next.focus({ preventScroll: true });
      next?.scrollIntoView({ block: "nearest", behavior: "smooth" });
    };
    return element("button", { id, class: id === "next-hint" && "primary", click }, label);
  }

  function tryWord() {
    askAboutWord(
      { ...question, kind: "try", words: [ownWord.value], mayName: !hidesTheGuess() },
      ({ sentences, final }) => fill(tried, element("p", { class: !final && "busy" }, sentences.join(" "))),
      (message) => fill(tried, problem(message)),
    );
  }

  /** Drops the questions, and dims what is shown until the next answer. */
  function stop() {
    [question, advice] = [null, null];
    ask(null);
    askAboutWord(null);
    fill(tried);
    node.ariaBusy = "true";
    delete badge.dataset.advice;
  }

  /** @param {string} message In place of any advice. */
  function say(message) {
    stop();
    node.ariaBusy = "false";
    badge.classList.remove("busy");
    trying.hidden = true;
    fill(status, message);
    for (const part of [badge, hints, details, words]) fill(part);
  }

  return {
    node,
    stop,
    say,
    /**
     * @param {Question} next
     * @param {boolean} hintsFirst
     * @param {HintsTaken | null} [taken]
     */
    ask(next, hintsFirst, taken) {
      steps = taken?.position === JSON.stringify(next.clues) ? taken.steps : 0;
      if (hintsFirst !== hintsOnly || JSON.stringify(next.clues) !== JSON.stringify(question?.clues)) {
        [hintsOnly, allWords, ownWord.value] = [hintsFirst, false, ""];
        askAboutWord(null);
        fill(tried);
      }
      if (JSON.stringify(next) === JSON.stringify(question)) return draw();
      stop();
      question = next;
      if (!status.textContent) fill(status, "Thinking…");
      const receive = (/** @type {Advice} */ answer) => {
        onAdvice((advice = answer));
        draw();
      };
      ask(next, receive, say);
    },
  };
}

/** @param {Advice} advice */
function summary({ state, candidates, rarer }) {
  const count = element("b", { "data-candidates": candidates }, String(candidates));
  if (state === "won") {
    return [
      candidates > 0 && element("span", { class: "unseen" }, count, " word left. "),
      element("b", { class: "cheer" }, "Solved!"),
    ];
  }
  const kind = rarer ? " likely" : "";
  const ending = { lost: ", and no guesses.", stuck: ". Check the letters and colours.", playing: "" };
  return [count, `${kind} ${candidates === 1 ? "word" : "words"} left${ending[state]}`];
}

/** @param {Advice} advice */
function standing({ final, proven, searched }) {
  if (!final) return "Quick advice; searching…";
  return proven ? "✓ Proven best" : searched ? "Best found" : "Ranked, not searched";
}

/** @param {Advice} advice */
function warning({ safety, guessesLeft, familiar }) {
  const text = phrase(`warning.at_risk.${familiar && guessesLeft > 1 ? "familiar" : "any"}`, {
    guesses: counted(guessesLeft, "guess"),
  });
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
function likelyWords({ candidates, words, allWords, chances, tier, alsoPossible }, all, onMore) {
  if (!tier) return [];
  const uneven = chances[0] !== chances.at(-1) || (!allWords && chances[0] * candidates > 1.001);
  const chips = words
    .slice(0, all ? undefined : WORDS_AT_FIRST)
    .map((each, rank) =>
      element("li", {}, word(each), uneven && " ", uneven && element("small", {}, percent(chances[rank]))),
    );
  const more = allWords ? `Show all ${candidates}` : `Show the first ${words.length}`;
  const unnamed = allWords && (all || words.length <= WORDS_AT_FIRST) ? candidates - words.length : 0;
  const evenly = candidates > 1 && !uneven ? `, each ${percent(chances[0])}` : "";
  return [
    element("h2", { class: "label" }, uneven ? "Likeliest words" : `Words left${evenly}`),
    tier !== "answer" && element("p", { class: "tip" }, phrase(`warning.${tier}`)),
    element("ul", { id: "words", class: "chips", "aria-label": "The words left" }, ...chips),
    unnamed > 0 && element("p", { class: "tip" }, `And ${counted(unnamed, "offensive word")}.`),
    words.length > WORDS_AT_FIRST &&
      element("button", { id: "more-words", class: "quiet", click: onMore }, all ? "Show fewer" : more),
    alsoPossible.length > 0 &&
      element("p", { class: "tip" }, sentence("advice.also_possible", { words: someOf(alsoPossible) })),
  ];
}

/** @param {string[]} words */
function someOf(words) {
  const hidden = words.length - WORDS_AT_FIRST;
  return listed([...words.slice(0, WORDS_AT_FIRST).map(capitals), ...(hidden > 0 ? [`${hidden} more`] : [])]);
}

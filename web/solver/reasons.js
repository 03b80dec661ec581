// Advice in a player's words: why a guess is good, and how the player's own word would do.
import { compare } from "./comparison.js";
import { inWords, lastUsed } from "./past.js";
import { split } from "./patterns.js";
import { fixed, listed, percent, phrase } from "./phrases.js";
import { hardModeBreach } from "./rules.js";
import { capitals, scored } from "./words.js";

/** The least chance that a letter is in the word, and that it is not. */
const WORTH_NAMING = 0.1;
/** Less than this is given away where the figure would round to 0.0. */
export const SLIGHT = 0.05;

/** @typedef {import("./position.js").Position} Position */

/**
 * What the guess does for the player.
 * @param {Position} position
 * @param {number} guess
 */
export function reasonFor(position, guess) {
  const { list, candidates, guessesLeft, fitting } = position;
  const chance = position.chanceOf(guess);
  const about = { word: capitals(list.words[guess]), chance: percent(chance) };
  if (chance && candidates.length === 1) return phrase("reason.only", about);
  if (chance && guessesLeft === 1) return phrase("reason.last", about);
  const possible = list.tiers[guess] < 2 && fitting.includes(guess);
  const opening = phrase(`reason.${chance ? "could_win" : possible ? "unlikely" : "cannot_win"}`, about);
  const others = candidates.filter((word) => word !== guess);
  if (others.length === 1) {
    const other = list.words[others[0]];
    const kind = list.offensive.has(other) ? "one_unnamed" : "one_other";
    return `${opening} ${phrase(`reason.${kind}`, { other: capitals(other) })}`;
  }
  const groups = [...split(list, guess, others).values()];
  let effect = phrase(chance ? "reason.others_apart" : "reason.all_apart", { count: others.length });
  if (groups.length < others.length) {
    const sum = groups.reduce((total, group) => total + group.length * list.weightOf(group), 0);
    const usual = Number(fixed(sum / list.weightOf(others)));
    const worst = Math.max(...groups.map((group) => group.length));
    effect = phrase(usual < worst ? "reason.cuts" : "reason.at_most", { count: candidates.length, usual, worst });
  }
  const letters = listed(openLetters(position, guess).map(capitals));
  return letters
    ? `${opening} ${phrase("reason.tests", { letters, effect: effect.replace(/^it /, "") })}`
    : `${opening} ${effect[0].toUpperCase()}${effect.slice(1)}.`;
}

/**
 * A sentence to add, if advice in familiar words names an unfamiliar one.
 * @param {Position} position
 * @param {number} guess
 */
export function excuse(position, guess) {
  const { list } = position;
  if (list.probes[guess] || list.offensive.has(list.words[guess])) return "";
  const kind = position.isObscure(guess) ? "obscure_safe" : "obscure_likeliest";
  return ` ${phrase(`reason.${kind}`, { word: capitals(list.words[guess]) })}`;
}

/**
 * The guess's letters that may well be in the word, and may well not.
 * @param {Position} position
 * @param {number} guess
 */
export function openLetters({ list, candidates, weight }, guess) {
  return [...new Set(scored(list.words[guess]))].filter((letter) => {
    const holding = list.weightOf(candidates.filter((word) => scored(list.words[word]).includes(letter)));
    return Math.min(holding, weight - holding) / weight >= WORTH_NAMING;
  });
}

/**
 * Why the game would refuse this guess. Its colours count all the same.
 * @param {import("./list.js").WordList} list
 * @param {string} guess
 * @param {import("./rules.js").Clue[]} earlier
 * @param {boolean} hard
 */
export function guessRemarks(list, guess, earlier, hard) {
  const [word, letters] = [capitals(guess), [...guess]];
  const said = [];
  if (!list.has(guess)) {
    const meant = letters
      .slice(1)
      .map((letter, place) => letters.toSpliced(place, 2, letter, letters[place]).join(""))
      .find((swapped) => list.has(swapped) && !list.offensive.has(swapped));
    said.push(meant ? phrase("guess.misspelt", { word, meant: capitals(meant) }) : phrase("guess.unknown", { word }));
  }
  const breach = hard && hardModeBreach(guess, earlier);
  return breach ? [...said, phrase("guess.forbidden", { mode: "Hard mode", word, breach })] : said;
}

/**
 * How a word of the player's own would do as the next guess. What it gives away comes last.
 * @param {Position} position It must have a candidate.
 * @param {number} guess
 * @param {import("./past.js").Past | null} past
 * @param {string} day
 * @param {boolean} mayName Whether the player wants to know the best guess.
 * @returns {import("./jobs.js").Job<{sentences: string[], final: boolean}>}
 */
export function* tryWord(position, guess, past, day, mayName) {
  const { list, clues, rules, fitting } = position;
  const [word, chance] = [list.words[guess], position.chanceOf(guess)];
  const kind = chance ? "likely" : fitting.includes(guess) ? "unlikely" : "no_fit";
  const used = past && lastUsed(past, word, day);
  const sentences = [
    ...guessRemarks(list, word, clues, rules.hard),
    phrase(`tried.${kind}`, { word: capitals(word), chance: percent(chance) }),
    ...(used ? [phrase("tried.last_used", { day: inWords(used) })] : []),
  ];
  yield { sentences, final: false };
  const { best, givenAway } = yield* compare(position, guess);
  const values = { best: mayName ? capitals(list.words[best.guess]) : "the best guess", margin: fixed(givenAway, 1) };
  const cost = phrase(`tried.${!givenAway ? "best" : givenAway < SLIGHT ? "slight" : "margin"}`, values);
  const withheld = !list.probes[guess] && !givenAway && guess !== best.guess ? [phrase("tried.obscure")] : [];
  yield { sentences: [...sentences, cost, ...withheld], final: true };
}

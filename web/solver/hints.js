// Nudges that stop short of naming a word.
import { deduce } from "./knowledge.js";
import { listed, percent, phrase } from "./phrases.js";
import { openLetters } from "./reasons.js";
import { capitals, ordinal, scored } from "./words.js";

/** A letter that is less likely than this would lead the player astray. */
const WORTH_A_HINT = 1 / 3;

/**
 * Each gives away more than the last.
 * @param {import("./position.js").Position} position
 * @param {number | null} best The best guess, once it is known.
 */
export function hints(position, best) {
  const { list, clues, candidates, weight, lowerLayers } = position;
  const { greens, least } = deduce(clues, list.length);
  const lettersOf = (/** @type {number} */ word) => [...scored(list.words[word])];
  const likeliest = lettersOf(list.byWeight(candidates)[0]);
  const open = [...likeliest.keys()].filter((place) => !greens[place].size);
  const distinct = [...new Set(likeliest)];
  const unfound = distinct.filter((letter) => !least.has(letter)).length;
  const shape = phrase(candidates.length > 1 || lowerLayers.length ? "hint.likeliest_shape" : "hint.shape", {
    unfound: ["no letter", "one letter"][unfound] ?? `${unfound} letters`,
    repeats: distinct.length < likeliest.length ? "a" : "no",
  });
  if (candidates.length === 1) {
    // With one place open, its letter would be the whole answer.
    return open.length > 1
      ? [shape, phrase("hint.place", { place: ordinal(open[0]), letter: capitals(likeliest[open[0]]) })]
      : [shape];
  }

  // Letters that only one word holds would name that word.
  const holding = (/** @type {string[]} */ letters) =>
    candidates.filter((word) => letters.every((letter) => scored(list.words[word]).includes(letter)));
  const [common] = [...new Set(candidates.flatMap(lettersOf))]
    .filter((letter) => !least.has(letter))
    .map((letter) => ({ name: capitals(letter), words: holding([letter]) }))
    .filter(({ words }) => words.length > 1)
    .map(({ name, words }) => ({ name, chance: list.weightOf(words) / weight }))
    .sort((a, b) => b.chance - a.chance);
  const first =
    common?.chance >= WORTH_A_HINT
      ? phrase(common.chance === 1 ? "hint.sure_letter" : "hint.letter", {
          letter: common.name,
          chance: percent(common.chance),
        })
      : shape;
  if (best === null) return [first, "Still searching for the best guess…"];

  const fits = position.isCandidate.has(best);
  const tested = openLetters(position, best).sort();
  const named = tested.slice(0, 2);
  while (fits && named.length && holding(named).length < 2) named.pop();
  const kind = phrase(fits ? "hint.fits" : "hint.probe");
  const tests = phrase(named.length < tested.length ? "hint.tests_more" : "hint.tests", {
    letters: listed(named.map(capitals)),
  });
  return [first, named.length ? `${kind} ${tests}` : kind];
}

// Families of words that differ in one place, such as _ATCH.
import { splitMeasures } from "./measures.js";
import { figure } from "./phrases.js";
import { PlayerError, isWord, normalize, scored } from "./words.js";

const BLANK = "_";
const FAMILIES_SHOWN = 12;
const MAX_FAMILY = 300;

/**
 * @typedef {import("./list.js").WordList} WordList
 * @typedef {{pattern: string, size: number, words: string[], rarer: string[], probe: string | null, groups: number}} Family
 * @typedef {{family: Family | null, largest: {pattern: string, size: number}[]}} TrapReport
 */

/**
 * @param {string} word
 * @returns {string[]} The word with a blank in each place in turn.
 */
export function blanked(word) {
  const letters = [...scored(word)];
  return letters.map((_, place) => letters.with(place, BLANK).join(""));
}

/**
 * @param {WordList} list
 * @param {Iterable<number>} words
 * @returns {Map<string, number[]>} The words that fit each pattern with one blank.
 */
export function families(list, words) {
  const found = new Map();
  for (const word of words) {
    for (const pattern of blanked(list.words[word])) {
      if (!found.get(pattern)?.push(word)) found.set(pattern, [word]);
    }
  }
  return found;
}

/**
 * @param {WordList} list
 * @param {string} [text] A pattern with blanks, or a word, which stands for its largest family.
 * @returns {import("./jobs.js").Job<TrapReport>}
 */
export function* traps(list, text) {
  const known = families(list, list.layered([...list.words.keys()])[0]);
  const size = (/** @type {string} */ pattern) => known.get(pattern)?.length ?? 0;
  const bySize = (/** @type {string[]} */ patterns) => patterns.sort().sort((a, b) => size(b) - size(a));
  const largest = bySize([...known.keys()].filter((pattern) => size(pattern) > 1))
    .slice(0, FAMILIES_SHOWN)
    .map((pattern) => ({ pattern, size: size(pattern) }));
  if (!text) return yield { family: null, largest };

  const typed = scored(normalize(text)).replace(/[.?*-]/g, BLANK);
  if ([...typed].length !== list.length || !isWord(typed.replaceAll(BLANK, "a"))) {
    throw new PlayerError(`Give ${list.length} letters, with _ for any that are blank.`);
  }
  const pattern = typed.includes(BLANK) ? typed : bySize(blanked(typed))[0];
  const fits = new RegExp(`^${pattern.replaceAll(BLANK, ".")}$`, "u");
  const [words = [], ...rarer] = list.layered(
    [...list.words.keys()].filter((word) => fits.test(scored(list.words[word]))),
  );
  if (words.length > MAX_FAMILY) throw new PlayerError(`${figure(words.length)} words fit that. Give more letters.`);
  const probes = [...list.words.keys()].filter((word) => list.probes[word] && !list.offensive.has(list.words[word]));
  const { groups } = yield* splitMeasures(list, probes, words);
  const merit = (/** @type {number} */ i) => 6 * groups[i] - 3 * list.oddity[probes[i]] - list.tiers[probes[i]];
  const best = probes.reduce((chosen, _, i) => (merit(i) > merit(chosen) ? i : chosen), 0);
  const probe = words.length > 2 && groups[best] > 2 ? list.words[probes[best]] : null;
  const family = {
    pattern,
    size: words.length,
    words: list.nameable(list.spell(words), [typed]),
    rarer: list.spell(rarer.flat().slice(0, MAX_FAMILY)).filter((word) => word === typed || !list.offensive.has(word)),
    probe,
    groups: groups[best],
  };
  yield { family, largest };
}

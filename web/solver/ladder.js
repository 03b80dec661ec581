// Shortest word ladders.
import { OFFENSIVE, TIERS } from "./list.js";
import { blanked, families } from "./traps.js";

/**
 * Of equal ladders, the one whose tiers add up to least; of those, the alphabetically first.
 * No word between the ends is offensive.
 * @param {import("./list.js").WordList} list
 * @param {number} start
 * @param {number} end
 * @param {import("./list.js").Tier} tier The lowest that a word between the ends may have.
 * @returns {string[]} Both ends included; empty if there is no ladder.
 */
export function ladder(list, start, end, tier = "guess") {
  const allowed = [...list.words.keys()].filter(
    (word) => (list.tiers[word] <= TIERS.indexOf(tier) && list.oddity[word] !== OFFENSIVE) || word === start,
  );
  const known = families(list, allowed);
  /** @type {Map<number, {tiers: number, next: number}>} The best way from each word to the end. */
  const ways = new Map([[end, { tiers: 0, next: end }]]);
  for (let reached = [end]; reached.length && !ways.has(start);) {
    /** @type {typeof ways} */
    const further = new Map();
    reached.sort((a, b) => (ways.get(a)?.tiers ?? 0) - (ways.get(b)?.tiers ?? 0) || a - b);
    for (const next of reached) {
      for (const word of blanked(list.words[next]).flatMap((pattern) => known.get(pattern) ?? [])) {
        if (!ways.has(word) && !further.has(word))
          further.set(word, { tiers: (ways.get(next)?.tiers ?? 0) + list.tiers[word], next });
      }
    }
    further.forEach((way, word) => ways.set(word, way));
    reached = [...further.keys()];
  }
  const words = ways.has(start) ? [start] : [];
  for (let word = start; words.length && word !== end; words.push(word)) word = ways.get(word)?.next ?? end;
  return list.spell(words);
}

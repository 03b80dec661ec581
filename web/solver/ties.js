// Choosing among guesses that are equally good for the candidates.
import { splitMeasures } from "./measures.js";

/**
 * The `top` cheapest. Ties go to a familiar word; then to the guess that best separates the lower layers,
 * in case the answer is among them; then to a candidate; then alphabetically.
 * @template {{guess: number, total: number}} Cost
 * @param {import("./position.js").Position} position
 * @param {Cost[]} costs
 * @param {number} top
 * @returns {import("./jobs.js").Work<Cost[]>}
 */
export function* bestFirst({ list, candidates, lowerLayers, isCandidate }, costs, top) {
  const cut = Float64Array.from(costs, ({ total }) => total).sort()[Math.min(top, costs.length) - 1];
  const close = costs.filter(({ total }) => total <= cut);
  if (close.length < 2) return close;
  const tied = close.map(({ guess }) => guess);
  /** @type {ArrayLike<number>[]} */
  const keys = [close.map(({ total }) => total), tied.map((guess) => list.oddity[guess])];
  if (lowerLayers.length) {
    const amongCandidates = (yield* splitMeasures(list, tied, candidates)).squares;
    for (const depth of lowerLayers.keys()) {
      const { squares } = yield* splitMeasures(list, tied, candidates.concat(...lowerLayers.slice(0, depth + 1)));
      keys.push(squares.map((all, i) => all - amongCandidates[i]));
    }
  }
  keys.push(
    tied.map((guess) => -isCandidate.has(guess)),
    tied,
  );
  /** @type {(a: number, b: number) => number} */
  const compare = (a, b) => {
    const key = keys.find((each) => each[a] !== each[b]);
    return key ? key[a] - key[b] : 0;
  };
  return [...close.keys()]
    .sort(compare)
    .slice(0, top)
    .map((i) => close[i]);
}

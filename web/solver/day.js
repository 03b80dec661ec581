// How likely each word is to be the Times's answer on a day, fitted to the days before it.
// past/model.py explains the method.
import { puzzleNumber } from "./past.js";

const RATE_DAYS = 1_000_000;

/**
 * @typedef {object} Model
 * @property {string} classes A character for each word: its class until it is used, or - if it has no weight.
 * @property {number[]} rates Where the fit starts. The last three classes are for used words: early, later and twice.
 * @property {number} halfLifeDays
 * @property {number} priorAnswers
 * @property {number} earlyPuzzles
 * @property {import("./list.js").ListData["openers"]} openers
 * @property {import("./list.js").ListData["openers"]} commonOpeners Those for the odds of a review.
 */

/** The model, taken through the days one at a time. */
class Fit {
  /**
   * @param {Model} model
   * @param {string[]} words
   */
  constructor(model, words) {
    const zeros = () => model.rates.map(() => 0);
    this.model = model;
    this.rates = model.rates;
    this.early = model.rates.length - 3;
    this.sizes = zeros();
    this.drawn = zeros();
    this.offered = zeros();
    /** For each class, the share of its words that days which are not stored have used. */
    this.goneEarly = zeros();
    this.goneLater = zeros();
    /** @type {Map<string, number>} */
    this.classOf = new Map();
    words.forEach((word, i) => model.classes[i] === "-" || this.move(word, parseInt(model.classes[i], 36)));
  }

  /** @type {(word: string, kind: number) => void} */
  move(word, kind) {
    const old = this.classOf.get(word);
    if (old !== undefined) this.sizes[old]--;
    this.sizes[kind]++;
    this.classOf.set(word, kind);
  }

  /** @type {(word: string, early: boolean) => void} */
  use(word, early) {
    this.move(word, this.early + ((this.classOf.get(word) ?? -1) >= this.early ? 2 : early ? 0 : 1));
  }

  /** @type {(words: string[], early: boolean) => void} */
  knownDay(words, early) {
    const { drawn, offered, model } = this;
    const [fade, prior] = [0.5 ** (1 / model.halfLifeDays), model.priorAnswers];
    this.rates = model.rates.map((start, kind) => {
      drawn[kind] = drawn[kind] * fade + words.filter((word) => this.classOf.get(word) === kind).length;
      offered[kind] = offered[kind] * fade + this.sizes[kind] * this.left(kind);
      return (drawn[kind] + prior) / (offered[kind] / RATE_DAYS + prior / start);
    });
    for (const word of words) this.use(word, early);
  }

  /**
   * Some word was used, so each unused one may be gone, by its chance on that day.
   * @param {boolean} early
   */
  missingDay(early) {
    const total = this.sizes.reduce((sum, size, kind) => sum + size * this.weight(kind), 0);
    const gone = early ? this.goneEarly : this.goneLater;
    for (let kind = 0; kind < this.early; kind++) gone[kind] += (this.left(kind) * this.rates[kind]) / total;
  }

  /** @param {number} kind */
  weight(kind) {
    const { rates, early } = this;
    return (
      this.left(kind) * rates[kind] + this.goneEarly[kind] * rates[early] + this.goneLater[kind] * rates[early + 1]
    );
  }

  /** @param {number} kind */
  left(kind) {
    return 1 - this.goneEarly[kind] - this.goneLater[kind];
  }
}

/**
 * The list weighed for a day, from the days before it alone, and kept to familiar words.
 * @param {import("./list.js").ListData} data
 * @param {Model} model
 * @param {import("./past.js").Past} past
 * @param {string} date
 * @returns {import("./list.js").ListData}
 */
export function datedList(data, model, { days, undated }, date) {
  const fit = new Fit(model, data.words);
  const wordsOf = new Map(Object.entries(days).map(([day, words]) => [puzzleNumber(day), words.split(" ")]));
  const dated = new Set([...wordsOf.values()].flat());
  const longAgo = undated.filter((word) => !dated.has(word));
  for (const word of longAgo) fit.use(word, false);
  // Undated words stand for the first days that are missing.
  for (let number = 0, end = puzzleNumber(date), accountedFor = longAgo.length; number < end; number++) {
    const [words, early] = [wordsOf.get(number), number < model.earlyPuzzles];
    if (words) fit.knownDay(words, early);
    else if (accountedFor) accountedFor--;
    else fit.missingDay(early);
  }
  const weightOf = model.rates.map((_, kind) => Math.max(1, Math.round(fit.weight(kind))));
  const weighed = data.words.filter((word) => fit.classOf.has(word));
  const weights = Object.fromEntries(weighed.map((word) => [word, weightOf[fit.classOf.get(word) ?? 0]]));
  return { ...data, weights, probes: familiarProbes(data), trees: {}, openers: model.openers };
}

/**
 * The odds that a player could have. Nobody remembers which words the Times has used, so all common words count alike.
 * @param {import("./list.js").ListData} data
 * @param {Model} model
 * @returns {import("./list.js").ListData}
 */
export function commonList(data, model) {
  const everyday = new Set(data.everyday);
  const common = [...data.tiers.answer, ...data.tiers.plausible.filter((word) => everyday.has(word))];
  const weights = Object.fromEntries(common.map((word) => [word, 1]));
  return { ...data, weights, probes: familiarProbes(data), trees: {}, openers: model.commonOpeners };
}

/** @param {import("./list.js").ListData} data */
function familiarProbes({ tiers, everyday, offensive }) {
  const unwanted = new Set(offensive);
  return [...tiers.answer, ...everyday].filter((word) => !unwanted.has(word));
}

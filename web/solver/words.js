// What counts as a word, and how the list's language writes it.
// A page or a worker serves one list, so it has one spelling.

/** A fault in what the player gave, with a message meant for them. */
export class PlayerError extends Error {}

/**
 * @typedef {object} Spelling
 * @property {string} language Its code, or empty if it is not known.
 * @property {"ltr" | "rtl"} direction
 * @property {boolean} foldAccents
 * @property {string} keep The letters that keep their accents when the others lose them.
 */

/** @type {Record<string, string>} Letters that change shape at the end of a word. */
const FINAL_FORMS = { ς: "σ", ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" };
/** @type {Record<string, string>} Unicode doesn't decompose these. */
const WITHOUT_STROKE = { ø: "o", ł: "l", đ: "d", ħ: "h", ı: "i" };
const ACCENTS = /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0655\u0670]/g;

/** @type {Spelling} */
let spelling = { language: "", direction: "ltr", foldAccents: false, keep: "" };
const hasDotlessI = () => /^(tr|az)(-|$)/.test(spelling.language);

/** @param {Spelling} given */
export function useSpelling(given) {
  spelling = given;
}

/** The attributes of an element that holds the list's words. */
export function language() {
  return { lang: spelling.language, dir: spelling.direction };
}

/**
 * Small letters, one character each, with the accents that count.
 * @param {string} text
 */
export function normalize(text) {
  const composed = text.normalize().replaceAll("İ", "i");
  const small = (hasDotlessI() ? composed.replaceAll("I", "ı") : composed).toLowerCase().normalize();
  return spelling.foldAccents ? small.replace(/./gu, folded) : small;
}

/** @param {string} letter */
function folded(letter) {
  if (spelling.keep.includes(letter)) return letter;
  const bare = letter.normalize("NFD").replace(ACCENTS, "").normalize();
  return WITHOUT_STROKE[bare] ?? bare;
}

/**
 * The letters that are compared: final forms count as ordinary ones.
 * @param {string} text
 */
export function scored(text) {
  return text.replace(/[ςךםןףץ]/g, (letter) => FINAL_FORMS[letter]);
}

/** @param {string} text */
export function isWord(text) {
  return /^\p{L}[\p{L}\p{M}]*$/u.test(text);
}

/**
 * The word that a player typed, or an error that says why it isn't one.
 * @param {string} text
 * @param {number} length
 */
export function asWord(text, length) {
  const word = normalize(text.trim());
  const [letters, quoted] = [[...word].length, `“${text.slice(0, 30)}”`];
  if (word && !isWord(word)) throw new PlayerError(`${quoted} is not a word: use letters only.`);
  if (letters !== length) throw new PlayerError(`A word has ${length} letters, and ${quoted} has ${letters}.`);
  return word;
}

/**
 * Capitals for display, which can be typed back and never change the length.
 * @param {string} word
 */
export function capitals(word) {
  /** @type {Record<string, string>} */
  const own = { ß: "ẞ", ς: "Σ", ...(hasDotlessI() && { i: "İ", ı: "I" }) };
  return word.replace(/./gu, (c) => own[c] ?? (c.toUpperCase().toLowerCase() === c ? c.toUpperCase() : c));
}

/** @param {number} place Counted from 0. */
export function ordinal(place) {
  return ["1st", "2nd", "3rd"][place] ?? `${place + 1}th`;
}

/**
 * @param {number} count
 * @param {string} letter
 */
export function copies(count, letter) {
  return `${["no", "one", "two", "three"][count] ?? count} ${capitals(letter)}${count > 1 ? "'s" : ""}`;
}

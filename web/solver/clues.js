// Reading rows as people type them.
import { PlayerError, asWord } from "./words.js";

/**
 * Words, each with its colours or without: `crane=bygbb, moist bbybb float`.
 * @param {string} text
 * @param {Pick<import("./list.js").About, "length" | "colours">} about
 * @returns {import("./rules.js").Clue[]} The pattern is empty where none was given.
 */
export function readRows(text, { length, colours }) {
  /** @param {string} signs */
  function asPattern(signs) {
    const pattern = [...signs.replaceAll("\uFE0F", "")].map((sign) => colours[sign]);
    return pattern.length === length && pattern.every(Boolean) ? pattern.join("") : "";
  }
  /** @type {import("./rules.js").Clue[]} */
  const rows = [];
  for (const part of text
    .trim()
    .replace(/\s*[=:]\s*/g, "=")
    .split(/[\s,;]+/)
    .filter(Boolean)) {
    const [typed, ...rest] = part.split("=");
    const last = rows.at(-1);
    if (rest.length) {
      const [guess, pattern] = [asWord(typed, length), asPattern(rest.join("="))];
      if (!pattern)
        throw new PlayerError(`After ${typed}= come ${length} colours: g for green, y for yellow, b for grey.`);
      rows.push({ guess, pattern });
    } else if (last && !last.pattern && asPattern(typed)) {
      last.pattern = asPattern(typed);
    } else {
      rows.push({ guess: asWord(typed, length), pattern: "" });
    }
  }
  if (!rows.length) throw new PlayerError(`Type a word of ${length} letters first.`);
  return rows;
}

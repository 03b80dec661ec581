// The sentences of data/phrases.json, and numbers and lists as a player would say them.

/** @type {Record<string, string>} */
let phrases = {};

/** @param {Record<string, string>} given */
export function usePhrases(given) {
  phrases = given;
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} values
 */
export function phrase(name, values = {}) {
  return phrases[name].replace(/\{(\w+)\}/g, (_, key) => {
    const value = values[key];
    return typeof value === "number" ? figure(value) : value;
  });
}

/**
 * A phrase that the terminal uses as a clause, with a capital and a full stop.
 * @param {string} name
 * @param {Record<string, string | number>} values
 */
export function sentence(name, values) {
  const clause = phrase(name, values);
  return `${clause[0].toUpperCase()}${clause.slice(1)}.`;
}

/**
 * The phrase `scale.N` with the highest N that the value reaches.
 * @param {string} scale
 * @param {number} value
 */
export function onScale(scale, value) {
  const steps = Object.keys(phrases).flatMap((name) => (name.startsWith(`${scale}.`) ? [+name.split(".")[1]] : []));
  return phrase(`${scale}.${Math.max(...steps.filter((step) => step <= value))}`);
}

/** @param {number} count */
export function figure(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/**
 * An exact half goes to the even digit, as in Python.
 * @param {number} value
 */
export function fixed(value, digits = 0) {
  const isHalf = (value * 2 ** (digits + 1)) % 2 === 1;
  return (isHalf ? (2 * Math.round((value * 10 ** digits) / 2)) / 10 ** digits : value).toFixed(digits);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${figure(count)} ${noun}${count === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;
}

/**
 * Never rounded to impossible or to certain.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  return chance < 1 && chance > 0.99 ? ">99%" : `${fixed(100 * chance, chance < 0.0995 ? 1 : 0)}%`;
}

/** @param {number} mean */
export function roughly(mean) {
  return mean < 10 ? String(Number(mean.toFixed(1))) : figure(Math.round(mean));
}

/** @param {string[]} items */
export function listed(items) {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
}

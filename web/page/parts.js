// Pieces that several screens use.
import { element } from "../views/dom.js";

/**
 * @param {string} title
 * @param {...import("../views/dom.js").Child} beside
 */
export function heading(title, ...beside) {
  return element("header", {}, element("h1", { tabindex: -1 }, title), ...beside);
}

/** @param {...import("../views/dom.js").Child} children */
export function card(...children) {
  return element("section", { class: "card stack" }, ...children);
}

/**
 * One choice among a few, side by side.
 * @template Value
 * @param {string} label
 * @param {Record<string, Value>} named
 * @param {(value: Value) => unknown} onChange
 */
export function choice(label, named, onChange) {
  const options = Object.entries(named);
  const inputs = options.map(([, value]) =>
    element("input", { type: "radio", name: label, change: () => onChange(value) }),
  );
  const labels = options.map(([text], i) => element("label", {}, inputs[i], element("span", {}, text)));
  return {
    node: element("div", { class: "choice", role: "radiogroup", "aria-label": label }, ...labels),
    /** @param {Value} value */
    set: (value) => inputs.forEach((input, i) => (input.checked = options[i][1] === value)),
  };
}

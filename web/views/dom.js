// Building the page. Words only ever go in as text.
import { capitals, language } from "../solver/words.js";

const DOUBLE_TAP = { milliseconds: 350, pixels: 30 };

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | ((event: any) => unknown)>} attributes
 *   A function listens for that event. False leaves the attribute out.
 * @param {...Child} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value !== false) made.setAttribute(name, value === true ? "" : String(value));
  }
  fill(made, ...children);
  return made;
}

/**
 * Replace an element's children. The focus moves to the new element with the same id.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const focused = parent.querySelector(":focus")?.id;
  parent.replaceChildren(...children.flatMap((child) => (typeof child === "string" ? isolated(child) : child || [])));
  const heir = focused && parent.querySelector(`#${CSS.escape(focused)}`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * Words of another script within English text carry their language, and keep their place in the sentence.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
function isolated(text) {
  if (!/[a-z]/.test(text)) return [text];
  const parts = text.split(/((?:[^\P{L}\p{Script=Latin}]\p{M}*)+)/u);
  return parts.map((part, i) => (i % 2 ? element("bdi", language(), part) : part));
}

/**
 * A word of the list, in its own language and direction.
 * @param {string} text
 */
export function word(text) {
  return element("bdi", { class: "word", ...language() }, capitals(text));
}

/** @param {string[]} words */
export function wordList(words) {
  return element("ul", { class: "chips" }, ...words.map((each) => element("li", {}, word(each))));
}

/**
 * @param {string} label
 * @param {(checked: boolean) => unknown} onChange
 * @param {string} [detail]
 */
export function toggle(label, onChange, detail) {
  const box = element("input", { type: "checkbox", change: (event) => onChange(event.target.checked) });
  const text = element("span", {}, label, detail && element("small", {}, detail));
  return { box, node: element("label", { class: "toggle" }, box, text) };
}

/** @param {string} message */
export function problem(message) {
  return element("p", { class: "problem" }, message);
}

/**
 * @param {string} kind Its class.
 * @param {() => unknown} onSubmit
 * @param {...Child} children
 */
export function form(kind, onSubmit, ...children) {
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onSubmit();
  };
  return element("form", { class: kind, submit }, ...children);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  return element("label", {}, element("small", {}, label), control);
}

/**
 * A phone's keyboard does not correct what is typed in it.
 * @param {Parameters<typeof element>[1]} attributes
 */
export function wordField(attributes) {
  const asTyped = { autocomplete: "off", autocorrect: "off", autocapitalize: "none", spellcheck: "false" };
  return element("input", { ...asTyped, ...language(), ...attributes });
}

/** @param {EventTarget | null} target */
export function isTextField(target) {
  return target instanceof HTMLInputElement && !["checkbox", "radio"].includes(target.type);
}

/**
 * The second tap would press whatever took the button's place. Buttons with `data-repeats` are meant for it.
 * @param {Document | ShadowRoot} root
 */
export function ignoreDoubleTaps(root) {
  /** @type {MouseEvent | null} */
  let last = null;
  let byFinger = false;
  root.addEventListener("pointerdown", (event) => (byFinger = Object(event).pointerType === "touch"), true);
  /** @param {Event} event */
  function onClick(event) {
    if (!(event instanceof MouseEvent && event.detail && event.target instanceof Element)) return;
    const soon = last && event.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds;
    const near = last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.pixels;
    // Safari does not count taps.
    if (soon && near && (byFinger || event.detail > 1)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = event.target.closest("button:not([data-repeats])") ? event : null;
    }
  }
  root.addEventListener("click", onClick, true);
}

// A review as a link for a friend. It spoils nothing at a glance.
import { isDate } from "../solver/past.js";
import { PlayerError } from "../solver/words.js";
import { element, fill } from "../views/dom.js";

/**
 * @typedef {object} Shared
 * @property {string[]} guesses
 * @property {string | null} answer
 * @property {boolean} hard
 * @property {string | null} date
 * @property {number[]} advised The turns that followed the sender's advice. All else is graded alike on any device.
 */

/** @param {Shared} shared */
function packed({ guesses, answer, hard, date, advised }) {
  const text = JSON.stringify([guesses, answer, Number(hard), date, advised]);
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(text)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} code
 * @returns {Shared}
 */
export function unpacked(code) {
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (sign) => sign.charCodeAt(0));
    const [guesses, answer, hard, date, turns] = JSON.parse(new TextDecoder().decode(bytes));
    const words = [...guesses, answer ?? ""].every((word) => typeof word === "string");
    if (words && guesses.length && (date === null || isDate(date))) {
      return { guesses, answer, hard: Boolean(hard), date, advised: [...turns].filter(Number.isInteger) };
    }
  } catch {
    // Whatever went wrong, the player is told the same.
  }
  throw new PlayerError("It is damaged, or was cut short.");
}

/**
 * Offers the link in the phone's share sheet, or else on the clipboard.
 * @param {Shared} shared
 */
export function shareButton(shared) {
  const url = new URL(`#shared=${packed(shared)}`, location.href).href;
  const said = element("p", { class: "tip", "aria-live": "polite" });
  async function click() {
    try {
      if (navigator.share) return await navigator.share({ url });
      await navigator.clipboard.writeText(url);
      fill(said, "The link is copied. It opens behind a cover.");
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      fill(said, !cancelled && `Copy this link: ${url}`);
    }
  }
  return element(
    "div",
    { class: "stack" },
    element("button", { id: "share", class: "primary", click }, "Share a link"),
    said,
  );
}

// What the page knows of its word list, which export/site.py writes into it.
import { usePhrases } from "../solver/phrases.js";
import { useSpelling } from "../solver/words.js";

/** @type {import("../solver/list.js").About} */
export const about = JSON.parse(document.getElementById("about")?.textContent ?? "");
useSpelling(about.spelling);
usePhrases(about.phrases);

// A review that the terminal wrote as one file. It is drawn by the site's own view.
import { usePhrases } from "../solver/phrases.js";
import { useSpelling } from "../solver/words.js";
import { fill } from "../views/dom.js";
import { drawReview } from "../views/review.js";

const { phrases, spelling, report } = JSON.parse(document.getElementById("review")?.textContent ?? "");
usePhrases(phrases);
useSpelling(spelling);
fill(/** @type {HTMLElement} */ (document.querySelector("main")), ...drawReview(report, { hard: false, remark: "" }));

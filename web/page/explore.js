// Explore: an opener's worth and its cheat sheet, word ladders, traps, and words that share no letter.
import { element, fill, form, labelled, problem, toggle, wordField } from "../views/dom.js";
import { about } from "./about.js";
import { addressOf, isLink, showAddress } from "./address.js";
import { createAsker } from "./ask.js";
import { card, choice, heading } from "./parts.js";
import { choose, inForce, odds } from "./saved.js";
import { TOPICS } from "./topics.js";

const KINDS = /** @type {(keyof typeof TOPICS)[]} */ (Object.keys(TOPICS));

/** @returns {import("./main.js").Screen} */
export function createExplore() {
  const ask = createAsker();
  let kind = KINDS[0];
  /** @type {Partial<Record<keyof typeof TOPICS, string>>} */
  const asked = {};
  /** @type {{hard: boolean, classic: boolean} | null} Those of a link, which leave the player's own alone. */
  let linkTerms = null;
  /** The question on screen. */
  let shown = "";
  const names = Object.fromEntries(KINDS.map((each) => [TOPICS[each].name, each]));
  const tabs = choice("Topic", names, (chosen) => show(chosen, asked[chosen] ?? ""));
  const mode = toggle("Hard mode", (hard) => {
    linkTerms &&= { ...linkTerms, hard };
    choose("hard", hard);
  });
  const [top, result] = [element("div", { class: "stack" }), element("div", { class: "stack", "aria-live": "polite" })];
  const node = element("div", { class: "stack" }, heading("Explore", mode.node), tabs.node, card(top, result));

  /**
   * @param {keyof typeof TOPICS} chosen
   * @param {string} text
   */
  function show(chosen, text) {
    [kind, asked[chosen]] = [chosen, text];
    const { title, lead, fields } = TOPICS[kind];
    const values = text.split(",");
    const inputs = fields.map((_, i) =>
      wordField({ id: `explore-${i}`, required: true, value: values[i] ?? "", placeholder: about.examples[i] ?? "" }),
    );
    const submit = () => show(kind, inputs.map((input) => input.value.trim()).join());
    const go = element("button", { id: "explore-go", class: "primary" }, "Go");
    const entry =
      inputs.length > 0 && form("inline", submit, ...inputs.map((input, i) => labelled(fields[i], input)), go);
    tabs.set(kind);
    fill(top, element("h2", {}, title), element("p", { class: "tip" }, lead), entry);
    shown = "";
    draw();
  }

  function draw() {
    const [{ hard, classic }, text] = [linkTerms ?? inForce(), asked[kind] ?? ""];
    const question = { kind, words: text ? text.split(",") : [], hard, ...odds(classic) };
    if (shown === JSON.stringify(question)) return;
    shown = JSON.stringify(question);
    mode.box.checked = hard;
    showAddress(addressOf({ [kind]: text, hard, classic }), Boolean(linkTerms));
    const ready = text || kind === "trap" || kind === "sets";
    fill(result, ready && element("p", { class: "badge busy" }, "Thinking…"));
    ask(
      ready ? question : null,
      (answer) => fill(result, ...TOPICS[kind].draw(answer, { hard, classic, date: question.date })),
      (message) => fill(result, problem(message)),
    );
  }

  /** @param {URLSearchParams} address */
  function open(address) {
    const named = KINDS.find((each) => address.has(each));
    linkTerms =
      named && isLink() ? { hard: address.get("hard") === "1", classic: address.get("classic") === "1" } : null;
    show(named ?? kind, named ? (address.get(named) ?? "") : (asked[kind] ?? ""));
  }

  return { node, open, draw, close: () => ask(null) };
}

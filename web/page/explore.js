// Explore: an opener's worth, word ladders, traps, and words that share no letter.
import { language } from "../solver/words.js";
import { AS_TYPED, element, fill } from "../views/dom.js";
import { about } from "./about.js";
import { addressOf, showAddress } from "./address.js";
import { createAsker } from "./ask.js";
import { dayFor } from "./day.js";
import { card, choice, heading, inlineForm, labelled, problem } from "./parts.js";
import { saved } from "./saved.js";
import { TOPICS } from "./topics.js";

const KINDS = /** @type {(keyof typeof TOPICS)[]} */ (Object.keys(TOPICS));

/** @returns {import("./main.js").Screen} */
export function createExplore() {
  const ask = createAsker();
  let kind = KINDS[0];
  /** @type {Partial<Record<keyof typeof TOPICS, string>>} */
  const asked = {};
  let { hard, classic } = saved;
  const tabs = choice(
    "Topic",
    KINDS.map((each) => [TOPICS[each].name, each]),
    (chosen) => show(chosen, asked[chosen] ?? ""),
  );
  const [top, result] = [element("div", { class: "stack" }), element("div", { class: "stack", "aria-live": "polite" })];
  const node = element("div", { class: "stack" }, heading("Explore"), tabs.node, card(top, result));

  /**
   * @param {keyof typeof TOPICS} chosen
   * @param {string} text
   */
  function show(chosen, text) {
    [kind, asked[chosen]] = [chosen, text];
    const { title, lead, fields, draw } = TOPICS[kind];
    const values = text.split(",");
    const inputs = fields.map((_, i) =>
      element("input", {
        ...AS_TYPED,
        ...language(),
        id: `explore-${i}`,
        required: true,
        value: values[i] ?? "",
        placeholder: about.examples[i] ?? "",
      }),
    );
    const submit = () => show(kind, inputs.map((input) => input.value.trim()).join());
    const go = element("button", { id: "explore-go", class: "primary" }, "Go");
    const form = inputs.length > 0 && inlineForm(submit, ...inputs.map((input, i) => labelled(fields[i], input)), go);
    tabs.set(kind);
    fill(top, element("h2", {}, title), element("p", { class: "tip" }, lead), form);
    showAddress(addressOf({ [kind]: text, hard, classic }));
    const ready = text || kind === "trap" || kind === "sets";
    fill(result, ready && element("p", { class: "badge busy" }, "Thinking…"));
    const question = { kind, words: text ? values : [], hard, ...dayFor(classic) };
    ask(
      ready ? question : null,
      (answer) => fill(result, ...draw(answer)),
      (message) => fill(result, problem(message)),
    );
  }

  /** @param {URLSearchParams} address */
  function open(address) {
    const linked = KINDS.find((each) => address.has(each));
    hard = linked ? address.get("hard") === "1" : saved.hard;
    classic = linked ? address.get("classic") === "1" : saved.classic;
    show(linked ?? kind, linked ? (address.get(linked) ?? "") : (asked[kind] ?? ""));
  }

  return { node, open, close: () => ask(null) };
}

// How complete the past answers are, and the one tap that fetches them.
import { daysMissing, stateOfPast } from "../solver/past.js";
import { element, fill, problem } from "./dom.js";

/**
 * @param {import("../solver/list.js").About} about
 * @param {() => Promise<unknown>} fetchNow Rejects with an error for the player.
 */
export function createPastOffer(about, fetchNow) {
  const source = about.past?.source;
  const state = element("p", { class: "tip", "aria-live": "polite" });
  const button = element("button", { click });
  const progress = element("div", { class: "messages" });
  const fault = element("div", { class: "messages", role: "alert" });
  const node = element("div", { class: "stack past" }, state, button, progress, fault);
  const underWay = { asked: false, daily: false };

  /** @param {Partial<typeof underWay>} news */
  function showBusy(news) {
    const { asked, daily } = Object.assign(underWay, news);
    button.disabled = asked || daily;
    fill(progress, button.disabled && element("p", { class: "badge busy" }, "Fetching the past answers…"));
  }

  async function click() {
    fill(fault);
    showBusy({ asked: true });
    await fetchNow().catch((error) => fill(fault, problem(`Nothing was fetched: ${error.message}`)));
    showBusy({ asked: false });
  }

  return {
    node,
    /**
     * @param {import("../solver/past.js").Past | null} past Null if the advice has no use for them.
     * @param {boolean} agreed Whether the player has asked for them before.
     * @param {boolean} [fetching] Whether a fetch that began by itself is under way.
     */
    show(past, agreed, fetching = false) {
      showBusy({ daily: fetching });
      node.hidden = !past;
      if (!past) return;
      const missing = daysMissing(past) > 0;
      const offer =
        source &&
        !agreed &&
        ` They make the advice better. Fetch them from ${new URL(source).host}, and keep them up to date?`;
      fill(state, stateOfPast(past), missing && offer);
      fill(button, agreed ? "Fetch them again" : "Fetch past answers");
      button.hidden = !source || !missing;
    },
  };
}

// The service worker. All the thinking happens here, so that no page ever waits for it.
import { advise } from "./advice.js";
import { updateSettings } from "./settings.js";

/** @type {Promise<import("./advice.js").WordList>} */
const loading = fetch("list.json").then((response) => response.json());

/** @param {{clues?: import("./rules.js").Clue[], settings: import("./settings.js").Settings}} asked */
async function answer({ clues, settings }) {
  if (clues) return advise(await loading, clues, settings);
  const [list, updated] = await Promise.all([loading, updateSettings(settings)]);
  return { length: [...list.words[0]].length, settings: updated };
}

chrome.runtime.onMessage.addListener((asked, _sender, respond) => {
  answer(asked).then(respond, () => respond(null));
  return true; // The answer comes later.
});

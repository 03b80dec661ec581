// The service worker. All the thinking happens here, so that no page ever waits for it.
import { run } from "../web/solver/jobs.js";
import { afterFetch, fetchPast, isDue, knownPast } from "../web/solver/past.js";
import { answerer } from "../web/solver/questions.js";
import { updateSettings } from "./settings.js";

const answer = answerer("list.json");
/** @type {Promise<import("../web/solver/list.js").About>} */
const loadingAbout = fetch("about.json").then((response) => response.json());

chrome.runtime.onConnect.addListener((port) =>
  port.onMessage.addListener((question) => {
    if (!question) return; // A heartbeat.
    const drop = run(
      () => answer(question),
      (reply) => port.postMessage(reply),
    );
    port.onDisconnect.addListener(drop);
  }),
);

/**
 * The one place where the settings change. Every panel then hears of it.
 * @param {import("./settings.js").Settings} changes
 * @param {number} [from] The panel that made them.
 */
async function change(changes, from) {
  await updateSettings(changes);
  // No call here needs a permission. A tab without a panel refuses the message.
  const [tabs, news] = [await chrome.tabs.query({}), { changed: changes, from }];
  Promise.allSettled([
    chrome.runtime.sendMessage(news),
    ...tabs.map(({ id }) => id && chrome.tabs.sendMessage(id, news)),
  ]);
}

/** @param {{changes?: import("./settings.js").Settings, from?: number, fetch?: boolean}} message */
async function reply({ changes, from, fetch }) {
  if (changes) await change(changes, from);
  const [about, settings] = await Promise.all([loadingAbout, updateSettings({})]);
  const [source, { fetched }] = [about.past?.source, settings];
  if (source && (fetch || (!changes && isDue(knownPast(about, fetched), fetched)))) {
    const fetching = fetchPast(source, fetched).then(async (newer) => {
      const latest = await updateSettings({});
      await change({ fetched: afterFetch(newer, fetched, latest.fetched) });
    });
    // The daily one holds up no advice. If it fails, the next visit tries again.
    if (fetch) await fetching;
    else fetching.catch(() => {});
  }
  return { about, settings };
}

chrome.runtime.onMessage.addListener((message, _sender, respond) => {
  reply(message).then(respond, (error) => respond({ error: error.message }));
  return true; // The answer comes later.
});

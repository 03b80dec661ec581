// The panel's switches and the past answers. They live in the extension's own IndexedDB, which needs no permission.

/**
 * @typedef {Partial<Record<"hard" | "classic" | "frequency" | "countOnly" | "collapsed", boolean>>} Switches
 * @typedef {object} Kept
 * @property {import("../web/solver/past.js").Fetched | null} [fetched]
 * @property {import("../web/views/advice.js").HintsTaken | null} [hints]
 * @property {Record<string, boolean>} [hardOnPage] What each site's own hard-mode setting was when last seen.
 * @typedef {Switches & Kept} Settings
 */

/**
 * @param {IDBRequest} request
 * @returns {Promise<any>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {Settings} changes
 * @returns {Promise<Settings>} All the settings, after the changes.
 */
export async function updateSettings(changes) {
  const opening = indexedDB.open("wordle-graph", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("settings");
  const database = await result(opening);
  const store = database.transaction("settings", "readwrite").objectStore("settings");
  const settings = { ...(await result(store.get("panel"))), ...changes };
  await result(store.put(settings, "panel"));
  database.close();
  return settings;
}

// Talking to the service worker, which holds the solver and the switches.

/** @typedef {import("./settings.js").Settings} Settings */

const GONE = "No advice came; reload the page.";
/** Chrome stops a worker that has heard nothing for 30 seconds. */
const HEARTBEAT_MILLISECONDS = 10_000;
const TRIES = 3;

/**
 * @param {{changes?: Settings, from?: number, fetch?: boolean}} message
 * @returns {Promise<{about: import("../web/solver/list.js").About, settings: Settings}>}
 */
export async function tell(message) {
  const reply = await chrome.runtime.sendMessage(message);
  if (reply.error) throw new Error(reply.error);
  return reply;
}

/** @returns {import("../web/views/advice.js").Asker} */
export function createAsker() {
  let hangUp = () => {};

  return (question, onAnswer = () => {}, onError = () => {}) => {
    hangUp();
    /** @type {{final: boolean} | undefined} */
    let last;

    /** @param {number} tries If the worker is stopped, what it has said stands, and it is asked again. */
    function connect(tries) {
      // Without an id, the extension was reloaded or removed.
      if (!tries || !chrome.runtime.id) return last ? onAnswer({ ...last, final: true }) : onError(GONE);
      const port = chrome.runtime.connect();
      const heartbeat = setInterval(() => port.postMessage(null), HEARTBEAT_MILLISECONDS);
      hangUp = () => {
        hangUp = () => {};
        clearInterval(heartbeat);
        port.disconnect();
      };
      port.onMessage.addListener(({ answer, error }) => {
        if (error || answer.final) hangUp();
        return error ? onError(error) : onAnswer((last = answer));
      });
      port.onDisconnect.addListener(() => {
        hangUp();
        connect(tries - 1);
      });
      port.postMessage(question);
    }

    if (question) connect(TRIES);
  };
}

// Questions for the solver, which runs in a worker. The page loads this first, to start it early.

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const broken = new Promise((resolve) => worker.addEventListener("error", resolve));

/** @returns {import("../views/advice.js").Asker} */
export function createAsker() {
  /** @type {MessagePort | null} */
  let open = null;
  /** @type {(message: string) => void} */
  let fail = () => {};
  broken.then(() => fail("The solver could not start. Reload the page."));

  return (question, onAnswer = () => {}, onError = () => {}) => {
    if (open) open.onmessage = null;
    open?.postMessage("drop");
    if (!question) return;
    const { port1, port2 } = new MessageChannel();
    [open, fail] = [port1, onError];
    open.onmessage = ({ data }) => ("error" in data ? onError(data.error) : onAnswer(data.answer));
    worker.postMessage(question, [port2]);
  };
}

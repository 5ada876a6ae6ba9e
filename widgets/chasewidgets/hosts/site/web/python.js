// Starts a Python worker, and returns the function that calls into `site/browser.py` there.
export function startPython() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const waiting = new Map();
  let sent = 0;
  let failure = null;

  worker.onerror = (event) => {
    failure = new Error(event.message || "its worker did not start");
    for (const { reject } of waiting.values()) reject(failure);
  };

  worker.onmessage = ({ data: { id, answer, error } }) => {
    const { resolve, reject } = waiting.get(id);
    waiting.delete(id);
    if (error === undefined) resolve(JSON.parse(answer));
    else reject(new Error(error));
  };

  return (...request) =>
    new Promise((resolve, reject) => {
      if (failure) throw failure;
      waiting.set(sent, { resolve, reject });
      worker.postMessage({ id: sent++, request: JSON.stringify(request) });
    });
}

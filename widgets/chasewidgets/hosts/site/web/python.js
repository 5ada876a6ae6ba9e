// The page's side of Python.
const SNAPSHOT = new URL("snapshot.bin", import.meta.url).href;
const FETCHED_KEY = "chaselib-snapshot";
const needs = JSON.parse(document.getElementById("python-needs").text);

// The browser's own cache cannot be asked quietly, so a note stands for it.
async function hasSnapshot() {
  try {
    return localStorage.getItem(FETCHED_KEY) === SNAPSHOT || Boolean(await globalThis.caches?.match(SNAPSHOT));
  } catch {
    return false; // Storage is refused.
  }
}

// Later pages start faster from the snapshot.
export async function fetchSnapshot() {
  if (navigator.connection?.saveData || (await hasSnapshot())) return;
  try {
    const { ok, body } = await fetch(SNAPSHOT, { priority: "low" });
    await body.pipeTo(new WritableStream());
    if (ok) localStorage.setItem(FETCHED_KEY, SNAPSHOT);
  } catch {
    // The next page starts from bytecode too, and tries again.
  }
}

// Unpacking takes as long as loading the interpreter, so a second worker does it meanwhile.
function sendSnapshot(worker) {
  const unpacker = new Worker(new URL("unpack.js", import.meta.url), { type: "module", name: "unpack" });
  unpacker.onerror = worker.onerror;
  unpacker.onmessage = ({ data: snapshot }) => {
    worker.postMessage({ snapshot }, [snapshot.buffer]);
    unpacker.terminate();
  };
}

// Starts a worker, and returns the function that calls into `site/browser.py` there.
export function startPython(onProgress = () => {}, onPrint = console.log) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const started = hasSnapshot().then((has) => {
    if (has) sendSnapshot(worker);
    worker.postMessage({ hasSnapshot: has, needs });
  });
  const waiting = new Map();
  let sent = 0;
  let failure = null;

  function end(error) {
    failure = error;
    worker.terminate();
    for (const { reject } of waiting.values()) reject(failure);
  }

  worker.onerror = (event) => end(new Error(event.message || "its worker did not start"));

  worker.onmessage = ({ data: { id, answer, error, progress, printed } }) => {
    if (printed !== undefined) return onPrint(printed);
    if (id === undefined) return onProgress(progress);
    const { resolve, reject } = waiting.get(id);
    waiting.delete(id);
    if (error === undefined) resolve(JSON.parse(answer));
    else reject(new Error(error));
  };

  const call = (...request) =>
    new Promise((resolve, reject) => {
      if (failure) throw failure;
      const id = sent++;
      waiting.set(id, { resolve, reject });
      started.then(() => worker.postMessage({ id, request: JSON.stringify(request) }));
    });
  return Object.assign(call, { end });
}

// Restores Python from the snapshot, then answers the page's calls in order.
import { VENDOR } from "./vendor.js";

async function fetchOk(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} is missing`);
  return response;
}

async function fetchSnapshot() {
  const { body } = await fetchOk("snapshot.bin");
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// Pyodide waits for ever when its WebAssembly fails to load. This promise rejects instead.
function wasmFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...parts) => instantiate(...parts).catch(reject);
  });
}

// An import statement cannot wait for a promise, and a worker may block.
function fetchNumpy(pyodide) {
  const request = new XMLHttpRequest();
  request.open("GET", `${VENDOR}numpy.zip`, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error("numpy could not be fetched");
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(request.response, "zip", { extractDir });
}

async function loadPython(snapshot) {
  const { loadPyodide } = await import(`${VENDOR}pyodide.mjs`);
  return loadPyodide({ indexURL: VENDOR, _loadSnapshot: snapshot });
}

async function boot() {
  const snapshot = fetchSnapshot();
  const code = fetchOk("code.zip").then((response) => response.arrayBuffer());
  const loading = Promise.race([wasmFailure(), loadPython(snapshot)]);
  const [pyodide, archive] = await Promise.all([loading, code, snapshot]);
  // A snapshot holds memory but not files, and some modules are imported only when needed.
  pyodide.FS.writeFile("/code.zip", new Uint8Array(archive));
  return pyodide.pyimport("chasewidgets.hosts.site.browser").wake(() => fetchNumpy(pyodide));
}

const ready = boot();
// Each call reports a failed boot for itself.
ready.catch(() => {});

onmessage = async ({ data: { id, request } }) => {
  try {
    postMessage({ id, answer: (await ready)(request) });
  } catch (error) {
    postMessage({ id, error: error.message.trim().split("\n").at(-1) });
  }
};

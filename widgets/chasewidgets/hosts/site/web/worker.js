// Restores Python from the snapshot, then answers the page's calls in order.
import { VENDOR } from "./vendor.js";

const EIO = 29;
const WASM_PAGE = 65536;

async function fetchSnapshot() {
  const { ok, body } = await fetch(new URL("snapshot.bin", import.meta.url));
  if (!ok) throw new Error("its snapshot is missing");
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// Pyodide cannot restore a snapshot that outgrew its starting memory, and waits for ever if its
// WebAssembly fails to load. This makes room, and returns a promise that rejects on such a failure.
function superviseWasm(snapshot) {
  const instantiate = WebAssembly.instantiateStreaming;
  async function instantiateWithRoom(...parts) {
    const made = await instantiate(...parts);
    const { memory } = made.instance.exports;
    const lacking = (await snapshot).byteLength - memory.buffer.byteLength;
    // The snapshot's header is the odd part of a page that is left over.
    memory.grow(Math.max(0, Math.floor(lacking / WASM_PAGE)));
    return made;
  }
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...parts) => instantiateWithRoom(...parts).catch(reject);
  });
}

// An import statement cannot wait for a promise, and a worker may block.
function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${url} is missing`);
  return new Uint8Array(request.response);
}

function addLazyFile(FS, path, url) {
  let bytes;
  function contents() {
    try {
      return (bytes ??= fetchNow(url));
    } catch {
      // Python sees this as an OSError. Any other exception here would end the interpreter.
      throw new FS.ErrnoError(EIO);
    }
  }
  FS.writeFile(path, "");
  Object.defineProperties(FS.lookupPath(path).node, {
    contents: { get: contents },
    usedBytes: { get: () => contents().length },
  });
}

function installNumpy(pyodide) {
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(fetchNow(`${VENDOR}numpy.zip`), "zip", { extractDir });
}

async function loadPython(snapshot) {
  const { loadPyodide } = await import(`${VENDOR}pyodide.mjs`);
  return loadPyodide({ indexURL: VENDOR, stdLibURL: "data:,", _loadSnapshot: snapshot });
}

async function boot() {
  const snapshot = fetchSnapshot();
  const loading = Promise.race([superviseWasm(snapshot), loadPython(snapshot)]);
  const [pyodide] = await Promise.all([loading, snapshot]);
  // The snapshot holds every module that most pages need, so the sources wait for an import.
  addLazyFile(pyodide.FS, "/lib/python314.zip", `${VENDOR}python_stdlib.zip`);
  addLazyFile(pyodide.FS, "/code.zip", new URL("code.zip", import.meta.url));
  return pyodide.pyimport("chasewidgets.hosts.site.browser").wake(() => installNumpy(pyodide));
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

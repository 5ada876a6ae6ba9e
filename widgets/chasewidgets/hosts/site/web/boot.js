// The two ways to start Python: from the snapshot, or on a first visit from bytecode, which is far smaller.
import { avoidWasmGc } from "./trampoline.js";
import { fetchPacked } from "./unpack.js";
import { SIZES, VENDOR } from "./vendor.js";

export const LIBRARY = "/lib/python314.zip";
export const CODE = "/code.zip";
const WASM = "pyodide.asm.wasm";
const WASM_PAGE = 65536;
// About what a host's gzip leaves of the WebAssembly, which is counted once unpacked.
const WASM_SQUEEZE = 0.37;

// Pyodide waits for ever if its WebAssembly fails to load, and gives no other hold on that step.
function loadPython(options, instantiate, onReady) {
  const { instantiateStreaming } = WebAssembly;
  async function createPyodideModule(settings) {
    const { default: create } = await import(`${VENDOR}pyodide.asm.mjs`);
    return create(Object.assign(settings, { onRuntimeInitialized: () => onReady(settings) }));
  }
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (response, imports) =>
      instantiate(response, (from) => instantiateStreaming(from, imports)).catch(reject);
    import(`${VENDOR}pyodide.mjs`)
      .then(({ loadPyodide }) => loadPyodide({ indexURL: VENDOR, stdLibURL: "data:,", createPyodideModule, ...options }))
      .then(resolve, reject);
  });
}

export function fromSnapshot(arriving) {
  let snapshot;
  // Pyodide cannot restore a snapshot that outgrew its starting memory.
  async function withRoom(response, instantiate) {
    const made = await instantiate(response);
    const { memory } = made.instance.exports;
    snapshot = await arriving;
    const lacking = snapshot.byteLength - memory.buffer.byteLength;
    // The snapshot's header is the odd part of a page that is left over.
    memory.grow(Math.max(0, Math.floor(lacking / WASM_PAGE)));
    return made;
  }
  // It would load nothing until it had the snapshot, so it starts on an empty one.
  const swapIn = ({ API }) => (API.restoreSnapshot = API.restoreSnapshot.bind(API, snapshot));
  return loadPython({ _loadSnapshot: new Uint8Array() }, withRoom, swapIn);
}

// Returns a function that passes on the stream of one of these files, and reports the share of them all that has come.
function progressOf(names, report) {
  const weight = (name) => (name === WASM ? WASM_SQUEEZE : 1);
  const total = names.reduce((sum, name) => sum + SIZES[name] * weight(name), 0);
  let arrived = 0;
  return (name) => (body) =>
    body.pipeThrough(
      new TransformStream({
        transform(chunk, stream) {
          arrived += chunk.length * weight(name);
          report(arrived / total);
          stream.enqueue(chunk);
        },
      }),
    );
}

export async function fromBytecode({ bundle, modules }, report) {
  const [libraryFile, codeFile] = ["library.bytecode", `${bundle}.bytecode`];
  const watch = progressOf([WASM, libraryFile, codeFile], report);
  const library = fetchPacked(libraryFile, watch(libraryFile));
  let code;
  async function counted(response, instantiate) {
    const arriving = await response;
    if (!arriving.ok) throw new Error(`${WASM} is missing`);
    const arrived = watch(WASM)(arriving.clone().body).pipeTo(new WritableStream());
    // Our own code comes last, and downloads while the interpreter starts.
    code = arrived.then(() => fetchPacked(codeFile, watch(codeFile)));
    code.catch(() => {}); // It is awaited below.
    return instantiate(arriving);
  }
  const fsInit = async (FS) => FS.writeFile(LIBRARY, await library);
  const [pyodide] = await Promise.all([loadPython({ fsInit }, counted, avoidWasmGc), library]);
  pyodide.FS.writeFile(CODE, await code);
  pyodide.runPython(`
import gc, sys, zipimport
gc.disable()
sys.path.insert(0, "${CODE}")
import ${["chasewidgets.hosts.site.browser", ...modules].join(", ")}
gc.enable()
# The whole archives are about to take the places of these two.
for finder in sys.path_importer_cache.values():
    if isinstance(finder, zipimport.zipimporter):
        finder.invalidate_caches()`);
  return pyodide;
}

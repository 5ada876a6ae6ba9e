// Starts Python as the page's first message says, then answers its calls in order.
import { CODE, fromBytecode, fromSnapshot, LIBRARY } from "./boot.js";
import { VENDOR } from "./vendor.js";

const EIO = 29;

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

async function boot({ hasSnapshot, needs }, snapshot) {
  const report = (progress) => postMessage({ progress });
  const pyodide = await (hasSnapshot ? fromSnapshot(snapshot) : fromBytecode(needs, report));
  // Every module that most pages need is imported by now, so the sources wait for an import.
  addLazyFile(pyodide.FS, LIBRARY, `${VENDOR}python_stdlib.zip`);
  addLazyFile(pyodide.FS, CODE, new URL("code.zip", import.meta.url));
  addLazyFile(pyodide.FS, "/numpy.zip", `${VENDOR}numpy.zip`);
  // A cell's printing is sent on at once, since Stop ends this worker with no warning.
  pyodide.setStdout({ write: (bytes) => (postMessage({ printed: new TextDecoder().decode(bytes) }), bytes.length) });
  return pyodide.pyimport("chasewidgets.hosts.site.browser").wake();
}

onmessage = ({ data: start }) => {
  let takeSnapshot;
  const ready = boot(start, new Promise((resolve) => (takeSnapshot = resolve)));
  // Each call reports a failed boot for itself.
  ready.catch(() => {});

  onmessage = async ({ data: { id, request, snapshot } }) => {
    if (snapshot) return takeSnapshot(snapshot);
    try {
      postMessage({ id, answer: (await ready)(request) });
    } catch (error) {
      postMessage({ id, error: error.message.trim().split("\n").at(-1) });
    }
  };
};

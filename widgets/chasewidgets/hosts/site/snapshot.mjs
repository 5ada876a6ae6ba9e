// Boots Pyodide, imports the panels and saves its memory, so that a browser skips both steps.
// Then packs the bytecode that a first visit starts from, which is slower to run but far smaller.
// Usage: node snapshot.mjs PACKAGES ASSETS BUNDLES NUMPY. BUNDLES is JSON: each bundle's modules. NUMPY is its wheel.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { avoidWasmGc } from "./web/trampoline.js";

const [packages, assets, bundles, numpy] = process.argv.slice(2);
const pyodideUrl = pathToFileURL(join(packages, "node_modules/pyodide/pyodide.mjs"));
const { loadPyodide } = await import(pyodideUrl);

// Compressed here, since static hosts seldom compress a type that they do not know.
const write = (name, bytes, level) => writeFileSync(join(assets, name), gzipSync(bytes, { level }));

// Bytecode is a tenth smaller without column numbers, which only underline parts of a traceback.
const pyodide = await loadPyodide({ _makeSnapshot: true, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("/code.zip", readFileSync(join(assets, "code.zip")));
try {
  pyodide.runPython('import sys; sys.path.insert(0, "/code.zip")');
  for (const name of Object.values(JSON.parse(bundles)).flat()) pyodide.runPython(`import ${name}`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
avoidWasmGc(pyodide._module);
write("snapshot.bin", pyodide.makeMemorySnapshot(), 6);

const bytecode = pyodide.pyimport("chasewidgets.hosts.site.bytecode");
for (const packed of bytecode.pack(bundles)) {
  const [name, archive] = packed.toJs();
  write(`${name}.bytecode`, archive, 9);
}
pyodide.FS.writeFile("/numpy.whl", readFileSync(numpy));
writeFileSync(numpy, bytecode.lean_wheel("/numpy.whl").toJs());

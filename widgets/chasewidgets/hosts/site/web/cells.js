// Makes a cell editable and runs it. Fetched when a reader first reaches for one.
import { plotter } from "./panel.js";
import { startPython } from "./python.js";
import { VENDOR } from "./vendor.js";

const HINT = "Edit the code, then press Run.";
let python;
let libraries;
// Shows what the running cell prints, until its whole output arrives.
let showPrinted;

async function loadLibraries() {
  window.Prism = { manual: true };
  const [{ CodeJar }] = await Promise.all([import(`${VENDOR}codejar.js`), import(`${VENDOR}prism-core.min.js`)]);
  await import(`${VENDOR}prism-python.min.js`);
  return CodeJar;
}

function highlight(code) {
  code.innerHTML = Prism.highlight(code.textContent, Prism.languages.python, "python");
}

async function makeEditor(code, run) {
  const CodeJar = await (libraries ??= loadLibraries());
  // Tab is left to move focus, so that the keyboard is never trapped.
  const options = { tab: "    ", indentOn: /[:([{]$/, catchTab: false, addClosing: false };
  code.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.shiftKey || event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    run();
  });
  // A phone's keyboard can put in several lines at once, parted by <br>, which CodeJar does not read.
  code.addEventListener("input", () => {
    for (const mark of code.querySelectorAll("br")) if (mark.nextSibling) mark.replaceWith("\n");
  });
  const attributes = { role: "textbox", "aria-label": "Python code", "aria-multiline": true, autocapitalize: "off", autocorrect: "off" };
  for (const [name, value] of Object.entries(attributes)) code.setAttribute(name, value);
  return CodeJar(code, highlight, options);
}

// Phones curl quotes and harden spaces as they are typed, and Python takes neither.
const asTyped = (text) => text.replace(/[“”]/g, '"').replace(/‘([^‘’\n]*)’/g, "'$1'").replace(/\u00a0/g, " ");

// Only ending its worker stops an endless loop. The page's panels live in another.
function stop() {
  python?.end(new Error("Stopped."));
  python = null;
}

// Returns the function that replaces a cell's output, and brings its panels and charts to life.
function outputDrawer(output, { bringToLife, plotly, link }) {
  const plots = plotter(output, plotly);
  let panels = [];
  return (html) => {
    for (const starting of panels) starting.then((panel) => panel.close());
    output.innerHTML = html;
    for (const anchor of output.querySelectorAll("a[data-page]")) anchor.href = link(anchor.dataset.page);
    panels = [...output.querySelectorAll(".cl-panel[data-source]")].map(bringToLife);
    plots.redraw();
  };
}

// Returns what each of the cell's buttons does. `draft` keeps edits for as long as the tab lives.
export async function openCell(cell, draft, host) {
  const code = cell.querySelector(".cell_input pre");
  // The book's own output is hidden while this holds the reader's.
  const output = Object.assign(document.createElement("div"), { className: "cell-result", hidden: true });
  cell.querySelector(".cell-bar").after(output);
  const [runButton, stopButton, resetButton, status] = cell.querySelector(".cell-bar").children;
  const draw = outputDrawer(output, host);
  const original = code.textContent.trimEnd();
  const editor = await makeEditor(code, run);
  let beforeReset = null;

  function setBusy(isBusy) {
    const hadFocus = [runButton, stopButton].includes(document.activeElement);
    cell.setAttribute("aria-busy", isBusy);
    stopButton.disabled = !isBusy;
    if (hadFocus && !isBusy) runButton.focus({ preventScroll: true });
  }

  async function run() {
    if (!stopButton.disabled) return;
    setBusy(true);
    status.textContent = python ? "Running…" : "Starting Python…";
    const worker = (python ??= startPython(undefined, (text) => showPrinted(text)));
    output.hidden = false;
    draw('<div class="output"><pre tabindex="0" hidden></pre></div>');
    const printed = output.querySelector("pre");
    try {
      // An empty cell returns once Python is up.
      await worker("run_cell", "");
      status.textContent = "Running…";
      showPrinted = (text) => Object.assign(printed, { hidden: false }).append(text);
      const html = await worker("run_cell", asTyped(editor.toString()));
      draw(html);
      const done = output.firstChild ? "Done." : "Done. There was nothing to show.";
      status.textContent = output.querySelector(".cell-error") ? "That ended in an error." : done;
      output.firstChild?.scrollIntoView({ block: "nearest" });
    } catch ({ message }) {
      status.textContent = message === "Stopped." ? message : `Python stopped (${message}). Press Run to start it afresh.`;
      if (python === worker) stop();
    }
    setBusy(false);
  }

  function offerUndo(edited) {
    beforeReset = edited;
    resetButton.textContent = edited === null ? "Reset" : "Undo reset";
  }

  function reset(event) {
    // The second half of a double tap would undo the first.
    if (event.detail > 1) return;
    if (!stopButton.disabled) stop();
    const [edited, restored] = [editor.toString(), beforeReset];
    editor.updateCode(restored ?? original);
    draft.write(restored);
    offerUndo(restored === null && edited !== original ? edited : null);
    draw("");
    output.hidden = true;
    status.textContent = HINT;
  }

  // Rewriting the code would move a caret that the reader has just placed.
  const caret = code.contains(getSelection().anchorNode) && editor.save();
  editor.updateCode(draft.read() ?? original);
  if (caret) {
    code.focus();
    editor.restore(caret);
  }
  if (draft.read() !== null) status.textContent = "Your edit is back. Press Run to see its result.";
  code.addEventListener("input", () => {
    draft.write(editor.toString());
    offerUndo(null);
  });
  return { run, stop, reset };
}

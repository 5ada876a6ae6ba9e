// Turns taps, typing and keys inside a panel into messages for Python.
import { isOneShot } from "./taps.js";

const TYPING_TARGETS = "input:not([type=checkbox], [type=range]), select, textarea, [contenteditable]";
const STEPS = { ArrowDown: "firstElementChild", ArrowUp: "lastElementChild" };

export function watchGestures(root, post, tapped, signal) {
  const use = (key, value, how) => post({ kind: "use", key, value }, how);
  const listen = (target, type, handle) => target.addEventListener(type, handle, { signal });

  listen(root, "click", (event) => {
    const shared = event.target.closest("[data-copy]");
    if (shared) return copy(shared, event);
    const control = event.target.closest("[data-on]");
    if (!control || control.matches("form, input, select, textarea")) return;
    tapped(control, event);
    use(control.dataset.on, control.matches("svg") ? tappedPoint(control, event) : "");
  });

  listen(root, "input", async ({ target }) => {
    const key = target.dataset.on;
    if (!key) return;
    if (target.type === "checkbox") use(key, target.checked ? "yes" : "no");
    else if (target.type !== "file") use(key, target.value, { replaces: true });
    else if (target.files.length) use(key, await chosenFile(target));
  });

  // Leaving a box, or Enter, finishes what was typed in it.
  let isTyping = false;
  function settle() {
    if (isTyping) post({ kind: "settle" });
    isTyping = false;
  }
  listen(root, "input", ({ target }) => (isTyping = target.type.startsWith("text")));
  listen(root, "focusout", settle);
  listen(root, "keydown", ({ key, isComposing, target }) => {
    if (key === "Enter" && !isComposing && !target.matches("textarea")) settle();
  });

  listen(root, "submit", (event) => {
    event.preventDefault();
    use(event.target.dataset.on, "");
  });

  listen(document, "keydown", (event) => {
    const control = pressedBy(event, root);
    if (!control) return;
    event.preventDefault();
    if (!event.repeat || !isOneShot(control)) control.click();
  });
}

// Browsers allow copying only during the tap itself, so this cannot wait for Python.
async function copy(control, event) {
  event.preventDefault();
  event.stopPropagation();
  const text = control.href ?? control.dataset.copy;
  try {
    await navigator.clipboard.writeText(text);
    control.replaceChildren(control.href ? "Link copied" : "Copied");
  } catch {
    prompt("Copy this:", text);
  }
}

function pressedBy(event, root) {
  const { target } = event;
  const alone = target === document.body && document.querySelectorAll(".cl-panel").length === 1;
  if (event.altKey || event.isComposing || (!alone && !root.contains(target))) return null;
  const key = shortcutOf(event);
  const stepper = target.matches("input") && target.closest(".cl-stepper");
  if (stepper && key in STEPS) return stepper[STEPS[key]];
  // An empty box has nothing of its own to undo.
  const isChord = (event.ctrlKey || event.metaKey) && target.value === "";
  if (target.closest(TYPING_TARGETS) && key !== "Escape" && !isChord) return null;
  if ((key === "Enter" || key === " ") && target.closest("a, button, summary, input")) return null;
  return root.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]:not(:disabled)`);
}

function shortcutOf({ key = "", code = "", ctrlKey, metaKey, shiftKey }) {
  // A layout with no Latin letters has them printed on its keys, in their usual places.
  const printed = /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key) && /^Key(.)$/.exec(code)?.[1];
  const letter = printed || key;
  const plain = letter.length === 1 ? letter.toLowerCase() : letter;
  if (!ctrlKey && !metaKey) return plain;
  // The usual undo and redo chords stand for their letters; other chords are the browser's.
  return { z: shiftKey ? "y" : "z", y: "y" }[plain] ?? "none";
}

function tappedPoint(svg, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
  return `${x},${y}`;
}

export function watchDrops(root, maxBytes, dropped, signal) {
  const hasFile = (event) => event.dataTransfer.types.includes("Files");
  root.addEventListener("dragover", (event) => hasFile(event) && event.preventDefault(), { signal });
  const drop = async (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    dropped(await contents(event.dataTransfer.files[0], maxBytes));
  };
  root.addEventListener("drop", drop, { signal });
}

function chosenFile(input) {
  const [file] = input.files;
  input.value = "";
  return contents(file, Number(input.dataset.maxBytes));
}

async function contents(file, maxBytes) {
  if (file.size > maxBytes) return "too large";
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  return reader.result?.split("base64,")[1] ?? "";
}

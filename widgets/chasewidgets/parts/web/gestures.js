// Turns taps, typing and keys inside a panel into (control key, value) pairs.

const TYPING_TARGETS = "input:not([type=checkbox], [type=range]), select, textarea, [contenteditable]";

export function watchGestures(root, use, signal) {
  const listen = (target, type, handle) => target.addEventListener(type, handle, { signal });

  listen(root, "click", (event) => {
    const control = event.target.closest("[data-on]");
    if (!control || control.matches("form, input, select")) return;
    use(control.dataset.on, control.matches("svg") ? tappedPoint(control, event) : "");
  });

  listen(root, "input", async ({ target }) => {
    const key = target.dataset.on;
    if (!key) return;
    if (target.type === "checkbox") use(key, target.checked ? "yes" : "no");
    else if (target.type !== "file") use(key, target.value, { replaces: true });
    else if (target.files.length) use(key, await chosenFile(target));
  });

  listen(root, "submit", (event) => {
    event.preventDefault();
    const form = event.target;
    // Asked only once Python has judged what was typed before it.
    function isHeldBack() {
      const invalid = form.querySelector("[aria-invalid]");
      invalid?.focus();
      return invalid !== null;
    }
    use(form.dataset.on, "", { isHeldBack });
  });

  listen(document, "keydown", (event) => {
    if (event.altKey || event.target.closest(TYPING_TARGETS)) return;
    const alone = event.target === document.body && document.querySelectorAll(".cl-panel").length === 1;
    if (!alone && !root.contains(event.target)) return;
    const key = shortcutOf(event);
    if ((key === "Enter" || key === " ") && event.target.closest("a, button, summary, input")) return;
    const control = root.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]:not(:disabled)`);
    if (!control) return;
    event.preventDefault();
    control.click();
  });
}

function shortcutOf({ key, ctrlKey, metaKey, shiftKey }) {
  const plain = key.length === 1 ? key.toLowerCase() : key;
  if (!ctrlKey && !metaKey) return plain;
  // The usual undo and redo chords stand for their letters; other chords are the browser's.
  return { z: shiftKey ? "y" : "z", y: "y" }[plain] ?? "none";
}

function tappedPoint(svg, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
  return `${x},${y}`;
}

async function chosenFile(input) {
  const [file] = input.files;
  input.value = "";
  if (file.size > Number(input.dataset.maxBytes)) return "too large";
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  return reader.result?.split("base64,")[1] ?? "";
}

// Joins a panel's element to its Python object. See "Panels" in docs/architecture.md.
import { effectRunner } from "./effects.js";
import { watchGestures } from "./gestures.js";
import { morphChildren, parsed } from "./morph.js";
import { plotter } from "./plots.js";

export function mount(root, host) {
  const view = panelPart("cl-view");
  const status = panelPart("cl-status", "alert");
  const announcer = panelPart("cl-unseen", "status");
  view.append(...root.childNodes);
  root.append(status, view, announcer);
  root.tabIndex = -1;

  const waiting = [];
  const closing = new AbortController();
  const plots = plotter(root, host.plotly);
  const effects = effectRunner(announcer, (key, value) => post({ kind: "answer", key, value }));
  let started = false;
  let draining = null;
  let unanswered = null;

  function post(message, { replaces = false, isHeldBack } = {}) {
    // Only the latest of a run of keystrokes or slider moves matters.
    if (replaces && waiting.at(-1)?.key === message.key) waiting.pop();
    waiting.push({ ...message, isHeldBack });
    if (started) draining ??= drain();
  }

  async function drain() {
    root.setAttribute("aria-busy", "true");
    try {
      while (waiting.length) await deliver(waiting.shift());
    } catch (error) {
      fail(`This panel has stopped: ${error.message}. Reload the page to go on.`);
    }
    draining = null;
    root.removeAttribute("aria-busy");
  }

  async function deliver({ isHeldBack, ...message }) {
    if (isHeldBack?.()) return;
    unanswered = message;
    const reply = await host.send(message);
    unanswered = null;
    await show(reply);
  }

  async function show({ html, notice, effects: asked }) {
    if (html === null) {
      view.querySelector(".cl-notice")?.remove();
      view.insertAdjacentHTML("beforeend", notice);
    } else {
      draw(html);
    }
    await Promise.all(asked.map(effects.run)); // Storage keeps their order.
  }

  function draw(html) {
    const hadFocus = root.contains(document.activeElement);
    const wasOffered = view.querySelector("[data-autofocus]");
    const wasRevealed = revealed()?.dataset.reveal;
    // A job's redraw may predate a keystroke that Python has yet to answer.
    const unsettled = unanswered ? [unanswered, ...waiting] : waiting;
    const isBeingEdited = (control) => unsettled.some(({ key }) => key === control.dataset.on);
    morphChildren(view, withLinks(parsed(html)), isBeingEdited);
    plots.redraw();
    // On a phone, the result of a tap may land off the screen.
    if (hadFocus && revealed() && revealed().dataset.reveal !== wasRevealed) {
      revealed().scrollIntoView({ block: "nearest" });
    }
    const offered = view.querySelector("[data-autofocus]");
    // On a touch screen, focus would raise a keyboard over the buttons.
    if (offered && offered !== wasOffered && matchMedia("(pointer: fine)").matches) offered.focus();
    else if (hadFocus && !root.contains(document.activeElement)) root.focus({ preventScroll: true });
  }

  const revealed = () => view.querySelector(".cl-prompt") ?? view.querySelector("[data-reveal]");

  function withLinks(markup) {
    for (const link of markup.querySelectorAll("a[data-page]")) link.href = host.link(link.dataset.page);
    return markup;
  }

  async function start() {
    const query = Object.fromEntries(new URLSearchParams(location.search));
    waiting.unshift({ kind: "start", query });
    started = true;
    await (draining ??= drain());
    if (root.dataset.state !== "failed") root.dataset.state = "live";
  }

  function fail(text) {
    started = false;
    root.dataset.state = "failed";
    status.textContent = text;
  }

  function close() {
    closing.abort();
    plots.close();
    effects.close();
  }

  watchGestures(root, (key, value, how) => post({ kind: "use", key, value }, how), closing.signal);
  withLinks(view);
  plots.redraw();
  return { start, show, fail, close };
}

function panelPart(className, role = null) {
  return Object.assign(document.createElement("div"), { className, role });
}

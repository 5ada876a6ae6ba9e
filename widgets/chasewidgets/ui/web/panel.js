// Joins a panel's element to its Python object. See docs/hosts.md.
import { draftStore, shownIn, tabName } from "./drafts.js";
import { effectRunner } from "./effects.js";
import { watchDrops, watchGestures } from "./gestures.js";
import { morphChildren, parsed } from "./morph.js";
import { actOut } from "./motion.js";
import { plotter } from "./plots.js";
import { focusError, resultFloater, revealChange, revealMarks } from "./reveal.js";
import { tapGuard } from "./taps.js";

const PAINTED_MS = 60;
const REACTION_MS = 450;
const ADDRESS_EFFECTS = ["address", "links", "unlink"];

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
  const drafts = draftStore(root);
  const taps = tapGuard();
  const results = resultFloater(root);
  const effects = effectRunner((key, value) => post({ kind: "answer", key, value }), {
    announce: ({ text }) => announcer.replaceChildren(text),
    correct: () => focusError(view),
    drops: ({ reply, max_bytes }) => watchDrops(root, max_bytes, (value) => post({ kind: "answer", key: reply, value }), closing.signal),
    draft: ({ draft }) => drafts.write(draft),
    go: ({ page, query }) => location.assign(Object.assign(new URL(host.link(page), location), { search: new URLSearchParams(query) })),
    handover: () => (handover = { seen: seenBefore, until: performance.now() + REACTION_MS }),
    later: ({ reply }) => postWhenIdle({ kind: "answer", key: reply }),
    motion: (motion) => actOut(view, motion),
    locate: ({ place, reply }) => post({ kind: "answer", key: reply, value: new URL(host.link(place), location).href }),
    overruled: ({ game, notes, cards }) => {
      noteOnChapter(Object.entries(notes).find(([page]) => isHere(page))?.[1]);
      keepForSearch(game, { notes, cards });
    },
    result: ({ html }) => results.float(parsed(html)),
  });
  let started = false;
  let draining = null;
  let unanswered = null;
  let drawn = null;
  let putOff;
  let [seen, seenBefore] = [0, 0];
  let handover = { until: 0 };

  const isHere = (page) => new URL(host.link(page), location).pathname === location.pathname;

  // Outside the book the address is somebody else's, and every panel on the page would share it.
  const isAllowed = ({ kind }) => !ADDRESS_EFFECTS.includes(kind) || shownIn(root) === "book";

  function post(message, { replaces = false } = {}) {
    // Only the latest of a run of keystrokes or slider moves matters.
    if (replaces && waiting.at(-1)?.key === message.key) waiting.pop();
    // A tap may wait in line, so it notes at once which view it was made on. One that lands as
    // someone else hands the turn on was aimed at the view before.
    waiting.push({ ...message, seen: performance.now() < handover.until ? handover.seen : seen });
    if (started) draining ??= drain();
  }

  function postWhenIdle(message) {
    clearTimeout(putOff);
    // A hidden tab has nothing to draw first, and its timers run late.
    if (document.hidden) post(message);
    else putOff = setTimeout(() => (draining ? postWhenIdle : post)(message), PAINTED_MS);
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

  async function deliver(message) {
    unanswered = message;
    const reply = await host.send(message);
    unanswered = null;
    await show(reply, message.kind);
  }

  async function show({ html, notice, effects: asked, seen: edition = seen }, cause = "answer") {
    if (edition !== seen) [seenBefore, seen] = [seen, edition];
    if (html === null) {
      view.querySelector(".cl-notice")?.remove();
      view.insertAdjacentHTML("beforeend", notice);
    } else if (html !== undefined && (html !== drawn || cause !== "answer")) {
      draw(html, cause === "use"); // The same markup may still put back a field that the reader changed.
    }
    if (html !== undefined) drawn = html;
    await Promise.all(asked.filter(isAllowed).map(effects.run)); // Storage keeps their order.
  }

  function draw(html, wasUsed) {
    const hadFocus = root.contains(document.activeElement);
    const wasOffered = view.querySelector("[data-autofocus]");
    const marks = revealMarks(view);
    // A job's redraw may predate a keystroke that Python has yet to answer.
    const unsettled = unanswered ? [unanswered, ...waiting] : waiting;
    const isBeingEdited = (control) => unsettled.some(({ key }) => key === control.dataset.on);
    morphChildren(view, withLinks(parsed(html)), isBeingEdited);
    plots.redraw();
    if (wasUsed) {
      results.hide();
      revealChange(view, marks);
    }
    const chosenGame = view.querySelector("[data-chosen-game]")?.dataset.chosenGame;
    if (chosenGame) dispatchEvent(new CustomEvent("gamechosen", { detail: chosenGame }));
    const offered = view.querySelector("[data-autofocus]");
    // On a touch screen, focus would raise a keyboard over the buttons.
    if (offered && offered !== wasOffered && matchMedia("(pointer: fine)").matches) offered.focus();
    else if (hadFocus && !hasFocus()) root.focus({ preventScroll: true });
    taps.redrawn();
  }

  // A button that has just been disabled still counts as active, but hears no keys.
  function hasFocus() {
    return root.contains(document.activeElement) && !document.activeElement.disabled;
  }

  function withLinks(markup) {
    for (const link of markup.querySelectorAll("a[data-page]")) link.href = host.link(link.dataset.page);
    return markup;
  }

  async function start() {
    const whole = Object.fromEntries(new URLSearchParams(location.search));
    // A page of one's own may be opened again as the players' window.
    // A page that serves every game opens on the reader's.
    const plays = document.body.dataset.game ? {} : { game: document.documentElement.dataset.plays };
    const query = { book: { ...plays, ...whole }, page: { view: whole.view }, notebook: {} }[shownIn(root)];
    waiting.unshift({ kind: "start", query, shownIn: shownIn(root), cores: host.cores, tab: tabName, draft: drafts.read() });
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
    results.hide();
    effects.close();
  }

  watchGestures(root, post, taps.tapped, closing.signal);
  withLinks(view);
  plots.redraw();
  return { start, show, fail, close };
}

// Every panel on a page may bring the same note, and it is shown once.
function noteOnChapter(text) {
  document.querySelector(".cl-overruled")?.remove();
  if (!text) return;
  const note = panelPart("cl cl-overruled", "note");
  note.append(Object.assign(panelPart("cl-callout cl-accent"), { textContent: text }));
  document.querySelector("main h1")?.after(note);
}

// The search needs no Python, so it is left the cards as the group's rules have them.
function keepForSearch(game, answers) {
  try {
    localStorage.setItem(`chaselib-answers-${game}`, JSON.stringify(answers));
  } catch {
    // Storage is refused, and then no group has any rules.
  }
}

function panelPart(className, role = null) {
  return Object.assign(document.createElement("div"), { className, role });
}

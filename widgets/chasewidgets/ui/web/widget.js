// A panel's host in Jupyter and in the Voila app. This file is appended to the panel's own
// modules, because anywidget takes one source text.
import { mount } from "./panel.js";

const DEFAULT_APP = "http://127.0.0.1:8866/book/";
export const LOST_KERNEL = "The connection to Python is lost. Reload the page to carry on.";

// The views of each widget on this page, oldest first.
const viewsByWidget = (globalThis.chaselibViews ??= new Map());

function connectToKernel(model, show) {
  const waiting = new Map();
  // Every view of a widget hears every reply, so each view marks its own requests.
  const prefix = Math.random().toString(36).slice(2);
  const key = model.get("key");
  const views = viewsByWidget.get(key) ?? viewsByWidget.set(key, new Set()).get(key);
  views.add(prefix);
  let sent = 0;

  function hear({ id, reply }, buffers) {
    if (waiting.has(id)) {
      waiting.get(id)(reply ?? buffers[0]);
      waiting.delete(id);
    } else if (reply?.effects) {
      // All views draw it, and only one saves, downloads or announces.
      const isMineToRun = !id && [...views][0] === prefix;
      show(isMineToRun ? reply : { ...reply, effects: [] });
    }
  }
  model.on("msg:custom", hear);

  const ask = (request) =>
    new Promise((resolve) => {
      const id = `${prefix}-${sent++}`;
      waiting.set(id, resolve);
      model.send({ id, ...request });
    });
  const leave = () => {
    views.delete(prefix);
    model.off("msg:custom", hear);
  };
  return { ask, leave };
}

function watchKernel(kernel, onLost) {
  const check = () => {
    const gone = /dead|restarting|terminating/.test(kernel.status);
    if (gone || kernel.connectionStatus !== "connected") onLost();
  };
  const signals = kernel ? [kernel.statusChanged, kernel.connectionStatusChanged] : [];
  for (const signal of signals) signal.connect(check);
  return () => signals.forEach((signal) => signal.disconnect(check));
}

async function plotlyFromKernel(ask) {
  const source = new TextDecoder().decode(await ask({ plotly: true }));
  const module = { exports: {} };
  new Function("module", source)(module);
  return module.exports;
}

// Links stay in the app, or in JupyterLab if a chapter is open there. Others open over the notebook.
function bookLink(place) {
  const [page, heading] = place.split("#");
  const { book } = document.documentElement.dataset;
  const chapters = location.pathname.match(/^.*\/tree\/(.*\/)?book\//)?.[0];
  const path = chapters ? `${chapters}${page}.md` : `${book ?? DEFAULT_APP}${page}.html`;
  return new URL(heading ? `${path}#${heading}` : path, location.href).href;
}

async function rulesFromKernel(ask) {
  const { script, css } = await ask({ rules: true });
  document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
  return import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

// No app need be running: the kernel has the book's text.
async function showRuleFromKernel(event, joined) {
  const link = event.target.closest("a[data-page]");
  if (!link?.href.startsWith(DEFAULT_APP) || document.documentElement.dataset.book) return;
  event.preventDefault();
  event.stopPropagation();
  const ask = await joined;
  const rules = await (globalThis.chaselibRules ??= rulesFromKernel(ask));
  rules.showInNotebook(link.href, async (path) => {
    const chapter = path.replace(/^\/book\/|\.html$/g, "");
    return JSON.parse(await ask({ chapter }))[`text/${chapter}.html`];
  });
}

// Draws at once and keeps what the reader does. `connect` then joins the panel to its widget.
export function hostPanel(root) {
  let join;
  const joined = new Promise((resolve) => (join = resolve));
  const panel = mount(root, {
    send: async (message) => (await joined)({ message }),
    plotly: () => (globalThis.chaselibPlotly ??= joined.then(plotlyFromKernel)),
    link: bookLink,
  });
  root.addEventListener("click", (event) => showRuleFromKernel(event, joined));

  function connect(model, onLost) {
    // Python may come after the page has given up on it.
    panel.fail("");
    root.dataset.state = "loading";
    const { ask, leave } = connectToKernel(model, panel.show);
    join(ask);
    const stopWatching = watchKernel(model.widget_manager?.kernel, onLost);
    panel.start().then(() => (hosted.isConnected = true));
    return () => {
      leave();
      stopWatching();
      panel.close();
    };
  }
  const hosted = { connect, fail: panel.fail, isConnected: false };
  return hosted;
}

function renderInNotebook({ model, el }) {
  el.innerHTML = model.get("markup");
  // JupyterLab would otherwise take a panel's keys as commands.
  el.dataset.lmSuppressShortcuts = "true";
  const { connect, fail } = hostPanel(el.firstElementChild);
  return connect(model, () => fail(LOST_KERNEL));
}

export default { render: renderInNotebook };

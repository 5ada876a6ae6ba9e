// The app's panels. Each takes taps as soon as it is on the page, and says so if Python never comes or goes away.
import inNotebook, { hostPanel, LOST_KERNEL } from "./widget.js";

const CHECK_MS = 1500;
const PATIENCE_MS = 45_000;
const NOT_LOADED = "This panel could not load. Reload the page to try again.";
// Asked for now, since an app that has stopped cannot say.
const command = fetch("/command").then((reply) => reply.text(), () => "chaselib serve");
const stopped = async () =>
  "The app has stopped. Your chases are saved in this browser. " +
  `Start it again with “${await command}”, and this page will reconnect by itself.`;
const hosted = new Map();
let isLost = false;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const answers = (path) => fetch(path, { cache: "no-store" }).then(({ ok }) => ok, () => false);
const unconnected = () => [...hosted.values()].filter(({ isConnected }) => !isConnected);

function hostNewPanels() {
  for (const root of document.querySelectorAll("article .cl-panel[data-widget]")) {
    if (!hosted.has(root.dataset.widget)) hosted.set(root.dataset.widget, hostPanel(root));
  }
}

function failAll(panels, text) {
  for (const { fail } of panels) fail(text);
}

// Advising a reload while the app is stopped would lead to the browser's error page.
async function recover() {
  if (isLost) return;
  isLost = true;
  const isRunning = () => answers(new URL("icon.svg", import.meta.url));
  if (await isRunning()) failAll(hosted.values(), LOST_KERNEL);
  while (await isRunning()) await pause(CHECK_MS);
  failAll(hosted.values(), await stopped());
  while (!(await isRunning())) await pause(CHECK_MS);
  location.reload();
}

// Voila tells nobody when it cannot reach the kernel.
async function watchLoading() {
  const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data")?.text ?? "{}");
  for (let waited = 0; ; waited += CHECK_MS) {
    await pause(CHECK_MS);
    if (!unconnected().length) return;
    if (!(await answers(`/api/kernels/${kernelId}`))) return recover();
    if (waited > PATIENCE_MS || window.isScriptMissing) return failAll(unconnected(), NOT_LOADED);
  }
}

hostNewPanels();
addEventListener("outputplaced", hostNewPanels);
if (document.readyState === "loading") addEventListener("DOMContentLoaded", watchLoading);
else watchLoading();

export default {
  // A panel on the page needs no view from ipywidgets, which gives one up if its model is two seconds late.
  initialize: ({ model }) => hosted.get(model.get("key"))?.connect(model, recover),
  // A panel inside another widget has no first view on the page.
  render: inNotebook.render,
};

// A panel's host on the static site. Jobs get workers of their own, so no button waits for one.
import { keepOffline } from "./offline.js";
import { mount } from "./panel.js";
import { CORES, withWorker } from "./pool.js";
import { fetchSnapshot, startPython } from "./python.js";
import { VENDOR } from "./vendor.js";

// The tap that started a job is drawn first, and a quick second tap may make the job needless.
const JOB_DELAY_MS = 150;
const roots = isTooOld ? [] : [...document.querySelectorAll(".cl-panel[data-source]")];
let callPanels = roots.length > 0 && startPython(showProgress);
let panelsMade = 0;
let plotly;

function showProgress(share) {
  const percent = `${Math.round(share * 100)}%`;
  for (const { dataset, style } of roots) {
    dataset.progress = percent === "100%" ? "Starting Python…" : `Fetching Python, once only: ${percent}`;
    style.setProperty("--progress", percent);
  }
}

function loadPlotly() {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `${VENDOR}plotly-cartesian.min.js`;
    script.onload = () => resolve(window.Plotly);
    script.onerror = () => reject(new Error("The chart library could not be fetched."));
    document.head.append(script);
  });
}

const fetchPlotly = () => (plotly ??= loadPlotly());

function link(place) {
  const [page, heading] = place.split("#");
  const path = `${document.documentElement.dataset.book}${page}.html`;
  return new URL(heading ? `${path}#${heading}` : path, location.href).href;
}

async function runJob(panel, job, isSpare) {
  await new Promise((resolve) => setTimeout(resolve, JOB_DELAY_MS * (isSpare ? 2 : 1)));
  let work = await callPanels("work", job);
  if (!work) return;
  await withWorker(async (callJobs) => {
    // This question queues behind any tap, so the job rests until that is answered.
    for (; await callPanels("is_wanted", job); work = "") {
      const step = await callJobs("step", job, work).catch((error) => ({ error: error.message }));
      if ("pause" in step) continue;
      const answer = await callPanels("deliver", job, step);
      if (answer) panel.show(startJobs(panel, answer));
      if (!answer || !("value" in step)) break;
    }
    // A worker that never started has nothing to drop.
    callJobs("drop", job).catch(() => {});
  }, isSpare);
}

function startJobs(panel, { reply, jobs }) {
  for (const job of jobs) runJob(panel, ...job).catch((error) => panel.fail(`Python stopped: ${error.message}`));
  return reply;
}

async function bringToLife(root) {
  const number = panelsMade++;
  callPanels ||= startPython();
  const panel = mount(root, {
    send: async (message) => startJobs(panel, await callPanels("dispatch", number, message)),
    plotly: fetchPlotly,
    link,
    cores: CORES,
  });
  try {
    await callPanels("create", number, root.dataset.source, JSON.parse(root.dataset.options));
    await panel.start();
  } catch (error) {
    panel.fail(`Python could not load (${error.message}). Reload the page to try again.`);
  }
  return panel;
}

document.querySelectorAll(".runnable").forEach(async (cell, number) => {
  const { watchCell } = await import("./runnable.js");
  watchCell(cell, number, { bringToLife, plotly: fetchPlotly, link });
});

// The snapshot and the offline copy wait their turn, so that they never slow the page being read.
Promise.all(roots.map(bringToLife)).then(fetchSnapshot).then(keepOffline);

// The workers that run jobs: one for each core at most, each started when it is first needed.
import { startPython } from "./python.js";

// Each worker holds a Python of its own, so memory sets a ceiling too.
export const CORES = Math.min(navigator.hardwareConcurrency || 1, 8);
const workers = [];
const waiting = [];

// Calls `work` with the least busy worker's call function. Spare work waits for an idle one.
export async function withWorker(work, isSpare) {
  while (isSpare && workers.filter(({ jobs }) => jobs).length === CORES) await new Promise((wake) => waiting.push(wake));
  let worker = workers.reduce((best, each) => (each.jobs < best.jobs ? each : best), workers[0]);
  if (!worker || (worker.jobs > 0 && workers.length < CORES)) {
    workers.push((worker = { call: startPython(), jobs: 0 }));
  }
  worker.jobs++;
  try {
    await work(worker.call);
  } finally {
    worker.jobs--;
    for (const wake of waiting.splice(0)) wake();
  }
}

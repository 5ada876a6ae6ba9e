// Keeps one whole release of the site. The build puts RELEASE and FILES above this line.
const TOP = self.registration.scope;
// Several copies of the book may share an origin, each under its own path.
const PREFIX = `chaselib ${TOP} `;
const CACHE = PREFIX + RELEASE;

async function download(file) {
  const url = new URL(file, TOP);
  // What is under _static is named for its release or its pins, so it never changes.
  if (file.startsWith("_static/")) {
    const response = (await caches.match(url)) ?? (await fetch(url));
    if (!response.ok) throw new Error(`${file} is missing`);
    return response;
  }
  const response = await fetch(url, { cache: "reload" });
  const text = await response.text();
  if (!response.ok || !text.includes(RELEASE)) throw new Error(`${file} is of another release`);
  return new Response(text, { headers: { "Content-Type": response.headers.get("Content-Type") } });
}

// All or nothing: after a failure the last release carries on, and the next visit tries again.
async function install() {
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(FILES.map(async (file) => cache.put(new URL(file, TOP), await download(file))));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await self.skipWaiting();
}

// Caches are listed oldest first, and any after ours belongs to a release being installed.
async function dropOldReleases() {
  const names = await caches.keys();
  const { held } = await navigator.locks.query();
  for (const name of names.slice(0, Math.max(names.indexOf(CACHE), 0))) {
    const isOpen = held.some((lock) => lock.name === `chaselib ${name.slice(PREFIX.length)}`);
    if (name.startsWith(PREFIX) && !isOpen) await caches.delete(name);
  }
}

async function respond(request) {
  const url = new URL(request.url);
  url.search = "";
  if (url.pathname.endsWith("/")) url.pathname += "index.html";
  // A page left open from an older release still finds its own scripts, in that release's cache.
  const within = url.href.startsWith(`${TOP}_static/`) ? {} : { cacheName: CACHE };
  return (await caches.match(url, within)) ?? fetch(request);
}

self.oninstall = (event) => event.waitUntil(install());
self.onactivate = (event) => event.waitUntil(self.clients.claim().then(dropOldReleases));
self.onmessage = (event) => {
  event.waitUntil(dropOldReleases().then(() => event.source.postMessage(RELEASE)));
};
self.onfetch = (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
};

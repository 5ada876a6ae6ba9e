// Registers the service worker that keeps the book for reading offline.
const TOP = new URL("../../", import.meta.url);
const RELEASE = import.meta.url.split("/").at(-2);

// While a page holds this lock, its release stays cached, even after a newer one arrives.
navigator.locks?.request(`chaselib ${RELEASE}`, { mode: "shared" }, () => new Promise(() => {}));

function offerReload() {
  const button = document.createElement("button");
  button.className = "new-edition";
  button.textContent = "A new edition is ready. Reload";
  button.onclick = () => location.reload();
  document.querySelector("main").append(button);
}

export async function keepOffline() {
  const workers = navigator.serviceWorker;
  // Browsers offer none over plain HTTP to another machine.
  if (!workers) return;
  workers.onmessage = ({ data: release }) => {
    document.getElementById("offline").textContent = "Saved for reading offline";
    if (release !== RELEASE && !document.querySelector(".new-edition")) offerReload();
  };
  workers.oncontrollerchange = () => workers.controller.postMessage("hello");
  workers.controller?.postMessage("hello");
  try {
    const registration = await workers.register(new URL("service-worker.js", TOP));
    await registration?.update();
  } catch {
    // Offline already, or storage is refused. Either way this page works as it is.
  }
}

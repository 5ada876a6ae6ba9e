// Keeps a panel's work in progress for as long as its tab lives. See drafts.py.

const TAB = "chaselib tab";

// A duplicate of a tab copies its storage, so the name is there only between one page and the next.
export const tabName = (globalThis.chaselibTab ??= (() => {
  let name = Math.random().toString(36).slice(2);
  try {
    name = sessionStorage.getItem(TAB) ?? name;
    sessionStorage.removeItem(TAB);
    addEventListener("pagehide", () => sessionStorage.setItem(TAB, name));
    addEventListener("pageshow", () => sessionStorage.removeItem(TAB));
  } catch {
    // Where storage is refused, the name lasts as long as the page.
  }
  return name;
})());

// See `Panel.shown_in`.
export function shownIn(root) {
  if (root.closest(".cell-result")) return "notebook";
  if ("book" in document.documentElement.dataset) return "book";
  return "voila" in document.body.dataset ? "page" : "notebook";
}

export function draftStore(root) {
  function key() {
    const namesakes = [...document.querySelectorAll(`[data-panel="${root.dataset.panel}"]`)];
    return `chaselib ${location.pathname} ${root.dataset.panel} ${namesakes.indexOf(root)}`;
  }

  // Running a notebook's cell again must give a fresh panel, so only the book's own panels keep drafts.
  function withStorage(work) {
    try {
      return shownIn(root) === "book" ? work(sessionStorage) : null;
    } catch {
      return null; // Where storage is refused or full, the panel works without it.
    }
  }

  const read = () => withStorage((storage) => JSON.parse(storage.getItem(key()))) ?? {};
  const write = (draft) =>
    withStorage((storage) => {
      storage.removeItem(key()); // No draft is better than a stale one.
      storage.setItem(key(), JSON.stringify(draft));
    });
  return { read, write };
}

// What Python may ask of the page besides drawing.
import { addDocuments, listShelf, loadDocument, loadEverything, removeDocument, saveDocument } from "./shelves.js";

export function effectRunner(answer, onPage) {
  const tabs = new BroadcastChannel("chaselib");
  const watchers = new Map();
  const hear = ({ shelf, id }) => watchers.has(shelf) && answer(watchers.get(shelf), id);
  tabs.onmessage = ({ data }) => hear(data);

  const effects = {
    ...onPage,
    fault: ({ text }) => console.error(text),
    address({ query }) {
      const address = new URL(location.href);
      address.search = new URLSearchParams(query);
      history.replaceState(history.state, "", address);
    },
    links({ reply }) {
      const follow = () => location.hash.includes("open=") && answer(reply, location.hash);
      addEventListener("hashchange", follow);
      follow();
    },
    unlink: () => history.replaceState(history.state, "", location.pathname + location.search),
    print: () => print(),
    download({ name, text, type }) {
      const href = URL.createObjectURL(new Blob([text], { type }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    watch: ({ shelf, reply }) => watchers.set(shelf, reply),
    list: async (request) => answer(request.reply, await listShelf(request)),
    load: async (request) => answer(request.reply, await loadDocument(request)),
    async save(request) {
      const { shelf, id, revision, conflict } = request;
      const stored = await saveDocument(request);
      if (stored === revision) tabs.postMessage({ shelf, id });
      else answer(conflict, [id, stored]);
    },
    everything: async ({ reply }) => answer(reply, await loadEverything()),
    async add({ documents, reply }) {
      await addDocuments(documents);
      answer(reply, null);
      for (const shelf of new Set(documents.map((each) => each.shelf))) {
        tabs.postMessage({ shelf, id: "" });
        hear({ shelf, id: "" });
      }
    },
    persist({ ask, reply }) {
      // Not awaited: the browser may put the question to the reader, who need never answer.
      const asking = navigator.storage?.[ask ? "persist" : "persisted"]?.();
      asking?.then((granted) => granted && answer(reply, true), () => {});
    },
    async remove({ shelf, id }) {
      await removeDocument({ shelf, id });
      tabs.postMessage({ shelf, id });
    },
  };

  async function run(effect) {
    try {
      await effects[effect.kind](effect);
    } catch (error) {
      if (!effect.failed) throw error;
      answer(effect.failed, error?.name ?? "AbortError");
    }
  }
  return { run, close: () => tabs.close() };
}

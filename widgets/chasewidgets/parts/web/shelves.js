// Browser storage. A shelf holds documents; a document is a small head and a list of parts,
// stored apart so that adding a part costs the same however many there are.

let shelfDatabase;

function openShelves() {
  shelfDatabase ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("chaselib", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("documents", { keyPath: ["shelf", "id"] });
      opening.result.createObjectStore("parts");
    };
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  }).catch((error) => {
    shelfDatabase = undefined; // The reader may yet allow it.
    throw error;
  });
  return shelfDatabase;
}

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function withShelves(mode, work) {
  const transaction = (await openShelves()).transaction(["documents", "parts"], mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = [transaction.objectStore("documents"), transaction.objectStore("parts")];
  const working = work(...stores).catch((error) => {
    if (!transaction.error) transaction.abort(); // Half a save is worse than none.
    throw error;
  });
  return (await Promise.all([working, committed]))[0];
}

const partsFrom = (shelf, id, first) => IDBKeyRange.bound([shelf, id, first], [shelf, id, Infinity]);

export function listShelf({ shelf }) {
  const range = IDBKeyRange.bound([shelf], [shelf, []]);
  return withShelves("readonly", (documents) => resultOf(documents.getAll(range)));
}

export function loadDocument({ shelf, id }) {
  return withShelves("readonly", async (documents, parts) => {
    const found = await resultOf(documents.get([shelf, id]));
    return found ? { ...found, parts: await resultOf(parts.getAll(partsFrom(shelf, id, 0))) } : null;
  });
}

// Returns the revision now stored: the new one, unless the old was not the one expected.
export function saveDocument({ shelf, id, expected, revision, head, keep, added }) {
  return withShelves("readwrite", async (documents, parts) => {
    const stored = (await resultOf(documents.get([shelf, id])))?.revision ?? "";
    if (expected !== null && stored !== expected) return stored;
    documents.put({ shelf, id, revision, head, updated: Date.now() });
    parts.delete(partsFrom(shelf, id, keep));
    added.forEach((part, index) => parts.put(part, [shelf, id, keep + index]));
    return revision;
  });
}

export function removeDocument({ shelf, id }) {
  return withShelves("readwrite", async (documents, parts) => {
    documents.delete([shelf, id]);
    parts.delete(partsFrom(shelf, id, 0));
  });
}

// Browser storage. A shelf holds documents; a document is a small head and a list of parts,
// stored apart so that adding a part costs the same however many there are.

let shelfDatabase;
const unfinished = new Set();

// Safari freezes a page that is left, for Back. A write frozen with it would block every later page.
addEventListener("pagehide", () => {
  for (const transaction of unfinished) transaction.abort();
  unfinished.clear();
});

function openShelves() {
  shelfDatabase ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("chaselib", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("documents", { keyPath: ["shelf", "id"] });
      opening.result.createObjectStore("parts");
    };
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close(); // Never block another tab.
      resolve(opening.result);
    };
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

// iOS closes a background tab's connection without a word, so whatever fails is tried once more on
// a new one. That is safe, since a transaction that fails leaves nothing behind.
async function withShelves(mode, work) {
  const opening = openShelves();
  const database = await opening;
  try {
    return await transact(database, mode, work);
  } catch {
    database.close();
    if (shelfDatabase === opening) shelfDatabase = undefined;
    return transact(await openShelves(), mode, work);
  }
}

async function transact(database, mode, work) {
  const transaction = database.transaction(["documents", "parts"], mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = [transaction.objectStore("documents"), transaction.objectStore("parts")];
  async function working() {
    unfinished.add(transaction);
    try {
      const result = await work(...stores);
      transaction.commit(); // From here on it needs nothing more of this page.
      return result;
    } catch (error) {
      if (unfinished.has(transaction) && !transaction.error) transaction.abort(); // Half a save is worse than none.
      throw error;
    } finally {
      unfinished.delete(transaction);
    }
  }
  return (await Promise.all([working(), committed]))[0];
}

const partsFrom = (shelf, id, first) => IDBKeyRange.bound([shelf, id, first], [shelf, id, Infinity]);

export function listShelf({ shelf }) {
  const range = IDBKeyRange.bound([shelf], [shelf, []]);
  return withShelves("readonly", (documents) => resultOf(documents.getAll(range)));
}

export function loadDocument({ shelf, id }) {
  return withShelves("readonly", async (documents, parts) => {
    const found = await resultOf(documents.get([shelf, id]));
    return found ? withParts(found, parts) : null;
  });
}

export function loadEverything() {
  return withShelves("readonly", async (documents, parts) => {
    const found = await resultOf(documents.getAll());
    return Promise.all(found.map((each) => withParts(each, parts)));
  });
}

async function withParts(found, parts) {
  return { ...found, parts: await resultOf(parts.getAll(partsFrom(found.shelf, found.id, 0))) };
}

// Adds them all or, if one is already there, none.
export function addDocuments(arriving) {
  return withShelves("readwrite", async (documents, parts) => {
    for (const { parts: added, ...each } of arriving) {
      documents.add(each);
      added.forEach((part, index) => parts.put(part, [each.shelf, each.id, index]));
    }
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

// Texts in IndexedDB. A text is the record `key`, followed by one record `[key, offset]` for each addition to it.
// The offsets leave a text whole, only shorter, if an addition was lost.

/** Sites share their origin with the owner's other sites, so everything that is stored is named by the path. */
export const SITE_NAME = `tetris-wasm:${new URL(".", location.href).pathname}`;

const STORE = "texts";
const DAMAGED = "\ufffd"; // no format accepts it, so a record that is not text counts as damaged rather than missing
const OPEN_PATIENCE_MS = 10_000; // some versions of Safari never answer

let database = null;

function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(SITE_NAME);
    const patience = setTimeout(reject, OPEN_PATIENCE_MS);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = request.onerror = () => {
      clearTimeout(patience);
      if (request.error) reject(request.error);
      else resolve(request.result);
    };
  });
}

function finished(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

function adopt(connection) {
  database = connection;
  connection.onversionchange = () => connection.close();
  connection.onclose = () => open().then(adopt, () => {}); // iOS drops the connections of a tab in the background
}

/** Add to a text in memory, if this is the addition that comes next. */
export function extend(texts, key, offset, text) {
  if (texts.has(key) && texts.get(key).length === offset) texts.set(key, texts.get(key) + text);
}

export async function loadTexts() {
  const connection = await open();
  const transaction = connection.transaction(STORE);
  const store = transaction.objectStore(STORE);
  const [keys, values] = [store.getAllKeys(), store.getAll()];
  await finished(transaction);
  const texts = new Map();
  const records = values.result;
  keys.result.forEach((key, index) => {
    const text = typeof records[index] === "string" ? records[index] : DAMAGED;
    if (typeof key === "string") texts.set(key, text); // strings sort before arrays
    else if (Array.isArray(key)) extend(texts, key[0], key[1], text);
  });
  adopt(connection); // only now, since what could not be read must not be overwritten
  return texts;
}

/** Put `text` at `offset`, in place of all from there on. Null at offset 0 deletes the key. */
export async function saveText(key, offset, text) {
  const transaction = database.transaction(STORE, "readwrite");
  const store = transaction.objectStore(STORE);
  store.delete(IDBKeyRange.bound([key, offset], [key, Infinity]));
  if (text === null) store.delete(key);
  else store.put(text, offset ? [key, offset] : key);
  transaction.commit?.(); // the page may be gone before the browser would commit by itself
  await finished(transaction);
}

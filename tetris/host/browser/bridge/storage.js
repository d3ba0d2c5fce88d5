// The game's storage: read once into memory, written behind, and kept in step with other tabs.
import { SITE_NAME, extend, loadTexts, saveText } from "./database.js";
import { notify } from "./frames.js";

const unsaved = new Set(); // keys whose last change was refused
const owned = new Set();
let texts = new Map();
let otherTabs = null;

export async function openStorage() {
  const early = [];
  try {
    otherTabs = new BroadcastChannel(SITE_NAME);
    otherTabs.onmessage = ({ data }) => early.push(data);
    texts = await loadTexts();
  } catch {
    notify("storage-off");
  }
  early.forEach(hear);
  if (otherTabs) otherTabs.onmessage = ({ data }) => hear(data);
}

export function storedKeys(prefix) {
  return [...texts.keys()].filter((key) => key.startsWith(prefix)).sort();
}

export function read(key) {
  return texts.get(key);
}

/** Null deletes the key. */
export function write(key, text) {
  unsaved.delete(key);
  change({ key, offset: 0, text });
}

export function append(key, text) {
  const before = texts.get(key) ?? "";
  if (unsaved.has(key)) write(key, before + text);
  else change({ key, offset: before.length, text });
}

export function claim(name) {
  if (owned.has(name)) return;
  owned.add(name);
  const hold = () => new Promise(() => {});
  const byMessage = () => otherTabs?.postMessage({ claimed: name });
  if (!navigator.locks) return byMessage(); // plain http has no Web Locks
  navigator.locks
    .request(`${SITE_NAME}:claim:${name}`, { steal: true }, hold)
    .catch((error) => (error.name === "AbortError" ? lose(name) : byMessage()));
}

function lose(name) {
  if (owned.delete(name)) notify("claim-lost", name);
}

function hear(message) {
  if (message.claimed) lose(message.claimed);
  else apply(message);
}

function apply({ key, offset, text }) {
  if (text === null) texts.delete(key);
  else if (offset === 0) texts.set(key, text);
  else extend(texts, key, offset, text);
}

function change(edit) {
  apply(edit);
  otherTabs?.postMessage(edit);
  saveText(edit.key, edit.offset, edit.text).catch((error) => {
    unsaved.add(edit.key);
    notify(error?.name === "QuotaExceededError" ? "storage-full" : "storage-off", edit.key);
  });
}

// A copy in memory of what is stored, kept in step with this tab's commits and with other tabs'.
// tetris/profile/storage.py says what each function promises, and store.py tries again after a failure.
import { SITE_NAME, connect, readEdits, writeEdits } from "./database.js";
import { notify } from "./frames.js";

const MOST_PLACES = 200; // beyond which it is quicker to read everything again

const texts = new Map();
const outcomes = new Map();
let connection = null; // none after a failure, since iOS closes connections without a word
let connecting = null;
let otherTabs = null;

export async function openStorage() {
  bookmark(); // the first read blocks for some milliseconds, which are free now and not in the first frame
  try {
    otherTabs = new BroadcastChannel(SITE_NAME);
    otherTabs.onmessage = ({ data }) => hear(data);
    await reconnect().catch((error) => (error ? reconnect() : Promise.reject())); // but do not wait twice in vain
  } catch {
    notify("storage-off");
  }
}

/** Whatever happened while there was no connection has been missed, so everything is read. */
function reconnect() {
  connecting ??= connect()
    .then(async (fresh) => {
      const edits = await readEdits(fresh);
      texts.clear();
      edits.forEach(apply);
      connection = fresh;
    })
    .finally(() => (connecting = null));
  return connecting;
}

function disconnect(broken) {
  broken?.close();
  if (connection === broken) connection = null;
}

/** False if it adds to a text that is not as it expects. */
function apply([key, offset, text]) {
  if (text === null) texts.delete(key);
  else if (!offset) texts.set(key, text);
  else if (texts.get(key)?.length === offset) texts.set(key, texts.get(key) + text);
  else return false;
  return true;
}

function each(prefix, view) {
  const found = Object.create(null);
  for (const [key, text] of texts) if (key.startsWith(prefix)) found[key] = view(text);
  return found;
}

export function read(key) {
  return texts.get(key);
}

export function storedSizes(prefix) {
  return each(prefix, (text) => text.length);
}

export function storedTexts(prefix) {
  return each(prefix, (text) => text);
}

export function storedEnds(prefix) {
  return each(prefix, (text) => [lineAt(text, 0), text.slice(text.lastIndexOf("\n", text.length - 2) + 1)]);
}

export function findLines(prefix, start) {
  const lines = [];
  each(prefix, (text) => {
    for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
      if (!at || text[at - 1] === "\n") lines.push(lineAt(text, at));
    }
  });
  return lines;
}

function lineAt(text, at) {
  const end = text.indexOf("\n", at);
  return text.slice(at, end < 0 ? undefined : end);
}

export function commit(ticket, edits) {
  const used = connection;
  const places = edits.map(([key, offset, text]) => [key, text === null ? 0 : offset]);
  const end = (outcome) => {
    outcomes.set(ticket, outcome);
    if (outcome !== "stored" || !onlyAdditions(places)) notify("storage");
  };
  const fail = (error) => {
    if (error?.name === "QuotaExceededError") return end("full");
    disconnect(used);
    reconnect().catch(() => {}).then(() => end("failed")); // the next try has the new connection
  };
  try {
    writeEdits(used, edits).then((made) => end(made.map(apply).every(Boolean) ? "stored" : "failed"), fail);
  } catch (error) {
    return fail(error);
  }
  // Told now, as this tab may be gone by the end. Their reading waits for the commit.
  otherTabs?.postMessage({ changed: places.length > MOST_PLACES ? null : places });
  for (const [key, , text] of edits) if (text === null && key.startsWith("v1/save/")) tellRelease1(key);
}

function onlyAdditions(places) {
  return places.every(([, offset]) => offset);
}

export function outcome(ticket) {
  const known = outcomes.get(ticket);
  outcomes.delete(ticket);
  return known;
}

async function hear({ changed: places, key, offset, text }) {
  await connecting?.catch(() => {});
  if (key) hearRelease1([key, offset, text]);
  if (places === undefined) return;
  const used = connection;
  try {
    const edits = await readEdits(used, places);
    if (!places) texts.clear();
    edits.forEach(apply);
  } catch {
    disconnect(used);
    await reconnect().catch(() => {});
  }
  if (!places || !onlyAdditions(places)) notify("storage");
}

/** It sends each edit before it begins to store it, so reading the database might find what was there before. */
function hearRelease1(edit) {
  apply(edit);
  if (!onlyAdditions([edit])) notify("storage");
}

/** A tab that still runs release 1.0 must let go of a game that has moved to the new keys, and stop offering it. */
function tellRelease1(key) {
  const name = key.slice("v1/save/".length);
  otherTabs?.postMessage({ key, offset: 0, text: null });
  otherTabs?.postMessage({ claimed: name.includes("-") ? name : name.split("/")[0] });
}

/** What this tab shows. It outlives a reload, and no other tab sees it. */
export function setBookmark(text) {
  try {
    sessionStorage.removeItem(SITE_NAME); // so that none is left if the new one is too long
    sessionStorage.setItem(SITE_NAME, text);
  } catch {
    // A reload then opens what a new tab would.
  }
}

export function bookmark() {
  try {
    return sessionStorage.getItem(SITE_NAME);
  } catch {
    return null; // storage is forbidden
  }
}

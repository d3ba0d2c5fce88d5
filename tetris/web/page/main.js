// Loads the runtime and the game, and runs one on the other.
import { afterPaint, openBridge } from "../../host/browser/bridge/bridge.js";
import { drive, halt } from "../../host/browser/bridge/frames.js";
import { split, startPython } from "../runtime/start.js";
import { DownloadError, download, downloadWhole } from "./download.js";
import { showFailure } from "./failure.js";
import { resumeFromSnapshot, storeSnapshot } from "./snapshot.js";
import { keepOffline, setPageState, watchReleases } from "./updates.js";

const NO_DOWNLOAD = N_("The game could not be downloaded. Check the connection, then try again.");
const NO_START = N_("The game could not start.");
const CRASH = N_("The game stopped because of a bug. What was saved is safe, and Try again goes on from there.");

let site;
let python = null;
let playable = false;
let failed = false;
let hasLeftHome = false;
let askedToPersist = false;
let snapshot = null; // until it is stored
let onSnapshotStored;
const snapshotStored = new Promise((resolve) => (onSnapshotStored = resolve));

/** `description` comes from the build: see tetris/web/site.py. `request` is for the runtime, if that is already made. */
export async function start(description, request) {
  site = description;
  const state = () => ask("state") ?? { screen: "loading" };
  window.tetris = { state, replay: () => ask("replay"), profile: () => ask("profile") };
  // A page that was put aside has missed other tabs' writes.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  try {
    python = await load(request);
  } catch (error) {
    return fail(error instanceof DownloadError ? NO_DOWNLOAD : NO_START, error.message);
  }
  drive(() => {
    try {
      python.frame();
    } catch (error) {
      fail(playable ? CRASH : NO_START, error.message);
    }
  });
}

async function load(request) {
  const canvas = document.getElementById("canvas");
  const afresh = () => startAfresh(canvas, request);
  const starting = request ? afresh() : resumeFromSnapshot(site, canvas).catch(afresh);
  const hooks = { onShown, onAtHome, onLanguage, addPart, openWorker };
  const bridge = openBridge({ sounds: site.sounds, source: site.source, late: site.late, ...hooks });
  // Without it the game starts in English, and asks again.
  const words = filesOf(site.late[`language-${language}`] ?? {}).catch(() => ({}));
  const [started, files] = await Promise.all([starting, words, bridge]);
  started.addFiles(files);
  started.runMain();
  return started;
}

/** Python starts and imports while the rest arrives. */
async function startAfresh(canvas, request) {
  const unpacker = Uint8Array.from(atob(site.unpacker), (character) => character.charCodeAt());
  const { script, sections, complete } = download(site.script, [{ ...site.runtime, request }, site.game], unpacker);
  const [[wasm, boot, library], [files, ...game]] = sections;
  const archives = [library, ...game].map((code, index) => ({ code, imports: site.imports[index] }));
  const parts = { canvas, wasm, boot, archives, files: files.then((bytes) => split(bytes, site.game)) };
  const starting = script.then((module) => startPython({ factory: module.default, ...parts }));
  // A broken download also breaks the start, and is the better reason to give.
  starting.catch(() => {});
  await complete;
  const started = await starting;
  const memory = started.memory();
  snapshot = memory && { wasm: await wasm, files: await files, memory };
  return started;
}

async function filesOf({ files, fonts }) {
  const groups = [files, fonts].filter(Boolean).map(async (group) => split(await downloadWhole(group), group));
  return Object.assign({}, ...(await Promise.all(groups)));
}

async function addPart({ code, script, ...assets }) {
  const module = script && (await import(`./${script}`));
  const [modules, files] = await Promise.all([code && downloadWhole(code), filesOf(assets)]);
  if (modules) python.addModules(modules);
  python.addFiles(files);
  return module && ((bridge) => module.start({ ...bridge, release: site.release }));
}

function openWorker() {
  const worker = new Worker(site.worker);
  const begin = ([code]) => worker.postMessage({ site, code });
  Promise.all([downloadWhole(site.late.rest.code), snapshotStored]).then(begin, () => {}); // or it is never ready
  return worker;
}

function ask(name) {
  return python && JSON.parse(python.call(name));
}

function onShown() {
  playable = true;
  document.getElementById("cover").hidden = true;
  performance.mark("playable");
  afterPaint(() => {
    // If that fails, the next visit starts afresh.
    onSnapshotStored(snapshot && storeSnapshot(site.release, snapshot).catch(() => {}));
    snapshot = null;
    watchReleases(site.release);
  });
}

function onLanguage(code) {
  speak(code);
  const { files, fonts } = site.late[`language-${code}`] ?? {};
  const list = site.late.languages; // the way back to English
  if (files) keepOffline([LANGUAGES[code], ...[files, fonts, list.code, list.files].map((file) => file?.url)]);
}

function onAtHome(atHome) {
  setPageState(atHome ? "home" : "away");
  // There is something to keep once the player has left home. Firefox asks the player, so it waits for their return.
  const moment = navigator.userAgent.includes("Firefox") ? atHome && hasLeftHome : !atHome;
  hasLeftHome ||= !atHome;
  if (!moment || askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

function fail(reason, details) {
  if (failed) return;
  failed = true;
  halt();
  showFailure({ reason, details, release: site.release, replay: lastReplay() });
  // A release that cannot start has to make way for the one that mends it.
  setPageState("failed");
  watchReleases(site.release);
}

function lastReplay() {
  try {
    const replay = ask("replay");
    return replay && typeof replay !== "string" ? JSON.stringify(replay) : replay;
  } catch {
    return null; // the game broke before it had one, or in making it
  }
}

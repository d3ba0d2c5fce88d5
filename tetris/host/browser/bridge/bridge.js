// What Python can ask of the page, as window.tetrisBridge. The caller is tetris/host/browser/host.py.
import { loadSounds, playEffect } from "./audio.js";
import { isBetweenFrames, listen, notify, runNow, sleepUntil, takeEvents } from "./frames.js";
import { startGestures } from "./gestures.js";
import { awaitInstallOffer, canInstall, install } from "./install.js";
import { claimKeys, forgetKeys, startKeys } from "./keys.js";
import { prepareMirror, restoreFocus, showMirror, startMirror } from "./mirror.js";
import { setMusic } from "./music.js";
import { setAtHome, startNavigation } from "./navigation.js";
import { startPads } from "./pads.js";
import { lateParts } from "./parts.js";
import { forgetPointers, startPointers } from "./pointers.js";
import { announce, prepareScreen, setBackdrop, setLanguage, startScreen } from "./screen.js";
import { bookmark, commit, findLines, openStorage, outcome, read, setBookmark } from "./storage.js";
import { storedEnds, storedSizes, storedTexts } from "./storage.js";
import { secondThread } from "./thread.js";
import { copy, paste, pickFile, saveFile, share, sharePicture, startTransfer, visit } from "./transfer.js";

/** Resolves once storage has been read. `sounds` maps each sound's name to its address. */
export async function openBridge({ sounds = {}, source = "", late, ...page } = {}) {
  const { onShown, onAtHome, onLanguage, addPart, openWorker } = page;
  const game = prepareScreen(document.getElementById("canvas"));
  prepareMirror(game);
  awaitInstallOffer();
  const functions = {
    ...{ storedSizes, storedTexts, storedEnds, read, findLines, commit, outcome, bookmark, setBookmark },
    ...{ copy, paste, pickFile, saveFile, share, sharePicture, visit, canInstall, install },
    ...{ claimKeys, setBackdrop, announce, vibrate, setMusic, clock, newSeed },
    ...{ canVibrate, showPointer, showMirror },
    ...lateParts(late, addPart, (more) => Object.assign(functions, more)),
    ...secondThread(openWorker),
    start(maxFileMegabytes) {
      startInput(game, maxFileMegabytes);
      return [location.origin + location.pathname, source && new URL(source, location.href), startScreen()];
    },
    shown() {
      game.role = "main";
      restoreFocus();
      onShown?.();
      afterPaint(() => loadSounds(sounds));
    },
    languages: () => navigator.languages,
    setLanguage(spoken, chosen) {
      setLanguage(spoken, chosen);
      onLanguage?.(spoken);
    },
    setAtHome(atHome) {
      setAtHome(atHome);
      onAtHome?.(atHome);
    },
  };
  await openStorage();
  window.tetrisBridge = {
    call: (name, json) => JSON.stringify(functions[name](...JSON.parse(json))) ?? "",
    now: () => String(performance.now()),
    playEffect: (name, volume, pan) => playEffect(name, Number(volume), Number(pan)),
    takeEvents,
    sleepUntil,
    isBetweenFrames,
  };
}

export function afterPaint(action) {
  if (document.hidden) setTimeout(action);
  else requestAnimationFrame(() => setTimeout(action));
}

function startInput(game, maxFileMegabytes) {
  startGestures();
  startKeys();
  startMirror();
  startPointers(game);
  startPads();
  startTransfer(maxFileMegabytes);
  startNavigation();
  listen(window, "blur", blur);
  listen(window, "pagehide", blur);
  listen(document, "visibilitychange", () => document.hidden && blur());
  if (document.hidden) blur();
}

function blur() {
  forgetKeys();
  forgetPointers();
  notify("blur");
  runNow(); // there may be no other frame, and the game has to pause and save
}

function clock() {
  const now = new Date();
  return [now.getTime(), now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate()];
}

function newSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0] >>> 1;
}

function showPointer(shown) {
  document.documentElement.style.cursor = shown ? "" : "none";
}

// Chromium has the function on desktops too.
function canVibrate() {
  return Boolean(navigator.vibrate) && navigator.maxTouchPoints > 0;
}

function vibrate(milliseconds) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
}

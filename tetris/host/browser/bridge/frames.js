// Queues events for Python and decides when it runs. While the game sleeps, nothing here does.

const LONGEST_TIMER = 2 ** 31 - 1;
const SOON_MS = 300; // in play, a frame always comes within this

const queue = [];
const listening = new AbortController();
const spareTime = new MessageChannel(); // a timer would wait 4 ms between slices
let step = null; // runs one frame of the game; pygbag's runtime keeps that to itself
let watcher = null;
let wakeAt = 0;
let hasWork = false;
let hadSlice = false; // of time for that work, since the last frame
let isSlice = false;
let timer = 0;
let requested = false;
let running = false;

export function drive(oneFrame) {
  step = oneFrame;
  spareTime.port1.onmessage = () => (mayWork() ? run(true) : schedule());
  runNow();
}

/** Give the page back to the browser, after a crash. */
export function halt() {
  step = null;
  listening.abort();
}

export function listen(target, type, handler, options = {}) {
  target.addEventListener(type, handler, { ...options, signal: listening.signal });
}

/** Call `poll` before every frame, even while the game sleeps; null ends that. */
export function watch(poll) {
  watcher = poll;
  request();
}

export function emit(...event) {
  queue.push(event);
  if (document.hidden) queueMicrotask(runNow); // a hidden tab gets no animation frames
  else request();
}

/** For an event that changes no picture. It has its time stamp, so it can wait for a frame that is coming anyway. */
export function emitUnhurried(...event) {
  if (wakeAt - performance.now() < SOON_MS && !document.hidden) queue.push(event);
  else emit(...event);
}

export function notify(kind, detail = "") {
  emit("notice", performance.now(), kind, detail);
}

export function takeEvents() {
  return queue.length ? JSON.stringify(queue.splice(0)) : "";
}

/** With `work` to do, the game is also run for a slice after each frame, and for more until another is on its way. */
export function sleepUntil(time, work) {
  wakeAt = Number(time);
  hasWork = Boolean(work);
}

export function isBetweenFrames() {
  return isSlice ? "yes" : "";
}

export function runNow() {
  run(false);
}

function mayWork() {
  return hasWork && (!hadSlice || (!requested && performance.now() < wakeAt));
}

function run(asSlice) {
  if (!step || running) return;
  running = true;
  hadSlice = isSlice = asSlice;
  wakeAt = 0;
  hasWork = false;
  step();
  running = false;
  schedule();
}

function schedule() {
  clearTimeout(timer);
  const wait = wakeAt - performance.now();
  if (wait <= 0 || queue.length || watcher) request();
  else if (wait < LONGEST_TIMER) timer = setTimeout(request, Math.ceil(wait));
  if (step && mayWork()) spareTime.port2.postMessage(null);
}

function request() {
  if (requested || !(step || watcher)) return;
  requested = true;
  requestAnimationFrame(tick);
}

function tick() {
  requested = false;
  watcher?.();
  if (step && (queue.length || performance.now() >= wakeAt)) runNow();
  else schedule();
}

/** Marks a message for the catalogues; the host translates it. */
export const N_ = (message) => message;

// The keyboard.
import { emit, emitUnhurried, listen, runNow } from "./frames.js";
import { isTyping } from "./mirror.js";

const CHORD_FLAGS = { Control: "ctrlKey", Alt: "altKey", Meta: "metaKey" };
const MODIFIER = /^(Shift|Control|Alt|Meta)/;

const held = new Set();
const labels = {};
let claimed = new Set(); // null claims every key

export function claimKeys(codes) {
  claimed = codes && new Set(codes);
}

export function forgetKeys() {
  held.clear();
}

export function startKeys() {
  listen(window, "keydown", press, { capture: true });
  listen(window, "keyup", lift, { capture: true });
  listen(window, "keypress", (event) => event.stopPropagation(), { capture: true });
  navigator.keyboard?.getLayoutMap?.().then(
    (layout) => learn(Object.fromEntries(layout)),
    () => {}, // refused inside a frame; the labels are then learned key by key
  );
}

function isClaimed(code) {
  return !claimed || claimed.has(code);
}

// Under Microsoft's IME, right Shift has no code.
function codeOf({ code, key }) {
  return code || (key === "Shift" ? "ShiftRight" : "");
}

function isShortcut(event) {
  return Object.entries(CHORD_FLAGS).some(
    ([name, flag]) =>
      event[flag] && !event.code.startsWith(name) && !isClaimed(`${name}Left`) && !isClaimed(`${name}Right`),
  );
}

function press(event) {
  event.stopPropagation(); // on pygbag's runtime, SDL would swallow the browser's shortcuts
  const { key, timeStamp } = event;
  const code = codeOf(event);
  if (isTyping(event) || !code) return;
  if (code.startsWith("Meta")) releaseUnderCommand(timeStamp);
  if (isShortcut(event)) return;
  if (isClaimed(code)) event.preventDefault();
  if (event.repeat) return;
  release(code, timeStamp); // in case its last release never came
  held.add(code);
  const typed = [...key].length === 1 ? key : "";
  const label = typed.trim().toLowerCase();
  if (label && !labels[code] && !event.shiftKey && !event.altKey) learn({ [code]: label });
  emit("key", timeStamp, code, true, typed);
  if (key === "Enter") runNow(); // Safari shares, copies and picks files only inside the gesture's own handler
}

function lift(event) {
  event.stopPropagation();
  const code = codeOf(event);
  if (held.has(code) && isClaimed(code)) event.preventDefault(); // else Alt opens the menu bar
  if (code.startsWith("Meta")) releaseUnderCommand(event.timeStamp);
  release(code, event.timeStamp);
  // With both Shift keys down, Windows reports only the last release.
  if (event.key === "Shift" && !event.shiftKey) {
    release("ShiftLeft", event.timeStamp);
    release("ShiftRight", event.timeStamp);
  }
}

function release(code, time) {
  // Letting go of one key of several can hand the piece to another.
  if (held.delete(code)) (held.size ? emit : emitUnhurried)("key", time, code, false, "");
}

// While Command is down, macOS reports the release of no key but a modifier.
function releaseUnderCommand(time) {
  for (const code of held) if (!MODIFIER.test(code)) release(code, time);
}

function learn(more) {
  Object.assign(labels, more);
  emit("labels", performance.now(), more);
}

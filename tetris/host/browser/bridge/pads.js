// Gamepads send no events for their buttons, so they are polled, but only while one is connected.
import { emit, listen, watch } from "./frames.js";

const states = new Map(); // by index, as last reported
let lastPoll = 0;

export function startPads() {
  listen(window, "gamepadconnected", () => watch(poll));
  if (connected().length) watch(poll);
}

function connected() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad?.connected);
  } catch {
    return []; // missing on plain http, and refused in some frames
  }
}

// Coarse steps keep a resting stick's noise from waking the game.
const coarse = (value) => Math.round(value * 32) / 32;

function poll() {
  const now = performance.now();
  const pads = connected();
  for (const pad of pads) {
    const state = [pad.buttons.map((button) => coarse(button.value || +button.pressed)), pad.axes.map(coarse)];
    if (states.get(pad.index) === String(state)) continue;
    states.set(pad.index, String(state));
    emit("pad", pad.timestamp > lastPoll && pad.timestamp < now ? pad.timestamp : now, pad.index, ...state);
  }
  for (const index of states.keys()) {
    if (pads.some((pad) => pad.index === index)) continue;
    states.delete(index);
    emit("pad", now, index, [], []);
  }
  lastPoll = now;
  if (!pads.length) watch(null);
}

// Web Audio, for the files that docs/sound.md describes. Whatever fails here, the game plays on in silence.
import { listen } from "./frames.js";
import { onGesture } from "./gestures.js";
import { startMusic } from "./music.js";

const ONSET_LEVEL = 0.002;
const DECODED_RATE = 22_050; // the sounds hold nothing higher than this keeps, and it takes half the memory
const DEVICE_PATIENCE_MS = 500;

const sounds = new Map(); // by name: { buffer, onset }
const channels = new Map();
let context = null;
let decoder;

export async function loadSounds(files) {
  const effects = Object.keys(files).filter((name) => !name.startsWith("music"));
  if (effects.length) await wakeDevice(files[effects[0]]);
  try {
    context = new AudioContext({ latencyHint: "interactive" });
  } catch {
    return;
  }
  decoder = new OfflineAudioContext(2, 1, DECODED_RATE);
  for (const name of effects) load(name, files[name]);
  onGesture(resume);
  listen(document, "visibilitychange", () => {
    if (document.hidden) context.suspend().catch(() => {});
    else resume();
  });
  startMusic(context, decoder, files);
}

export function playEffect(name, volume, pan) {
  const sound = sounds.get(name);
  // A stopped context would keep its effects and play them all at once, later.
  const audible = context?.state === "running" || navigator.userActivation?.isActive;
  if (!sound || !audible || document.hidden) return;
  const source = context.createBufferSource();
  source.buffer = sound.buffer;
  source.connect(channel(volume, pan));
  source.start(0, sound.onset);
}

// Making nodes is most of what an effect costs, and there are only so many volumes and columns.
function channel(volume, pan) {
  const key = `${volume} ${pan}`;
  if (!channels.has(key)) {
    channels.set(key, new GainNode(context, { gain: volume }));
    channels.get(key).connect(new StereoPannerNode(context, { pan })).connect(context.destination);
  }
  return channels.get(key);
}

// A browser's first AudioContext blocks the page while the device opens. An <audio> element opens it in the background.
function wakeDevice(address) {
  return new Promise((resolve) => {
    const element = new Audio(address);
    element.oncanplay = element.onerror = resolve;
    setTimeout(resolve, DEVICE_PATIENCE_MS); // iOS loads no media before a gesture
  });
}

// iOS also has the state "interrupted", after a call or an alarm.
function resume() {
  if (context.state !== "running") context.resume().catch(() => {});
}

async function load(name, address) {
  try {
    const response = await fetch(address, { priority: "low" });
    const buffer = await decoder.decodeAudioData(await response.arrayBuffer());
    const first = buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) >= ONSET_LEVEL);
    sounds.set(name, { buffer, onset: Math.max(0, first) / buffer.sampleRate });
  } catch {
    // That effect is not heard.
  }
}

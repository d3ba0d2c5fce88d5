// Web Audio, for the files that docs/sound.md describes. Whatever fails here, the game plays on in silence.
import { listen } from "./frames.js";
import { onGesture } from "./gestures.js";

const isMusic = (name) => name.startsWith("music");
const MUSIC_RATE = 22_050; // the files' own, and under half the memory of 48 kHz
const PIECES_KEPT = 2; // decoded, since each takes about 12 MB
const ONSET_LEVEL = 0.002;
const LOOP_START = 0.5;
const DEVICE_PATIENCE_MS = 500;
const FADE_SECONDS = 0.01; // a time constant, long enough to avoid a click
const CROSSFADE_SECONDS = 0.2; // another, from one piece to the next

const sounds = new Map(); // by name: { buffer, onset }, or null while it loads
const channels = new Map();
const stoppedAt = new Map(); // by name: seconds into the loop
let addresses = {};
let context = null;
let wanted = { name: null, volume: 0 };
let playing = null;
let latestPieces = [];

export async function loadSounds(files) {
  addresses = files;
  const effects = Object.keys(files).filter((name) => !isMusic(name));
  if (effects.length) await wakeDevice(files[effects[0]]);
  try {
    context = new AudioContext({ latencyHint: "interactive" });
  } catch {
    return;
  }
  effects.forEach(load); // decoded music is large, so it waits until it is wanted
  onGesture(resume);
  listen(document, "visibilitychange", () => {
    if (document.hidden) context.suspend().catch(() => {});
    else resume();
  });
  followMusic();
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

export function setMusic(name, volume) {
  wanted = { name: volume > 0 ? name : null, volume };
  if (context) followMusic();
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

async function load(name) {
  if (sounds.has(name) || !addresses[name]) return;
  sounds.set(name, null);
  try {
    const response = await fetch(addresses[name], { priority: "low" });
    const decoder = isMusic(name) ? new OfflineAudioContext(2, 1, MUSIC_RATE) : context;
    const buffer = await decoder.decodeAudioData(await response.arrayBuffer());
    const first = buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) >= ONSET_LEVEL);
    if (!sounds.has(name)) return; // no longer wanted
    sounds.set(name, { buffer, onset: Math.max(0, first) / buffer.sampleRate });
    if (name === wanted.name) followMusic();
  } catch {
    sounds.delete(name);
  }
}

// One piece plays on until the next has arrived.
function followMusic() {
  const { name, volume } = wanted;
  if (!name) return playing && stopMusic(FADE_SECONDS);
  latestPieces = [name, ...latestPieces.filter((other) => other !== name)];
  for (const old of latestPieces.splice(PIECES_KEPT)) sounds.delete(old);
  load(name);
  const changes = playing && playing.name !== name && sounds.get(name);
  if (changes) stopMusic(CROSSFADE_SECONDS);
  if (!playing && sounds.get(name)) startMusic(name);
  playing?.level.gain.setTargetAtTime(volume, context.currentTime, changes ? CROSSFADE_SECONDS : FADE_SECONDS);
}

function startMusic(name) {
  const { buffer } = sounds.get(name);
  const length = Math.floor(buffer.duration - LOOP_START);
  const from = stoppedAt.get(name) ?? 0;
  const loop = { loop: true, loopStart: LOOP_START, loopEnd: LOOP_START + length };
  const source = new AudioBufferSourceNode(context, { buffer, ...loop });
  const level = new GainNode(context, { gain: 0 });
  source.connect(level).connect(context.destination);
  source.start(0, LOOP_START + from);
  playing = { name, source, level, length, began: context.currentTime - from };
}

function stopMusic(fade) {
  const { name, source, level, length, began } = playing;
  stoppedAt.set(name, (context.currentTime - began) % length);
  level.gain.setTargetAtTime(0, context.currentTime, fade);
  source.stop(context.currentTime + 8 * fade);
  playing = null;
}

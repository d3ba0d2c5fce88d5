// Plays a piece from its parts, which docs/sound.md describes. Decoded sound is large, so only two parts are held.

const PART_START = 0.125;
const HEAD_START = 0.05; // the audio thread is ahead of `currentTime`
const FADE_SECONDS = 0.01; // a time constant, long enough to avoid a click
const CROSSFADE_SECONDS = 0.2; // another, from one piece to the next

const lastOf = (list) => list[list.length - 1];
const pieces = new Map(); // by name: a promise of each part's blob
const stoppedAt = new Map(); // by name: { index, offset }, a part and the seconds into it
let context, decoder, addresses;
let wanted = { name: null, volume: 0 };
let playing = null; // its `parts` are the latest two that were scheduled

export function startMusic(audioContext, decodingContext, files) {
  [context, decoder, addresses] = [audioContext, decodingContext, files];
  follow();
}

export function setMusic(name, volume) {
  wanted = { name: volume > 0 ? name : null, volume };
  if (context) follow();
}

// One piece plays on until the next has arrived.
async function follow() {
  const { name } = wanted;
  if (!name) return stop(FADE_SECONDS);
  let fade = FADE_SECONDS;
  if (playing?.name !== name) {
    const { index, offset } = stoppedAt.get(name) ?? { index: 0, offset: 0 };
    const buffer = await decoded(name, index);
    if (!buffer || wanted.name !== name || playing?.name === name) return;
    if (playing) stop((fade = CROSSFADE_SECONDS));
    playing = { name, level: new GainNode(context, { gain: 0 }), parts: [], turn: Promise.resolve() };
    playing.level.connect(context.destination);
    schedule(playing, index, buffer, offset);
    scheduleNext(playing);
  }
  playing.level.gain.setTargetAtTime(wanted.volume, context.currentTime, fade);
}

/** Null if it cannot be had. The whole piece is fetched now, so that play does not keep the service worker awake. */
async function decoded(name, index) {
  if (!pieces.has(name)) {
    const files = [];
    for (let part = name; addresses[part]; part = `${name}-${files.length + 1}`) files.push(addresses[part]);
    const blobOf = (address) => fetch(address, { priority: "low" }).then((answer) => answer.blob()).catch(() => null);
    let previous = new Promise((resolve) => setTimeout(resolve)); // in turn, as asking for all would hold up a frame
    pieces.set(name, files.map((address) => (previous = previous.then(() => blobOf(address)))));
  }
  try {
    const blobs = pieces.get(name);
    return await decoder.decodeAudioData(await (await blobs[index % blobs.length]).arrayBuffer());
  } catch {
    pieces.delete(name);
    return null;
  }
}

function schedule(piece, index, buffer, offset = 0) {
  const from = Math.max(lastOf(piece.parts)?.end ?? 0, context.currentTime + HEAD_START);
  const began = from - offset;
  const end = began + Math.floor(buffer.duration - PART_START);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(piece.level);
  source.start(from, PART_START + offset);
  source.stop(end);
  source.onended = () => {
    if (piece === playing) scheduleNext(piece);
    source.buffer = null;
    free(buffer);
  };
  piece.parts = [...piece.parts.slice(-1), { index, source, began, end }];
}

// Chromium would keep the samples until a full collection, minutes later. Sent to a closed port, they go at once.
function free(buffer) {
  const samples = Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel).buffer);
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(null, samples);
  port2.close();
}

// In turn, since a piece that resumes near the end of a part asks twice at once.
function scheduleNext(piece) {
  piece.turn = piece.turn.then(async () => {
    const index = lastOf(piece.parts).index + 1;
    const buffer = await decoded(piece.name, index);
    if (buffer && piece === playing) schedule(piece, index, buffer);
  });
}

function stop(fade) {
  if (!playing) return;
  const { name, level, parts } = playing;
  const now = context.currentTime;
  const heard = parts.find((part) => now < part.end);
  const place = heard && { index: heard.index, offset: Math.max(0, now - heard.began) };
  stoppedAt.set(name, place ?? { index: lastOf(parts).index + 1, offset: 0 });
  level.gain.setTargetAtTime(0, now, fade);
  for (const { source, end } of parts) source.stop(Math.min(end, now + 8 * fade));
  playing = null;
}

// Downloads the release's files, and shows how far that has got.
import { startUnpacking } from "../runtime/unpack.js";

const STALL_MS = 30_000;
const LEAD_BYTES = 70_000; // so much of a file is left to keep the line busy while the next is asked for

export class DownloadError extends Error {}

const progress = document.getElementById("progress");
const status = document.getElementById("status");

/**
 * `module` is the `{ url, size }` of a script to import at once. `files` come in turn, and `unpacker` unpacks them. Each
 * also has the sizes of its `sections`, and a `request` if that is already made. Returns promises: of the script, of
 * each section of each file, and of their end. Only the last tells of a failure.
 */
export function download(module, files, unpacker) {
  // Content-Length counts gzipped bytes and a stream counts unpacked ones, so the sizes come from the build.
  const total = module.size + sizeOf(files);
  const turns = []; // of the files: `begin` is due once `after` bytes are here
  let received = 0;
  const watchdog = startWatchdog();

  function advance(bytes) {
    received += bytes;
    while (turns.length && turns[0].after <= received) turns.shift().begin();
    progress.value = received / total;
    say(status, received < total ? N_("Loading: {percent}%") : N_("Starting"), Math.floor((100 * received) / total));
    watchdog.reset();
  }

  async function receive(file, index, deliver) {
    const after = index && module.size + sizeOf(files.slice(0, index)) - LEAD_BYTES;
    const response = new Promise((begin) => turns.push({ after, begin })).then(() => file.request ?? fetch(file.url));
    const [answer, unpack] = await Promise.all([response, startUnpacking(unpacker, file.sections, deliver)]);
    let isWhole = false;
    await follow(file, checked(answer), (bytes) => {
      advance(bytes.length);
      isWhole = unpack(bytes);
    });
    if (!isWhole) throw new Error("it is damaged");
  }

  const failed = (file) => (error) => Promise.reject(new DownloadError(`${file.url}: ${error.message}`));
  const bodies = [];
  const sections = files.map((file, index) => {
    const takers = [];
    bodies.push(receive(file, index, (number, bytes) => takers[number](bytes)).catch(failed(file)));
    return file.sections.map(() => new Promise((take) => takers.push(take)));
  });
  const script = import(`./${module.url}`).catch(failed(module));
  const arrived = Promise.all([...bodies, script.then(() => advance(module.size))]);
  advance(0);
  return { script, sections, complete: watchdog.guard(arrived) };
}

/** The bytes of one `{ url, size }`, with nothing shown. */
export async function downloadWhole(file) {
  const watchdog = startWatchdog();
  const request = new AbortController(); // a second try would queue behind a stalled request for the same address
  const arrived = fetch(file.url, { signal: request.signal }).then(async (response) => {
    await follow(file, checked(response).clone(), watchdog.reset);
    return new Uint8Array(await response.arrayBuffer());
  });
  return watchdog.guard(arrived).finally(() => request.abort());
}

/** `guard(work)` fails once there has been no `reset` for too long. */
function startWatchdog() {
  let timer, giveUp;
  const stalled = new Promise((_, reject) => (giveUp = () => reject(new DownloadError("The download has stalled"))));
  const stop = () => clearTimeout(timer);
  const reset = () => {
    stop();
    timer = setTimeout(giveUp, STALL_MS);
  };
  reset();
  return { reset, guard: (work) => Promise.race([work, stalled]).finally(stop) };
}

/** Reads the response to its end, and gives `take` each part. */
async function follow(file, response, take) {
  const reader = response.body.getReader();
  let size = 0;
  for (let part; !(part = await reader.read()).done; size += part.value.length) take(part.value);
  if (size !== file.size) throw new Error(`${size} bytes arrived, not ${file.size}`);
}

function sizeOf(files) {
  return files.reduce((sum, file) => sum + file.size, 0);
}

function checked(response) {
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

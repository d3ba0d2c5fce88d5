// Downloads the release's files side by side, and shows how far that has got.

const STALL_MS = 30_000;

export class DownloadError extends Error {}

const progress = document.getElementById("progress");
const status = document.getElementById("status");

/** Returns a promise of a Response for each of `files`, which are `{ url, size }`, and one for their end. */
export function download(files) {
  // Content-Length counts gzipped bytes and a stream counts unpacked ones, so the sizes come from the build.
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  let watchdog, giveUp;
  const stalled = new Promise((_, reject) => (giveUp = () => reject(new DownloadError("The download has stalled"))));

  function advance(bytes) {
    received += bytes;
    progress.value = received / total;
    status.textContent = received < total ? `Loading: ${Math.floor((100 * received) / total)}%` : "Starting";
    clearTimeout(watchdog);
    if (received < total) watchdog = setTimeout(giveUp, STALL_MS);
  }

  async function follow(file, response) {
    const reader = response.body.getReader();
    let size = 0;
    for (let part; !(part = await reader.read()).done; size += part.value.length) advance(part.value.length);
    if (size !== file.size) throw new Error(`${size} bytes arrived, not ${file.size}`);
  }

  const failed = (file) => (error) => Promise.reject(new DownloadError(`${file.url}: ${error.message}`));
  const bodies = [];
  const responses = files.map(async (file) => {
    const response = await fetch(file.url).then(checked).catch(failed(file));
    bodies.push(follow(file, response.clone()).catch(failed(file)));
    return response;
  });
  advance(0);
  const arrived = Promise.all(responses).then(() => Promise.all(bodies));
  return { responses, complete: Promise.race([arrived, stalled]) };
}

function checked(response) {
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

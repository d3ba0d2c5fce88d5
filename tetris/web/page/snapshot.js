// Keeps the started interpreter on this device, in named parts, so that the next visit unpacks and imports nothing.
// They lie in the release's own cache, and so sw.js deletes them with the release.
import { SITE_NAME } from "../../host/browser/bridge/database.js";
import { resumePython, split } from "../runtime/start.js";

const cacheOf = (release) => `${SITE_NAME}:${release}`;

export async function storeSnapshot(release, parts) {
  for (const [name, bytes] of Object.entries(parts)) {
    const cache = await caches.open(cacheOf(release));
    await cache.put(`snapshot-${name}`, new Response(bytes, { headers: { Seal: sealOf(release, bytes) } }));
  }
}

/** `site` is the build's description. Fails unless the snapshot is whole and this release's. */
export async function resumeFromSnapshot(site, canvas) {
  const read = (name) => readSnapshot(site.release, name);
  const compiled = read("wasm").then((bytes) => WebAssembly.compile(bytes));
  const coming = [compiled, read("memory"), read("files"), import(`./${site.script.url}`)];
  const [module, memory, files, script] = await Promise.all(coming);
  return resumePython({ factory: script.default, canvas, module, memory, files: split(files, site.game) });
}

async function readSnapshot(release, name) {
  const response = await caches.match(`snapshot-${name}`, { cacheName: cacheOf(release) });
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (response.headers.get("Seal") !== sealOf(release, bytes)) throw new Error("The snapshot is damaged.");
  return bytes;
}

// FNV-1a, by words. The browser's own digests first copy the bytes, and take several times as long.
function sealOf(release, bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < words.length; index++) hash = Math.imul(hash ^ words[index], 0x01000193);
  return [release, bytes.length, hash, ...bytes.subarray(words.byteLength)].join();
}

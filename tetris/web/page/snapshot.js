// Keeps the started interpreter on this device, so that the next visit unpacks and imports nothing.
// It lies in the release's own cache, and so sw.js deletes it with the release.
import { SITE_NAME } from "../../host/browser/bridge/database.js";

const ADDRESS = "snapshot";

const cacheOf = (release) => `${SITE_NAME}:${release}`;

/** Copies `parts`, a list of byte arrays, at once. Returns a function that stores them, or fails without a word. */
export function takeSnapshot(release, parts) {
  const sizes = parts.map((part) => part.length);
  let copy = window.caches && new Blob(parts);
  async function store(blob) {
    const headers = { Sizes: sizes.join(), Seal: await sealOf(release, sizes, await blob.arrayBuffer()) };
    await (await caches.open(cacheOf(release))).put(ADDRESS, new Response(blob, { headers }));
  }
  return () => {
    if (copy) store(copy).catch(() => {});
    copy = null;
  };
}

/** Resolves to the parts, and fails unless they are whole and this release's. */
export async function readSnapshot(release) {
  const response = await caches.match(ADDRESS, { cacheName: cacheOf(release) });
  const sizes = response.headers.get("Sizes").split(",").map(Number);
  const buffer = await response.arrayBuffer();
  if (response.headers.get("Seal") !== (await sealOf(release, sizes, buffer))) throw new Error("A broken seal");
  let end = 0;
  return sizes.map((size) => new Uint8Array(buffer, (end += size) - size, size));
}

async function sealOf(release, sizes, buffer) {
  return [release, sizes, new Uint32Array(await crypto.subtle.digest("SHA-256", buffer))].join();
}

// The service worker. It installs only once every file of its release has arrived, then waits to be asked in.
// The build defines FILES, each with its hash, and BOOT, the script whose name stands for this release.
import { cacheNames, clientsClaim, copyResponse } from "workbox-core";
import { addRoute, getCacheKeyForURL, matchPrecache, precache } from "workbox-precaching";

const PATIENCE = 4000;

/** A browser that is short of room may drop any file from the cache. */
async function missing() {
  const cache = await caches.open(cacheNames.precache);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  return FILES.filter(({ url }) => !kept.has(getCacheKeyForURL(url)));
}

async function fetchAgain({ url, integrity }) {
  const response = await fetch(url, { integrity, cache: "reload" });
  const cache = await caches.open(cacheNames.precache);
  await cache.put(getCacheKeyForURL(url), response.redirected ? await copyResponse(response) : response);
}

let mending = Promise.resolve();

/** After any try that is under way, since that one may have begun offline. */
function mend() {
  mending = mending.then(missing, missing).then((files) => Promise.allSettled(files.map(fetchAgain)));
  return mending;
}

/** A release with files missing may be gone from the host too. Then only the host's own page can start. */
async function page(name, request) {
  const kept = await matchPrecache(name);
  if (kept && (await missing()).length === 0) return kept;
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([fresh, late]).catch(() => null);
  return answer?.ok ? answer : kept;
}

// Ahead of Workbox's own listener, which answers for every other file.
addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (address.endsWith(".html") && getCacheKeyForURL(address)) event.respondWith(page(address, event.request));
});

async function answer(question, port) {
  if (question === "mend") await mend();
  port.postMessage({ boot: new URL(BOOT, location).href, whole: (await missing()).length === 0 });
}

addEventListener("message", (event) => {
  if (event.data === "take over") self.skipWaiting();
  else if (event.ports.length) event.waitUntil(answer(event.data, event.ports[0]));
});

precache(FILES);
addRoute({ ignoreURLParametersMatching: [/./] });
clientsClaim();

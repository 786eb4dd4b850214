// The page's side of working offline and of updates. worker.js is the other side.
import { download } from "./bundles.js";
import { learn } from "./device.js";
import { embedded, ignore } from "./page.js";

const HOUR = 3_600_000;
let registration;

function offerUpdate() {
  // Another tab may take the update, which drops this release's files from the cache.
  for (const name of Object.keys(RELEASE.bundles)) download(name).catch(ignore);
  learn("update_ready", true);
}

export async function keepOffline() {
  // A frame on someone's blog should not fill its readers' disks.
  if (embedded || !navigator.serviceWorker) return;
  const workers = navigator.serviceWorker;
  // Another site's worker further up the path may be in control until ours arrives.
  const ours = (worker) => worker?.scriptURL === new URL("sw.js", location).href;
  let controlled = ours(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (controlled) offerUpdate();
    controlled = ours(workers.controller);
    look();
  });
  registration = await workers.register("sw.js").catch(ignore);
  if (!registration) return;

  function look() {
    if (!registration) return;
    registration.installing?.addEventListener("statechange", look);
    if (registration.active?.state === "activated") learn("offline_ready", true);
    else registration.active?.addEventListener("statechange", look);
    if (registration.active && registration.waiting) offerUpdate();
  }
  registration.addEventListener("updatefound", look);
  look();

  // A tablet may keep the page open for weeks, and a first download may have been cut off.
  const check = () => workers.register("sw.js").then((again) => again.update(), ignore).catch(ignore);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(check, HOUR);
}

export function reload() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting.postMessage("take over");
}

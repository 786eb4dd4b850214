// The page's side of working offline and of updates. worker.js is the other side.
import { download } from "./bundles.js";
import { learn } from "./device.js";
import { embedded, ignore } from "./page.js";
import { BOOT, noticeNewRelease } from "./release.js";

const HOUR = 3_600_000;
let registration;
let looking = { worker: null, done: null };
let retiring = null;

function offerUpdate() {
  // Another tab may take the update, which drops this release's files from the cache.
  for (const name of Object.keys(RELEASE.bundles)) download(name).catch(ignore);
  learn("update_ready", true);
}

/** Which release a worker has, and whether all of it is in the cache. "mend" fetches what is not. */
function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

async function lookAtActive(worker) {
  const { boot, whole } = await ask(worker, "state");
  if (worker.state !== "activated") return;
  learn("offline_ready", whole);
  if (boot !== BOOT) await noticeNewRelease(); // Another tab may have taken an update.
  if (whole) return;
  const mended = await ask(worker, "mend");
  if (worker.state === "activated") learn("offline_ready", mended.whole);
}

/** Chromium puts off the change for as long as the old worker runs, and anything asked of that one starts it again. */
async function takeOver(waiting) {
  if (waiting !== registration.waiting) return;
  retiring = registration.active;
  if (looking.worker === retiring) await looking.done;
  waiting.postMessage("take over");
}

async function lookAtWaiting(worker) {
  // This page came straight from the host, so it is the update.
  if ((await ask(worker, "state")).boot === BOOT) takeOver(worker);
  else offerUpdate();
}

function look() {
  const { installing, waiting, active } = registration;
  for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", look);
  if (active?.state === "activated" && active !== retiring) {
    const earlier = looking.worker === active && looking.done;
    looking = { worker: active, done: Promise.all([earlier, lookAtActive(active)]) };
  }
  if (active && waiting) lookAtWaiting(waiting);
}

async function check() {
  // Every time, since a first download that is cut off takes its registration with it.
  registration = (await navigator.serviceWorker.register("sw.js").catch(ignore)) ?? registration;
  if (!registration) return;
  registration.addEventListener("updatefound", look);
  look();
  if (!registration.installing) registration.update().catch(ignore);
}

export function keepOffline() {
  // A frame on someone's blog should not fill its readers' disks.
  if (embedded || !navigator.serviceWorker) return;
  check();
  // A tablet may keep the page open for weeks.
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(check, HOUR);
}

export function reload() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  takeOver(waiting);
}

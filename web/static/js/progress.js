// The start-up bar, and what a failed start says.
import { tr } from "./language.js";
import { html, root } from "./page.js";

const bar = document.getElementById("boot-progress");
const status = document.getElementById("boot-status");
const STEP = 8; // Each one costs a frame, on a processor that the start needs.
const PATIENCE = 20_000;
let stall;

export const ADVICE = {
  download: tr("Part of it did not arrive. Check your connection, then try again."),
  sandbox: tr("This page does not let its frame load the game. Try again, or open this address in a tab: {address}", {
    address: new URL("index.html", location),
  }),
  file: tr("It cannot run from a file. Put this folder on a web host, or run: storytable serve"),
  browser: tr("This browser cannot run it. Update the browser, or allow WebAssembly for this page."),
  other: tr("Close some other tabs to free memory, then try again. If that fails, update your browser."),
};

/** Show progress from 0 to 100. Silence for too long counts as a failure, until it ends after all. */
export function advance(percent) {
  if (html.dataset.state === "ready" || stall === null) return;
  if (html.dataset.state !== "loading") html.dataset.state = "loading";
  if (percent >= bar.value + STEP) bar.value = percent;
  clearTimeout(stall);
  stall = setTimeout(() => show(ADVICE.download), percent < 85 ? PATIENCE : 3 * PATIENCE);
}

export function awaited() {
  html.dataset.awaited = "";
  status.textContent = tr("Setting the table. Just a moment…");
}

/** An opening is on the screen, and nobody is waiting. */
export function standingIn() {
  delete html.dataset.awaited;
  html.dataset.opening = "";
}

function show(advice) {
  document.getElementById("boot-advice").textContent = advice;
  html.dataset.state = "failed";
  scrollTo(0, 0);
}

export function fail(advice, cause) {
  if (html.dataset.state === "ready" || stall === null) return;
  clearTimeout(stall);
  stall = null;
  console.error("Storytable could not start:", cause);
  if (location.protocol === "file:") show(ADVICE.file);
  else if (advice === ADVICE.download && origin === "null") show(ADVICE.sandbox);
  else show(advice);
}

/** Python itself has died, as when memory runs out. What is on the screen can no longer answer. */
export function crash(cause) {
  console.error("Storytable has stopped:", cause);
  clearTimeout(stall);
  document.getElementById("boot-title").textContent = tr("Storytable has stopped");
  root.replaceChildren();
  show(ADVICE.other);
}

export function finish() {
  clearTimeout(stall);
  html.dataset.state = "ready";
  delete html.dataset.awaited;
}

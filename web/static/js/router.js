// The route is what follows "#". In a frame it lives in memory, since history there belongs to the host page.
import { embedded, html } from "./page.js";

const inAddress = () => location.hash.slice(1) || (PUBLISHED?.route ?? "/");
let current = html.dataset.route ?? inAddress(); // The poster names where to start.
let visit;

export const route = () => current;

// While a dialog is open the history has a spare entry, so that Back closes it. Afterwards the entry is reused or skipped.
let onSpare = !embedded && history.state === "dialog";
let closeDialog = null;
let afterSpare = null;

/** `close` is what Back should do instead of leaving, or null. */
export function catchBack(close) {
  closeDialog = close;
  if (!close || onSpare || embedded || afterSpare) return;
  history.pushState("dialog", "");
  onSpare = true;
}

function write(to, replace) {
  if (afterSpare) return void afterSpare.push([to, replace]);
  if (to === inAddress()) return;
  if (onSpare && replace) {
    afterSpare = [[to, replace]];
    return history.back();
  }
  history[replace || onSpare ? "replaceState" : "pushState"](null, "", `#${to}`);
  onSpare = false;
  current = inAddress();
}

function moved() {
  const [leftSpare, waiting] = [onSpare, afterSpare];
  [onSpare, afterSpare] = [history.state === "dialog", null];
  if (waiting) {
    for (const [to, replace] of waiting) write(to, replace);
    catchBack(closeDialog);
  } else if (leftSpare && !onSpare && inAddress() === current) {
    if (closeDialog) closeDialog();
    else history.back();
  }
}

/** Move to a route without telling anyone. */
export function go(to, replace) {
  current = to;
  if (!embedded) write(to, replace);
}

export function follow(link) {
  const to = link.hash.slice(1) || "/";
  go(to, false);
  visit(to);
}

export function watchRoute(then) {
  visit = then;
  if (!embedded) history.scrollRestoration = "manual";
  addEventListener("popstate", moved);
  addEventListener("hashchange", () => visit((current = inAddress())));
}

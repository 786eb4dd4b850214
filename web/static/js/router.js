// The route is what follows "#". In a frame it lives in memory, since history there belongs to the host page.
import { embedded, html } from "./page.js";

const inAddress = () => location.hash.slice(1) || "/";
let current = html.dataset.route ?? inAddress(); // The poster names where to start.
let visit;

export const route = () => current;

/** Move to a route without telling anyone. */
export function go(to, replace) {
  current = to;
  if (embedded || to === inAddress()) return;
  history[replace ? "replaceState" : "pushState"](null, "", `#${to}`);
  current = inAddress();
}

export function follow(link) {
  const to = link.hash.slice(1) || "/";
  go(to, false);
  visit(to);
}

export function watchRoute(then) {
  visit = then;
  if (!embedded) history.scrollRestoration = "manual";
  addEventListener("hashchange", () => visit((current = inAddress())));
}

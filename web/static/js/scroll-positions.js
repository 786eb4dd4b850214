// A box marked data-keeps-place comes back scrolled as it was when it left the page.
import { root } from "./page.js";

const places = new Map();
const restored = new WeakSet();

root.addEventListener(
  "scroll",
  ({ target }) => {
    if (restored.has(target)) places.set(target.id, target.scrollTop);
  },
  { capture: true, passive: true },
);

export function restoreScrolling() {
  for (const box of root.querySelectorAll("[data-keeps-place]")) {
    if (restored.has(box)) continue;
    restored.add(box);
    if (places.has(box.id)) box.scrollTo({ top: places.get(box.id), behavior: "instant" });
  }
}

// Focus and scrolling, which in a frame must never reach the host page.
import { embedded, mayFocus, stage } from "./page.js";

const shift = (start, end, low, high) => (start < low ? start - low : Math.max(0, Math.min(end - high, start - low)));

/** scrollIntoView would scroll the host page too. */
function revealInFrame(element) {
  const style = getComputedStyle(element);
  const margin = (side) => parseFloat(style[`scrollMargin${side}`]) || 0;
  for (let box = element.parentElement; box; box = box.parentElement) {
    const page = box === document.documentElement;
    if (!page && !/auto|scroll/.test(getComputedStyle(box).overflow)) continue;
    const view = page ? new DOMRect(0, 0, box.clientWidth, box.clientHeight) : box.getBoundingClientRect();
    const at = element.getBoundingClientRect();
    box.scrollBy({
      left: shift(at.left - margin("Left"), at.right + margin("Right"), view.left, view.right),
      top: shift(at.top - margin("Top"), at.bottom + margin("Bottom"), view.top, view.bottom),
      behavior: "instant",
    });
  }
}

export function reveal(element) {
  if (element && embedded) revealInFrame(element);
  else element?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Focus an element, even a heading, where it is. */
export function focus(element) {
  if (!element || !mayFocus()) return;
  if (element.tabIndex < 0 && !element.hasAttribute("tabindex")) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

export function focusHeading() {
  const within = stage();
  focus(within.querySelector("h1") ?? within.querySelector("h2, h3") ?? within.firstElementChild);
}

export const focusIsLost = () => document.activeElement === document.body || !!document.activeElement?.disabled;

/** Arrow keys, Home and End among the buttons of a data-arrows group. */
export function moveByArrow(event) {
  const group = event.target.closest("[data-arrows]");
  if (!group || event.altKey || event.ctrlKey || event.metaKey) return;
  const buttons = [...group.querySelectorAll("button:enabled")].filter((each) => each.getClientRects().length);
  const at = buttons.indexOf(event.target);
  const steps = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: -1 };
  if (at < 0 || !(event.key in steps)) return;
  event.preventDefault();
  const next = buttons.at(steps[event.key] % buttons.length);
  focus(next);
  reveal(next);
}

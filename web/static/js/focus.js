// Focus and scrolling, which in a frame must never reach the host page.
import { embedded, isTyping, mayFocus, stage } from "./page.js";

const shift = (start, end, low, high) => (start < low ? start - low : Math.max(0, Math.min(end - high, start - low)));

function revealIn(box, element) {
  const style = getComputedStyle(element);
  const margin = (side) => parseFloat(style[`scrollMargin${side}`]) || 0;
  const page = box === document.documentElement;
  const view = page ? new DOMRect(0, 0, box.clientWidth, box.clientHeight) : box.getBoundingClientRect();
  const at = element.getBoundingClientRect();
  box.scrollBy({
    left: shift(at.left - margin("Left"), at.right + margin("Right"), view.left, view.right),
    top: shift(at.top - margin("Top"), at.bottom + margin("Bottom"), view.top, view.bottom),
    behavior: "instant",
  });
}

/** scrollIntoView would scroll the host page too. */
function revealInFrame(element) {
  for (let box = element.parentElement; box; box = box.parentElement) {
    if (box === document.documentElement || /auto|scroll/.test(getComputedStyle(box).overflow)) revealIn(box, element);
  }
}

// A list whose items grow with it would otherwise be left scrolled to some other item.
let staying = null;
const resizes = new ResizeObserver(([{ target: list }]) => {
  for (const each of [staying, document.activeElement]) if (list.contains(each)) revealIn(list, each);
});

function keepInView(item) {
  if (item.parentElement !== staying?.parentElement) {
    resizes.disconnect();
    resizes.observe(item.parentElement);
  }
  staying = item;
}

export function reveal(element) {
  if (!element) return;
  if (embedded) revealInFrame(element);
  else element.scrollIntoView({ block: "nearest", inline: "nearest" });
  const item = element.closest("[data-stays-in-view]");
  if (item) keepInView(item);
}

// Chrome for Android ignores preventScroll, and a frame cannot scroll its host back.
// So there, an element takes the focus only once it is known to be in the reader's view.
const focusScrollsHost = embedded && /Android/.test(navigator.userAgent);
const inView = new IntersectionObserver(([{ target, intersectionRatio }]) => {
  inView.disconnect();
  if (intersectionRatio > 0.99 && mayFocus()) target.focus({ preventScroll: true });
});

/** Focus an element, even a heading, where it is. */
export function focus(element) {
  if (!element || !mayFocus()) return;
  if (element.tabIndex < 0 && !element.hasAttribute("tabindex")) element.tabIndex = -1;
  inView.disconnect();
  if (focusScrollsHost && !isTyping(element)) inView.observe(element);
  else element.focus({ preventScroll: true });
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

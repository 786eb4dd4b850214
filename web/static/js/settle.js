// The double-tap guard: for a moment after a tap, whatever is under the finger ignores taps.
// After Enter or Space there is no finger, and only controls marked data-guarded wait.
import { root } from "./page.js";

const MILLISECONDS = 450;
const GUARDED_MILLISECONDS = 1500; // What such a control uncovers cannot be unseen.
const REACH = 20;
const CONTROLS = "button, a[href], summary, [data-tap], label:has([type=checkbox], [type=radio])";
let tap = null;
let settling = [];
let marked = [];
let timers = [];
let due = false;

function near(box) {
  const across = Math.max(box.left - tap.x, tap.x - box.right, 0);
  return box.width > 0 && Math.hypot(across, Math.max(box.top - tap.y, tap.y - box.bottom, 0)) <= REACH;
}

export function unmark() {
  for (const control of marked) {
    control.removeAttribute("aria-disabled");
    delete control.dataset.settling;
  }
  marked = [];
}

/** After the render's effects, which may scroll; and once, however many renders a tap leads to. */
export function markSoon() {
  if (!due) queueMicrotask(mark);
  due = true;
}

function mark() {
  due = false;
  unmark();
  settling = [];
  if (!tap || performance.now() > tap.guardedUntil) return;
  const onlyGuarded = tap.byKey || performance.now() > tap.until;
  const underFinger = (control) => control === tap.control || near(control.getBoundingClientRect());
  settling = [...root.querySelectorAll(onlyGuarded ? "[data-guarded]" : CONTROLS)];
  if (!tap.byKey) settling = settling.filter(underFinger);
  const controls = settling.map((each) => each.control ?? each);
  marked = controls.filter((control) => !control.hasAttribute("aria-disabled"));
  for (const control of marked) {
    control.setAttribute("aria-disabled", "true");
    control.dataset.settling = "";
  }
}

/** Call once the tap has been answered. A click from a keyboard has no `detail`. */
export function settle(event, control) {
  if ("repeat" in control.dataset) return;
  const until = performance.now() + MILLISECONDS;
  tap = { x: event.clientX, y: event.clientY, byKey: !event.detail, control, until };
  tap.guardedUntil = tap.byKey ? until : performance.now() + GUARDED_MILLISECONDS;
  for (const timer of timers) clearTimeout(timer);
  timers = [until, tap.guardedUntil].map((moment) => setTimeout(mark, moment - performance.now() + 2));
  markSoon();
}

export function isEcho(event) {
  if (!tap || tap.byKey !== !event.detail || event.timeStamp > tap.guardedUntil - 5) return false;
  const control = event.target.closest(CONTROLS);
  if (event.timeStamp > tap.until - 5 && !control?.matches("[data-guarded]")) return false;
  if (control) return settling.includes(control);
  return !tap.byKey && event.target.localName === "dialog" && near(new DOMRect(event.clientX, event.clientY, 1, 1));
}

/** A double tap's second press, which would select whatever text the first has uncovered. */
export function isSecondPress({ detail, timeStamp, clientX, clientY }) {
  return detail > 1 && tap && !tap.byKey && timeStamp < tap.until && near(new DOMRect(clientX, clientY, 1, 1));
}

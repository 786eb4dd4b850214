// Dragging a card to its place. It sends the same messages as two taps do; see kit/runtime/messages.py.
import { airborneCopy, takeOffFrom } from "./flying.js";
import { send } from "./line.js";
import { root } from "./page.js";

const SLACK = 12; // pixels that a tap may stray
const LONG_PRESS = 300; // milliseconds
let drag = null;
let droppedAt = -Infinity;

function distance({ clientX: x, clientY: y }, element) {
  const box = element.getBoundingClientRect();
  return Math.hypot(Math.max(box.left - x, x - box.right, 0), Math.max(box.top - y, y - box.bottom, 0));
}

function placeUnder(event) {
  const area = root.querySelector("[data-drop-area]");
  if (!area || distance(event, area) > SLACK) return null;
  const places = [...area.querySelectorAll("[data-drop]")];
  return places.sort((a, b) => distance(event, a) - distance(event, b))[0] ?? null;
}

function press(event) {
  const card = event.target.closest("[data-drag]");
  if (drag || !card || event.button || !event.isPrimary) return;
  const { pointerId: pointer, clientX: x, clientY: y, timeStamp: since } = event;
  drag = { card, pointer, x, y, since, copy: null, over: null, held: null };
}

/** A finger drags, unless it sets off at once along the way that the hand scrolls. */
function holds({ touches: [touch], timeStamp }) {
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = drag.card.parentElement;
  const sideways = Math.abs(touch.clientX - drag.x) > Math.abs(touch.clientY - drag.y);
  const hidden = sideways ? scrollWidth - clientWidth : scrollHeight - clientHeight;
  return hidden <= SLACK || timeStamp - drag.since > LONG_PRESS || drag.card.matches('[aria-pressed="true"]');
}

/** Safari lets only the first move stop a scroll, and only for a listener that was there before the touch. */
function touchMove(event) {
  if (!drag) return;
  drag.held ??= holds(event);
  if (drag.held && event.cancelable) event.preventDefault();
}

function move(event) {
  if (event.pointerId !== drag?.pointer) return;
  const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
  if (!drag.copy) {
    const mayScroll = event.pointerType === "touch" && !drag.held;
    if (mayScroll || Math.hypot(across, down) < SLACK * 2) return;
    drag.copy = airborneCopy(drag.card);
    send(drag.card.dataset.drag);
    drag.card.classList.add("dragged");
  }
  drag.copy.style.transform = `translate(${across}px, ${down}px) rotate(-3deg)`;
  drag.over?.classList.remove("over");
  drag.over = placeUnder(event);
  drag.over?.classList.add("over");
}

function release(event) {
  if (event.pointerId !== drag?.pointer) return;
  const { card, copy, over } = drag;
  drag = null;
  if (!copy) return;
  droppedAt = event.timeStamp;
  card.classList.remove("dragged");
  over?.classList.remove("over");
  takeOffFrom(copy.getBoundingClientRect());
  copy.remove();
  if (event.type === "pointerup" && over?.isConnected) send(over.dataset.tap);
}

function click(event) {
  // A mouse clicks on whatever it lets go of.
  if (event.detail && event.timeStamp - droppedAt < 50) return event.stopPropagation();
  const chosen = event.target.closest?.("[data-drop]") && root.querySelector('[data-drag][aria-pressed="true"]');
  if (chosen) takeOffFrom(chosen.getBoundingClientRect());
}

export function watchDragging() {
  root.addEventListener("pointerdown", press);
  root.addEventListener("touchmove", touchMove, { passive: false });
  addEventListener("pointermove", move);
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  addEventListener("click", click, true);
}

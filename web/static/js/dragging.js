// Dragging a card to its place. It sends the same messages as two taps do; see kit/runtime/messages.py.
import { airborneCopy, takeOffFrom } from "./flying.js";
import { send } from "./line.js";
import { root } from "./page.js";

const SLACK = 12; // pixels that a tap may stray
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
  drag = { card, pointer: event.pointerId, x: event.clientX, y: event.clientY, copy: null, over: null };
  // A finger drags in any direction, unless the hand needs it for scrolling.
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = card.parentElement;
  const scrolls = scrollWidth > clientWidth + SLACK || scrollHeight > clientHeight + SLACK;
  card.ontouchmove = (touch) => touch.cancelable && (drag?.copy || !scrolls) && touch.preventDefault();
}

function move(event) {
  if (event.pointerId !== drag?.pointer) return;
  const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
  if (!drag.copy) {
    if (Math.hypot(across, down) < SLACK * 2) return;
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
  addEventListener("pointermove", move);
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  addEventListener("click", click, true);
}

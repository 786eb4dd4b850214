// Cards in the air. What flies is a copy above the page, since the real one lies in a box that clips it.
import { afterRender } from "./line.js";
import { afterPaint } from "./page.js";

const MILLISECONDS = 420;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let takeOff = null;

/** The box that the next flight starts from, if it is one that the present tap or drop causes. */
export function takeOffFrom(box) {
  takeOff = box;
  setTimeout(() => {
    takeOff = null;
  });
}

export function airborneCopy(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const holder = Object.assign(document.createElement("div"), { className: "airborne", inert: true, ariaHidden: true });
  holder.classList.toggle("strip", width > height);
  Object.assign(holder.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
    fontSize: getComputedStyle(element).fontSize,
  });
  const copy = (element.querySelector(".card") ?? element).cloneNode(true);
  copy.removeAttribute("id");
  holder.append(copy);
  document.body.append(holder);
  return holder;
}

const middle = (box) => [box.left + box.width / 2, box.top + box.height / 2];

function flight(element, from) {
  const to = element.getBoundingClientRect();
  const [[fromX, fromY], [toX, toY]] = [middle(from), middle(to)];
  const scale = Math.min(Math.max(from.height / to.height, 0.25), 1.2);
  const start = { transform: `translate(${fromX - toX}px, ${fromY - toY}px) scale(${scale}) rotate(-7deg)` };
  const landed = { transform: "none", opacity: 1, easing: "ease-in" };
  // A card that stays hidden, as a Filler does, sinks into what is under it.
  const sinks = getComputedStyle(element).visibility === "hidden";
  const end = sinks
    ? [
        { ...landed, offset: 0.6 },
        { transform: "scale(0.3)", opacity: 0 },
      ]
    : [landed];
  const duration = sinks ? MILLISECONDS / 0.6 : MILLISECONDS;
  const copy = airborneCopy(element);
  const flying = copy.animate([{ ...start, easing: "ease-out" }, ...end], duration);
  flying.onfinish = flying.oncancel = () => copy.remove();
  element.animate({ opacity: [0, 0] }, duration);
}

export const fly = afterRender((id, origin) => {
  const start = takeOff;
  if (calm.matches) return;
  // The rest of the page is painted first, with the card's place still empty.
  const wait = document.getElementById(id)?.animate({ opacity: [0, 0] }, MILLISECONDS);
  afterPaint(() => {
    wait?.cancel();
    const element = document.getElementById(id);
    const from = start ?? document.getElementById(origin)?.getBoundingClientRect();
    if (element && from) flight(element, from);
  });
});

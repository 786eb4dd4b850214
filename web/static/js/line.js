// The line to Python. Until Python answers, what the user does waits here, in order.
import { show } from "./morph.js";
import { openingAt, StandIn } from "./openings.js";
import { ignore, root, unpacked } from "./page.js";
import { awaited, crash, finish } from "./progress.js";
import { pageOf } from "./regions.js";
import { go, route } from "./router.js";
import { canStore, stored } from "./storage.js";

const screens = new Map([["/", root.cloneNode(true)]]);
for (const each of document.querySelectorAll("template[data-route]")) {
  // It was drawn for a first visit. On another, it would show one thing and then do something else.
  const key = each.content.querySelector("[data-unless-stored]")?.dataset.unlessStored;
  if (!(key && canStore() && stored(`storytable:${key}`))) screens.set(each.dataset.route, each);
}

const queue = [];
const loads = new Set();
let receive = null;
let ready = false;
let shownRoute = "/";
let held = null;
let heldEffects = [];
let becomeReady;
let opening = null; // The visit that asked for one, and its stand-in once that has arrived.

export const whenReady = new Promise((resolve) => (becomeReady = resolve));

export function call(event, content) {
  try {
    receive(JSON.stringify(event), content);
  } catch (cause) {
    if (!cause.pyodide_fatal_error) throw cause;
    receive = ignore;
    crash(cause);
  }
}

function paint(html) {
  const moved = route() !== shownRoute;
  shownRoute = route();
  show(html, moved);
}

/** Python is then asked for the very variant that is shown, unless it has answered first. */
async function open(visit, found) {
  const asked = (opening = { visit, standIn: null });
  const file = await found.file;
  if (opening !== asked || !queue.includes(visit)) return;
  if (!file) return awaited();
  go(found.route, true);
  shownRoute = route();
  visit[0] = ["visit", found.route];
  opening.standIn = new StandIn(file);
}

function visitEarly(event) {
  const [, to] = event;
  // Nothing was played in an opening that has been left, so no game need be dealt for it.
  if (queue.includes(opening?.visit)) queue.splice(queue.indexOf(opening.visit), 1);
  if (to !== shownRoute || opening) paint(screens.get(to)?.innerHTML ?? "");
  opening = null;
  queue.push([event]);
  const found = openingAt(to);
  if (found) open(queue.at(-1), found);
  else if (!screens.has(to)) awaited();
}

export function tell(event, content) {
  if (ready) call(event, content);
  else if (event[0] === "visit") visitEarly(event);
  else if (event[0] === "send" && opening?.standIn) opening.standIn.take(event[1]);
  else queue.push([event, content]);
}

export const isReady = () => ready;

/** Whether a visit to this route would show something now, where a message would have to wait. */
export const opensEarly = (to) => !ready && !!openingAt(to);

/** Python does what was done to the stand-in. It stays the same screen, whose focus belongs to the user. */
function takeOver({ answered, waiting }) {
  for (const message of answered) call(["send", message, ""]);
  shownRoute = route();
  heldEffects = [];
  if (waiting) call(["send", waiting, ""]);
}

export const send = (message, value = "") => tell(["send", message, value]);

/** Like `send`, for a message whose sender now waits for the answer. */
export function ask(message) {
  if (!ready) awaited();
  send(message);
}

export function render(frame, title) {
  document.title = title;
  const html = pageOf(JSON.parse(unpacked(frame)));
  if (ready) paint(html);
  else held = html;
}

/** An effect on the page must wait for the render that it follows. */
export const afterRender =
  (effect) =>
  (...values) => {
    if (ready) effect(...values);
    else heldEffects.push(() => effect(...values));
  };

export function answer(ticket, work) {
  const done = work.then(
    () => true,
    () => false,
  );
  const told = done.then((worked) => call(["done", ticket, worked])).finally(() => loads.delete(told));
  loads.add(told);
}

/** Play the queue to Python. Its renders are held back meanwhile, so that nothing being typed is disturbed. */
export async function connect(python) {
  receive = python;
  await null; // Let main.py return first.
  let meantFor = null;
  while (queue.length || loads.size) {
    if (loads.size) {
      await Promise.allSettled(loads);
      continue;
    }
    const [event, content] = queue.shift();
    if (event[0] === "visit") {
      meantFor = event[1];
      heldEffects = [];
      go(meantFor, true);
    }
    // Once a tap has led to another screen, further taps on the old one mean nothing.
    if (route() === meantFor || !["send", "file"].includes(event[0])) call(event, content);
  }
  if (opening?.standIn) takeOver(opening.standIn);
  ready = true;
  if (receive === ignore) return;
  // On a screen that is already in use, the focus and the scroll belong to the user.
  if (route() === shownRoute && screens.has(shownRoute)) heldEffects = [];
  if (held !== null) paint(held);
  for (const effect of heldEffects) effect();
  finish();
  becomeReady();
}

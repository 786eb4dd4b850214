// All that Python can ask of the page. browser.py is its only caller; stubs/storytable_bridge.pyi has the types.
// None of it may return a promise: the page's Python has no event loop.
import { install } from "./bundles.js";
import { live } from "./dialogs.js";
import { limits } from "./events.js";
import * as focusing from "./focus.js";
import * as line from "./line.js";
import { afterPaint as oncePainted, ignore } from "./page.js";
import { loadPictures } from "./pictures.js";

export { hush, sound, speak } from "./audio.js";
export { loaded } from "./bundles.js";
export { device, persist } from "./device.js";
export { fly } from "./flying.js";
export { formatted } from "./formats.js";
export { fullScreen } from "./full-screen.js";
export { changeLanguage, language } from "./language-picker.js";
export { render } from "./line.js";
export { reload } from "./offline.js";
export { go } from "./router.js";
export { canShare, copy, download, newCanvas, share } from "./sharing.js";
export { fetchFiles, takeFile } from "./site-files.js";
export { canStore, sizeOutside, stillStored, store, stored, storedNames, storedUnder, unstore } from "./storage.js";

const byId = (id) => document.getElementById(id);

export function connect(receive, fileLimit) {
  limits.file = fileLimit;
  line.connect(receive);
}

export const now = () => Date.now();
export const minutesAhead = (moment) => -new Date(Number(moment)).getTimezoneOffset();
export const seed = () => crypto.getRandomValues(new Uint16Array(3)).reduce((sum, part) => sum * 65536 + part, 0);
export const load = (bundle, ticket) => line.answer(ticket, install(bundle));

/** Waits while the tab is hidden, so that computer players move only in the one being watched. */
export function later(milliseconds, ticket) {
  setTimeout(() => {
    if (!document.hidden) line.call(["done", ticket, true]);
    else document.addEventListener("visibilitychange", () => later(milliseconds, ticket), { once: true });
  }, milliseconds);
}

export const afterPaint = (ticket) => oncePainted(() => line.call(["done", ticket, true]));

export function loadFonts(fonts, ticket) {
  const loading = JSON.parse(fonts).map((font) => document.fonts.load(font, "Aā").catch(ignore));
  line.answer(ticket, Promise.all(loading));
}

function say(text) {
  // A new node each time, so that the same words twice are heard twice.
  const words = Object.assign(document.createElement("p"), { textContent: text });
  if (live.childElementCount >= 4) live.firstElementChild.remove();
  live.append(words);
  setTimeout(() => words.remove(), 7000);
}

// Later, so that the tap's own layout is not done twice, and the words come after those for a new focus.
export const announce = line.afterRender((text) => void setTimeout(say, 50, text));

export const reveal = line.afterRender((id) => focusing.reveal(byId(id)));

export const focus = line.afterRender((id) => {
  focusing.focus(byId(id));
  focusing.reveal(byId(id));
});

// Thai, Chinese and Japanese put no space between words.
const SPACED = "(?![\\u0e00-\\u0eff\\u3000-\\u9fff])[\\p{L}\\p{M}\\p{N}_]";
const WORD_BEFORE = new RegExp(`(?:${SPACED}|[,.!?:;)\\]])$`, "u");
const WORD_AFTER = new RegExp(`^(?:${SPACED}|[(\\[])`, "u");

export const insert = line.afterRender((id, word) => {
  const field = byId(id);
  if (!field) return;
  const { value, selectionStart: start, selectionEnd: end } = field;
  const before = WORD_BEFORE.test(value.slice(0, start)) ? " " : "";
  const after = WORD_AFTER.test(value.slice(end)) ? " " : "";
  field.setRangeText(before + word + after, start, end, "end");
  focusing.focus(field);
  queueMicrotask(() => field.dispatchEvent(new Event("input", { bubbles: true }))); // Once Python is free.
});

export function print() {
  // Paper may use faces that the screen has not needed yet.
  const loading = [...document.fonts].map((face) => face.load().catch(ignore));
  Promise.all([...loading, loadPictures()]).then(() => window.print());
}

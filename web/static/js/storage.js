// localStorage, where there is any. kit/storage/store.py chooses the names.
import { unpacked } from "./page.js";

// Published games may share an origin, with each other and with the ordinary site. Each keeps its saves under
// its folder's name, and Python knows them by their usual names.
const USUAL = "storytable:";
const APART = `${USUAL}@`;
const OWN = PUBLISHED ? `${APART}${encodeURIComponent(new URL(".", location).pathname)}:` : USUAL;
const keyOf = (name) => (name.startsWith(USUAL) ? OWN + name.slice(USUAL.length) : name);

/** Python's name for a key. Another site's save gets one that Python takes for a stranger's. */
function nameOf(key) {
  const ours = key.startsWith(OWN) && !key.startsWith("@", OWN.length);
  if (ours) return USUAL + key.slice(OWN.length);
  return key.startsWith(USUAL) ? `@${key}` : key;
}

let storage = null;
let lastStored;

/** Python asks this first. */
export function canStore() {
  try {
    storage = window.localStorage;
  } catch {
    // A frame that may keep nothing throws on the mere mention.
  }
  return !!storage;
}

export const storedNames = () => JSON.stringify(Object.keys(storage).map(nameOf).sort());
export const sizeOutside = (prefix) =>
  Object.keys(storage).reduce((sum, key) => sum + (nameOf(key).startsWith(prefix) ? 0 : key.length + storage.getItem(key).length), 0);
export const unstore = (name) => storage.removeItem(keyOf(name));

/** UTF-8 crosses to Python faster, but cannot hold the half characters of a damaged save. */
export function stored(name) {
  const text = storage.getItem(keyOf(name)) ?? undefined;
  return text?.length > 2000 && text.isWellFormed?.() ? new TextEncoder().encode(text) : text;
}

/** Names and texts in turn, in one crossing. Any that this cannot carry are left for `stored`. */
export function storedUnder(prefix) {
  const pairs = Object.keys(storage).flatMap((key) => (nameOf(key).startsWith(prefix) ? [[nameOf(key), storage.getItem(key)]] : []));
  const whole = (text) => !text.includes("\0") && text.isWellFormed?.();
  return new TextEncoder().encode(pairs.filter((pair) => pair.every(whole)).flat().join("\0"));
}

export function store(name, text) {
  try {
    lastStored = unpacked(text);
    storage.setItem(keyOf(name), lastStored);
    return true;
  } catch {
    return false;
  }
}

/** Whether this name holds the text that `store` was last given. */
export const stillStored = (name) => storage.getItem(keyOf(name)) === lastStored;

export function watchStorage(changed) {
  addEventListener("storage", ({ key, storageArea }) => storageArea === storage && changed(key && nameOf(key)));
  addEventListener("beforeunload", (event) => document.querySelector("[data-unsaved]") && event.preventDefault());
  // A page that Back brings out of the browser's cache has missed every change since it left.
  let left = {};
  addEventListener("pagehide", ({ persisted }) => persisted && (left = { ...storage }));
  addEventListener("pageshow", ({ persisted }) => {
    const now = persisted ? { ...storage } : {};
    for (const key of Object.keys({ ...left, ...now })) if (left[key] !== now[key]) changed(nameOf(key));
    left = {};
  });
}

// localStorage, where there is any. kit/storage/store.py chooses the names.
import { unpacked } from "./page.js";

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

export const storedNames = () => JSON.stringify(Object.keys(storage).sort());
export const sizeOutside = (prefix) =>
  Object.keys(storage).reduce((sum, name) => sum + (name.startsWith(prefix) ? 0 : name.length + storage.getItem(name).length), 0);
export const unstore = (name) => storage.removeItem(name);

/** UTF-8 crosses to Python faster, but cannot hold the half characters of a damaged save. */
export function stored(name) {
  const text = storage.getItem(name) ?? undefined;
  return text?.length > 2000 && text.isWellFormed?.() ? new TextEncoder().encode(text) : text;
}

/** Names and texts in turn, in one crossing. Any that this cannot carry are left for `stored`. */
export function storedUnder(prefix) {
  const pairs = Object.keys(storage).flatMap((name) => (name.startsWith(prefix) ? [[name, storage.getItem(name)]] : []));
  const whole = (text) => !text.includes("\0") && text.isWellFormed?.();
  return new TextEncoder().encode(pairs.filter((pair) => pair.every(whole)).flat().join("\0"));
}

export function store(name, text) {
  try {
    lastStored = unpacked(text);
    storage.setItem(name, lastStored);
    return true;
  } catch {
    return false;
  }
}

/** Whether this name holds the text that `store` was last given. */
export const stillStored = (name) => storage.getItem(name) === lastStored;

export function watchStorage(changed) {
  addEventListener("storage", ({ key, storageArea }) => storageArea === storage && changed(key));
  addEventListener("beforeunload", (event) => document.querySelector("[data-unsaved]") && event.preventDefault());
  // A page that Back brings out of the browser's cache has missed every change since it left.
  let left = {};
  addEventListener("pagehide", ({ persisted }) => persisted && (left = { ...storage }));
  addEventListener("pageshow", ({ persisted }) => {
    const now = persisted ? { ...storage } : {};
    for (const name of Object.keys({ ...left, ...now })) if (left[name] !== now[name]) changed(name);
    left = {};
  });
}

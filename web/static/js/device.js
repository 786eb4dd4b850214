// The facts in kit/runtime/host.py's Device, and the wake lock.
import { embedded, ignore, onIOS, permitted } from "./page.js";
import { localVoices } from "./voices.js";

/** A frame can read its sandbox only if it shares the host's origin. With no origin at all, assume the worst. */
function allowed(permission) {
  const frame = window.frameElement;
  return frame?.hasAttribute("sandbox") ? frame.sandbox.contains(permission) : origin !== "null";
}

/** Any sandbox forbids setting the domain. What else it forbids, a frame on another origin cannot find out. */
function sandboxed() {
  if (!embedded) return false;
  try {
    document.domain = document.domain;
    return false;
  } catch {
    return true;
  }
}

const facts = {
  // Some hosts refuse a folder's address, so it is given out only if it is how this page was reached.
  address: location.href.replace(/[?#].*/, "").replace(/[^/]+$/, "index.html"),
  published: PUBLISHED?.text ?? "",
  languages: RELEASE.languages,
  embedded,
  can_fill_screen: !!document.fullscreenEnabled,
  can_open_tab: allowed("allow-popups"),
  can_download: allowed("allow-downloads"),
  safari: navigator.vendor === "Apple Computer, Inc.", // So is every other browser on an iPhone or iPad.
  ios: onIOS,
  installed: navigator.standalone === true,
  other_origin: embedded && !window.frameElement,
  sandboxed: sandboxed(),
  // A Home Screen app's wake lock does nothing before iOS 18.4, the release that also brought Iterator.
  screen_sleeps: !!navigator.standalone && !window.Iterator,
  minutes_ahead: -new Date().getTimezoneOffset(),
};
let changed = ignore;

export const device = () => JSON.stringify(facts);

export function learn(name, value) {
  if (!!facts[name] === value) return;
  facts[name] = value;
  changed();
}

export function openTab(event, address) {
  event.preventDefault();
  const tab = window.open(address);
  if (tab) tab.opener = null;
  else learn("can_open_tab", false);
}

export function persist() {
  navigator.storage?.persist?.().then((granted) => learn("persistent", granted), ignore);
}

export function watchDevice(then) {
  const hear = () => learn("has_voice", localVoices().length > 0);
  hear();
  changed = then;
  window.speechSynthesis?.addEventListener?.("voiceschanged", hear);
  navigator.storage?.persisted?.().then((granted) => learn("persistent", granted), ignore);
  // The browser lets the lock go whenever the page is hidden. Safari grants one only after a tap.
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, () => awake && lockScreen());
}

let awake = false;
let lock = null;

function lockScreen() {
  if (lock || document.hidden || !navigator.wakeLock || !permitted("screen-wake-lock")) return;
  const request = (lock = navigator.wakeLock.request("screen"));
  const forget = () => lock === request && (lock = null);
  request.then((held) => held.addEventListener("release", forget), forget);
}

export function stayAwake(wanted) {
  if (wanted === awake) return;
  awake = wanted;
  if (wanted) return lockScreen();
  lock?.then((held) => held.release()).catch(ignore);
  lock = null;
}

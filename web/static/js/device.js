// The facts in kit/host.py's Device, and the wake lock.
import { embedded, ignore, permitted } from "./page.js";

/** A frame can read its sandbox only if it shares the host's origin. With no origin at all, assume the worst. */
function allowed(permission) {
  const frame = window.frameElement;
  return frame?.hasAttribute("sandbox") ? frame.sandbox.contains(permission) : origin !== "null";
}

const facts = {
  address: location.href.replace(/[?#].*/, "").replace(/[^/]*$/, ""),
  embedded,
  can_fill_screen: !!document.fullscreenEnabled,
  can_open_tab: allowed("allow-popups"),
  can_download: allowed("allow-downloads"),
  safari: navigator.vendor === "Apple Computer, Inc.", // So is every other browser on an iPhone or iPad.
  installed: navigator.standalone === true,
  other_origin: embedded && !window.frameElement,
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

/** Other voices would send the story to a server. */
export const localVoices = () => window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];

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

// What every part of the bridge knows about the page.
export const html = document.documentElement;
export const root = document.getElementById("app");
export const embedded = window.self !== window.top;
// An iPad calls itself a Mac, but no Mac has a touch screen.
export const onIOS = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

export const isTyping = (element) => typeof element?.selectionStart === "number";

/** In a frame, moving focus would take it from the host page, unless it is in here or we are answering a tap. */
export const mayFocus = () => !embedded || document.hasFocus() || (window.event?.type === "click" && event.isTrusted);

/** The modal dialog on top, or else the app: the part of the page that is not inert. */
export const stage = () => [...root.querySelectorAll("dialog[data-modal][open]")].at(-1) ?? root;

/** A frame has only the features that its host allows. Chromium logs an error if we try another. */
export const permitted = (feature) => document.featurePolicy?.allowsFeature(feature) ?? true;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A string, from what browser.py's `_packed` made of it. */
export function unpacked(text) {
  if (typeof text === "string") return text;
  const buffer = text.getBuffer("u8");
  try {
    return decoder.decode(buffer.data);
  } finally {
    buffer.release();
  }
}

export const afterPaint = (then) => requestAnimationFrame(() => setTimeout(then));

export const ignore = () => {};

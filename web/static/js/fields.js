// What a field shows after a render: what was typed, unless Python has something new to say.
import { isTyping, root } from "./page.js";

const FIELDS = "input:not([type=file]), textarea, select";
const SIZES_FIELDS = CSS.supports("field-sizing", "content"); // Safari does from 26.2.
const lastRendered = new WeakMap();
let composing = null;

const ticks = (field) => field.type === "checkbox" || field.type === "radio";
const shown = (field) => (ticks(field) ? field.checked : field.value);

function rendered(field) {
  if (ticks(field)) return field.defaultChecked;
  if (field.localName !== "select") return field.defaultValue;
  return (field.querySelector("option[selected]") ?? field.options[0])?.value ?? "";
}

export const valueOf = (field) => (ticks(field) && !field.checked ? "" : field.value);

/** Python now knows what this form holds, so the next render decides what it shows. */
export function handOver(form) {
  for (const field of form.elements) lastRendered.set(field, null);
}

export function noteFields() {
  for (const field of root.querySelectorAll(FIELDS)) {
    if (!lastRendered.has(field)) lastRendered.set(field, rendered(field));
  }
}

export function syncFields(newScreen) {
  for (const field of root.querySelectorAll(FIELDS)) {
    const value = rendered(field);
    const typing = field === document.activeElement && isTyping(field);
    const modelled = "input" in field.dataset && !typing && !field.validity.badInput;
    const due = newScreen || modelled || lastRendered.get(field) !== value;
    // In a field that arrives with words in it, typing carries on from their end.
    if (!lastRendered.has(field) && typeof field.selectionStart === "number" && !field.readOnly && value) {
      field.setSelectionRange(value.length, value.length);
    }
    lastRendered.set(field, value);
    if (due && field !== composing && shown(field) !== value) field[ticks(field) ? "checked" : "value"] = value;
  }
  if (!SIZES_FIELDS) for (const box of root.querySelectorAll("textarea:read-write")) grow(box);
}

/** What `field-sizing` does. Every change to a box is rendered, which takes this height away again. */
function grow(box) {
  const hidden = box.scrollHeight - box.clientHeight;
  if (hidden > 0) box.style.minHeight = `min(${box.offsetHeight + hidden}px, 60vh)`;
}

addEventListener("compositionstart", (event) => (composing = event.target));
for (const type of ["compositionend", "focusout", "submit", "click"]) {
  addEventListener(type, () => (composing = null), true);
}

// Brings the page in line with the HTML from Python, and keeps what belongs to the user: focus, typing, open parts.
import { Idiomorph } from "idiomorph";
import { stayAwake } from "./device.js";
import { live, syncDialogs } from "./dialogs.js";
import { noteFields, syncFields } from "./fields.js";
import { focus, focusHeading, focusIsLost } from "./focus.js";
import { embedded, root, stage } from "./page.js";
import { loadElementsFor } from "./pictures.js";
import { restoreScrolling } from "./scroll-positions.js";
import { abridged, takeBackIds, unabridge, whole } from "./regions.js";
import { markSoon, unmark } from "./settle.js";

const renderedOpen = new WeakMap();
let lastHtml = null;
export let morphing = false;

/** Idiomorph would also overwrite the live value, which is for fields.js to decide. */
function morphField(old, fresh) {
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old.textContent !== fresh.textContent) old.textContent = fresh.textContent;
}

function morph(html, newScreen) {
  const callbacks = {
    beforeNodeRemoved: (node) => node !== live,
    beforeNodeMorphed(old, fresh) {
      if (!newScreen && old.dataset?.region && old.dataset.region === fresh.dataset.region) return false;
      if (fresh.hasAttribute?.("data-abridged")) unabridge(fresh);
      if (old.localName === "details") {
        const wanted = fresh.open;
        if (!newScreen && wanted === renderedOpen.get(old)) fresh.open = old.open;
        renderedOpen.set(old, wanted);
      }
      // What is inside may be a <details> that Python has just caught up with, so note those too.
      if (old.isEqualNode(fresh)) {
        for (const each of old.querySelectorAll?.("details") ?? []) renderedOpen.set(each, each.open);
        return false;
      }
      if (!["input", "textarea", "option"].includes(old.localName)) return true;
      morphField(old, fresh);
      return false;
    },
    beforeAttributeUpdated(name, element) {
      if (name === "open") return !element.matches("dialog[data-modal]");
      return !(name === "tabindex" && element === document.activeElement && element.tabIndex < 0);
    },
  };
  const template = document.createElement("template");
  template.innerHTML = newScreen ? whole(html) : abridged(html);
  Idiomorph.morph(root, [...template.content.childNodes], { morphStyle: "innerHTML", restoreFocus: false, callbacks });
  takeBackIds();
}

function noteDetails() {
  for (const each of root.querySelectorAll("details")) if (!renderedOpen.has(each)) renderedOpen.set(each, each.open);
}

/** `moved` says that this is another screen than the last. */
export function show(html, moved) {
  const active = root.contains(document.activeElement) ? document.activeElement : null;
  const { id, selectionStart, selectionEnd } = active ?? {};
  morphing = true;
  try {
    // Removing the focused element half-way through would make the browser work out every style twice.
    if (id && !embedded && !whole(html).includes(` id="${id}"`)) active.blur();
    unmark();
    noteFields();
    if (html !== lastHtml || moved) morph(html, moved);
    restoreScrolling();
    lastHtml = html;
    noteDetails();
    syncFields(moved);
    const before = stage();
    syncDialogs(active);
    if (active && id && focusIsLost()) {
      const twin = document.getElementById(id);
      focus(twin);
      if (typeof twin?.selectionStart === "number") twin.setSelectionRange(selectionStart, selectionEnd);
    }
    // Without an id, a control may have been morphed into a different one.
    const strayed = moved && !id && before === root && stage() === root;
    if (strayed || ((active || moved) && focusIsLost())) focusHeading();
    if (moved) root.querySelector(".screen")?.scrollTo({ top: 0, left: 0, behavior: "instant" });
  } finally {
    morphing = false;
  }
  stayAwake(!!root.querySelector("[data-awake]"));
  loadElementsFor(root);
  markSoon();
}

noteDetails();

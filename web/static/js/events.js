// Turns what the user does into messages. kit/runtime/messages.py describes the attributes.
import { openTab } from "./device.js";
import { syncDialogs } from "./dialogs.js";
import { handOver, valueOf } from "./fields.js";
import { moveByArrow } from "./focus.js";
import { changeLanguage } from "./language-picker.js";
import { ask, isReady, opensEarly, send, tell } from "./line.js";
import { morphing } from "./morph.js";
import { embedded, root } from "./page.js";
import { shrunk } from "./photos.js";
import { follow, route } from "./router.js";
import { isEcho, isSecondPress, settle } from "./settle.js";
import { tapByKey } from "./shortcuts.js";

export const limits = { file: Infinity };
let pressedOutside = false;

function outside({ target, clientX: x, clientY: y }) {
  if (target.localName !== "dialog") return false;
  const box = target.getBoundingClientRect();
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}

function click(event) {
  if (isEcho(event)) return event.preventDefault();
  if (pressedOutside && outside(event)) return cancel(event);
  const control = event.target.closest("[data-tap], a[href], button");
  if (!control) return;
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (control.dataset.tap !== undefined) {
    event.preventDefault();
    const { tap, opens, speaks } = control.dataset;
    if (speaks && !isReady()) changeLanguage(speaks); // Until Python runs, there is no work to lose.
    else if (opens && opensEarly(opens)) follow({ hash: `#${opens}` });
    else ask(tap);
  } else if (control.target === "_blank") {
    if (embedded && plain) openTab(event, control.href);
  } else if (control.getAttribute("href")?.startsWith("#") && plain) {
    event.preventDefault();
    follow(control);
  } else if (control.href && embedded && plain && !control.download) {
    openTab(event, control.href); // Leaving the page would end the game and add to the host's history.
  } else if (control.type === "submit" && control.form) {
    event.preventDefault();
    trySubmit(control.form, control);
  }
  settle(event, control);
}

function submit(form) {
  if (!form.dataset.submit) return;
  handOver(form);
  ask(form.dataset.submit);
}

function cancel(event) {
  if (event.target.localName !== "dialog") return;
  event.preventDefault();
  if (event.target.dataset.cancel) send(event.target.dataset.cancel);
}

async function upload(area, file) {
  const from = route();
  const said = area.dataset.file;
  if (area.dataset.photo) {
    const photo = await shrunk(file, area.dataset.photo);
    return area.isConnected && area.dataset.file === said && send(said, photo);
  }
  // A folder, or a file that has gone, cannot be read. Python then says that it is empty.
  const content = file.size > limits.file ? undefined : await file.arrayBuffer().catch(() => undefined);
  if (route() === from) tell(["file", said, file.name, file.size], content && new Uint8Array(content));
}

function keydown(event) {
  const { key, target } = event;
  const typing = target.matches("textarea, input");
  if (event.repeat && (key === "Enter" ? !target.matches("textarea:not([data-enter])") : key === " " && !typing)) {
    if (key === "Enter" || target.matches("button, summary")) event.preventDefault();
  } else if (key === "Enter" && "enter" in target.dataset) {
    if (event.shiftKey || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    if (target.form) trySubmit(target.form);
  } else if (key === "Enter" && target.localName === "input" && target.form && embedded) {
    if (event.isComposing || target.form.querySelector("button:not([type=button])")) return;
    event.preventDefault();
    trySubmit(target.form);
  } else if (key === "Escape" && target.closest("[data-escape]")) {
    send(target.closest("[data-escape]").dataset.escape);
  } else {
    moveByArrow(event);
  }
}

/** A sandbox without allow-forms never fires "submit", so forms are sent from here. */
function trySubmit(form, submitter) {
  if (form.noValidate || submitter?.formNoValidate || form.reportValidity()) submit(form);
}

function dragged(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault(); // Or the browser would leave the game to show the file.
  const area = event.target.closest?.("[data-file]");
  for (const each of root.querySelectorAll("[data-dragging]")) delete each.dataset.dragging;
  if (event.type === "dragover") event.dataTransfer.dropEffect = area ? "copy" : "none";
  if (area && event.type === "dragover") area.dataset.dragging = "";
  const [file] = event.dataTransfer.files;
  if (area && file && event.type === "drop") upload(area, file);
}

export function listen() {
  const on = (type, handler) => root.addEventListener(type, (event) => morphing || handler(event), true);
  on("pointerdown", (event) => (pressedOutside = outside(event)));
  on("mousedown", (event) => isSecondPress(event) && event.preventDefault());
  on("click", click);
  on("keydown", keydown);
  addEventListener("keydown", tapByKey); // Safari leaves the focus outside the app after a click.
  on("cancel", cancel);
  on("close", () => syncDialogs(null)); // A second Escape closes a dialog whatever we say.
  on("input", ({ target }) => target.dataset.input && send(target.dataset.input, valueOf(target)));
  on("focusin", ({ target }) => "select" in target.dataset && target.select());
  on("submit", (event) => {
    event.preventDefault();
    submit(event.target);
  });
  on("change", ({ target }) => {
    const area = target.files?.length && target.closest("[data-file]");
    if (area) upload(area, target.files[0]).finally(() => (target.value = ""));
  });
  for (const type of ["dragover", "dragleave", "drop"]) addEventListener(type, dragged);
  addEventListener("focus", () => morphing || queueMicrotask(() => syncDialogs(null)));
}

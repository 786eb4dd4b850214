// Keeps each data-modal dialog modal for as long as it is in the page.
import { focus, focusIsLost } from "./focus.js";
import { mayFocus, root, stage } from "./page.js";
import { catchBack } from "./router.js";

export const live = document.getElementById("live");
const openers = new Map();

/** `opener` had the focus before this render. */
export function syncDialogs(opener) {
  for (const [dialog, first] of [...openers].reverse()) {
    if (dialog.isConnected && "modal" in dialog.dataset) continue;
    openers.delete(dialog);
    dialog.close();
    opener = first?.isConnected ? first : first?.id && document.getElementById(first.id);
    if (focusIsLost()) focus(opener);
  }
  for (const dialog of root.querySelectorAll("dialog[data-modal]:not(:modal)")) {
    if (!openers.has(dialog)) openers.set(dialog, opener);
    dialog.open = !mayFocus(); // Shown at once, and made modal when the user comes into the frame.
    if (!dialog.open) dialog.showModal();
  }
  catchBack(stage() === root ? null : () => stage().dispatchEvent(new Event("cancel", { cancelable: true })));
  // Everything outside a modal dialog is inert, and a screen reader hears nothing from there.
  const home = stage() === root ? document.body : stage();
  if (live.parentNode !== home) {
    live.replaceChildren();
    home.append(live);
  }
}

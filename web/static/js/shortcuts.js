// A key that a button names in aria-keyshortcuts taps that button, unless somebody is typing.
import { stage } from "./page.js";

const TYPING = "textarea, select, input:not([type=checkbox])";

export function tapByKey(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (!event.key || modified || event.repeat || event.defaultPrevented || event.target.matches?.(TYPING)) return;
  const names = (button) => button.getAttribute("aria-keyshortcuts").toUpperCase().split(" ");
  const buttons = [...stage().querySelectorAll("[aria-keyshortcuts]")];
  const named = buttons.find((button) => names(button).includes(event.key.toUpperCase()));
  if (!named) return;
  event.preventDefault();
  named.click();
}

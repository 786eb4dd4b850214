// The page's side of the picker in home/language_picker.py.
import { CHOICE, ENGLISH } from "./language.js";
import { html, root } from "./page.js";

export const language = () => html.dataset.language ?? ENGLISH;

/** Starts again at the home screen. The address carries the choice only if storage will not. */
export function changeLanguage(code) {
  const address = new URL(location);
  try {
    localStorage.setItem(CHOICE, code);
    address.searchParams.delete("lang");
  } catch {
    address.searchParams.set("lang", code);
  }
  if (html.dataset.route)
    address.searchParams.set("open", "home"); // Or the poster would come back.
  else address.hash = "/";
  const onlyHash = address.search === location.search;
  if (address.href !== location.href) location.replace(address);
  if (onlyHash) location.reload();
}

/** The open list closes as a menu does. */
export function watchPicker() {
  const open = () => root.querySelector("#languages[open]");
  addEventListener("click", ({ target }) => {
    if (!target.closest("#languages") || target.closest("#languages [aria-current]")) open()?.removeAttribute("open");
  });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    open()?.querySelector("summary").focus();
    open()?.removeAttribute("open");
  });
}

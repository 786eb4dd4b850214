// Full screen. An iPad leaves it when a text field takes the focus, so the first tap after the typing brings it back.
import { ignore, isTyping, onIOS } from "./page.js";

let interrupted = false;

const enter = () => document.documentElement.requestFullscreen().catch(ignore);

export function fullScreen() {
  interrupted = false;
  if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
  else enter();
}

document.addEventListener("fullscreenchange", () => {
  interrupted = !document.fullscreenElement && onIOS && isTyping(document.activeElement);
});

// On the window, so that the tap has been answered, and has closed the dialog with the field.
for (const type of ["click", "keyup"]) {
  addEventListener(type, () => {
    if (interrupted && !isTyping(document.activeElement)) fullScreen();
  });
}

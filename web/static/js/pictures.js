// Loads the style sheet that holds the stickers and backdrops, and lends its drawings to a canvas.
// Also loads the scripts of our own elements, such as the drawing pad, once one is in the page.
import { html } from "./page.js";

let loading;
const scripts = new Map();

/** Never fails: without the sheet, stickers are the device's own emoji. */
export function loadPictures() {
  loading ??= new Promise((resolve) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: RELEASE.pictures });
    link.onload = () => {
      html.dataset.pictures = "";
      resolve();
    };
    link.onerror = () => {
      link.remove();
      loading = undefined;
      addEventListener("online", loadPictures, { once: true });
      resolve();
    };
    document.head.append(link);
  });
  return loading;
}

/** The image of a class, or null. A sandboxed frame may not read the sheet's rules, but may see their effect. */
export async function drawing(className) {
  await loadPictures();
  const probe = Object.assign(document.createElement("span"), { className, hidden: true });
  document.body.append(probe);
  const src = getComputedStyle(probe).backgroundImage.match(/^url\("(.+)"\)$/)?.[1];
  probe.remove();
  return src ? imageAt(src) : null;
}

export function imageAt(src) {
  return new Promise((resolve) => {
    const image = Object.assign(new Image(), { src, onload: () => resolve(image), onerror: () => resolve(null) });
  });
}

/** If the download fails, the next render tries again. */
export function loadElementsFor(page) {
  for (const [name, src] of Object.entries(RELEASE.elements)) {
    if (scripts.get(name)?.isConnected || !page.querySelector(name)) continue;
    const script = Object.assign(document.createElement("script"), { src, onerror: () => script.remove() });
    scripts.set(name, script);
    document.head.append(script);
  }
}

// The page's entry point. The build defines RELEASE, which names this release's files,
// and PUBLISHED, which is null unless the site opens on somebody's own game.
import * as bridge from "./bridge.js";
import { download, install } from "./bundles.js";
import { watchDevice } from "./device.js";
import { watchDragging } from "./dragging.js";
import { listen } from "./events.js";
import { watchPicker } from "./language-picker.js";
import { tell, whenReady } from "./line.js";
import { keepOffline, reload } from "./offline.js";
import { openingAt } from "./openings.js";
import { ignore, root } from "./page.js";
import { loadPictures } from "./pictures.js";
import { preloadLoaders, startPython } from "./python.js";
import { route, watchRoute } from "./router.js";
import { watchStorage } from "./storage.js";

const GAMES = ["storytime", "u"];

function visit(to) {
  const game = to.split("/")[1];
  if (GAMES.includes(game)) for (const each of [game, RELEASE.bundles[game].after]) download(each).catch(ignore);
  tell(["visit", to]);
}

Object.assign(document.getElementById("boot-retry"), { hidden: false, onclick: reload });
listen();
watchDragging();
watchPicker();
watchRoute(visit);
visit(route());
watchStorage((name) => tell(["storage", name]));

const after = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const painted = new Promise((resolve) => new PerformanceObserver(resolve).observe({ type: "paint", buffered: true }));
for (const each of root.querySelectorAll("[data-opens]")) openingAt(each.dataset.opens); // Fetched ahead of the tap.
preloadLoaders();

// The downloads and the compiler would hold up the first paint, and an opening. A hidden page is never painted.
Promise.all([Promise.race([painted, after(100)]), Promise.race([openingAt(route())?.file, after(400)])]).then(() => {
  startPython({ ...bridge });
  setTimeout(watchDevice, 50, () => tell(["device"])); // Listing the voices is slow, so the downloads go first.
});

whenReady.then(async () => {
  await after(50); // The first paint goes first.
  loadPictures();
  // Or the first hand would be laid out twice: in a stand-in font, then in ours.
  for (const { style, weight, family } of document.fonts) {
    document.fonts.load(`${style} ${weight} 1em "${family.replaceAll('"', "")}"`).catch(ignore);
  }
  for (const game of GAMES) await install(game).catch(ignore);
  keepOffline();
});

// The page's entry point. The build defines RELEASE, which names this release's files.
import * as bridge from "./bridge.js";
import { download, install } from "./bundles.js";
import { watchDevice } from "./device.js";
import { watchDragging } from "./dragging.js";
import { listen } from "./events.js";
import { tell, whenReady } from "./line.js";
import { keepOffline, reload } from "./offline.js";
import { ignore } from "./page.js";
import { loadPictures } from "./pictures.js";
import { startPython } from "./python.js";
import { route, watchRoute } from "./router.js";
import { watchStorage } from "./storage.js";

const GAMES = ["storytime", "u"];

function visit(to) {
  const game = to.split("/")[1];
  if (GAMES.includes(game)) download(game).catch(ignore);
  tell(["visit", to]);
}

Object.assign(document.getElementById("boot-retry"), { hidden: false, onclick: reload });
listen();
watchDragging();
watchRoute(visit);
visit(route());
watchStorage((name) => tell(["storage", name]));

// The downloads and the compiler would hold up the first paint. A hidden page never has one.
new Promise((resolve) => {
  new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
  setTimeout(resolve, 100);
}).then(() => {
  startPython({ ...bridge });
  watchDevice(() => tell(["device"]));
});

whenReady.then(async () => {
  await new Promise((resolve) => setTimeout(resolve, 50)); // The first paint goes first.
  loadPictures();
  // Or the first hand would be laid out twice: in a stand-in font, then in ours.
  for (const { style, weight, family } of document.fonts) {
    document.fonts.load(`${style} ${weight} 1em "${family.replaceAll('"', "")}"`).catch(ignore);
  }
  for (const game of GAMES) await install(game).catch(ignore);
  keepOffline();
});

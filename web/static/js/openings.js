// A game's first screen, drawn by sitebuild/openings.py, which stands in until Python answers.
import { download, unpack } from "./bundles.js";
import { device } from "./device.js";
import { focus, reveal } from "./focus.js";
import { translated } from "./language.js";
import { show } from "./morph.js";
import { embedded, ignore } from "./page.js";
import { awaited, standingIn } from "./progress.js";
import { canStore, storedNames } from "./storage.js";

const draw = Math.random();
const files = new Map();

/** Which variant this visitor gets at a route, and its file, which is null if it cannot be had. */
export function openingAt(route) {
  const opening = (translated() ?? RELEASE).openings.find(({ routes, variants }) =>
    [...routes, ...variants].includes(route),
  );
  // A published game has none of these files. Nor has the offline copy, with no download to wait for.
  if (!opening || PUBLISHED || (origin !== "null" && navigator.serviceWorker?.controller)) return null;
  const { variants, folder, unless } = opening;
  const names = canStore() ? JSON.parse(storedNames()) : [];
  if (names.some((name) => unless.some((start) => name.startsWith(start)))) return null;
  const number = variants.includes(route) ? variants.indexOf(route) : Math.floor(draw * variants.length);
  const url = `${folder}${number}.bin`;
  if (!files.has(url)) files.set(url, read(url));
  return { route: variants[number], file: files.get(url) };
}

async function read(url) {
  try {
    const file = JSON.parse(new TextDecoder().decode(await unpack(await fetch(url))));
    const pictures = new CSSStyleSheet();
    pictures.replaceSync(file.styles);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, pictures];
    return file;
  } catch {
    return null;
  }
}

function bannerIn(file) {
  const facts = { ...JSON.parse(device()), stores: canStore() };
  const banner = file.banners[file.facts.filter((name) => facts[name]).join(" ")] ?? "";
  return banner.replaceAll("{address}", () => facts.address.replaceAll("&", "&amp;"));
}

/** An opening on the screen. */
export class StandIn {
  answered = []; // The messages that led to this page.
  waiting = null; // The last tap, if only Python can answer it.
  page = 0;

  constructor(file) {
    this.file = file;
    document.title = file.title;
    this.paint(true);
    for (const name of file.bundles) download(name).catch(ignore);
  }

  paint(moved) {
    show(bannerIn(this.file) + (embedded ? this.file.framed : this.file.pages)[this.page], moved);
    standingIn();
  }

  /** A tap replaces one that is still waiting: it was made on a page that the other has not changed. */
  take(message) {
    const answer = this.file.taps[this.page][message];
    this.waiting = answer ? null : message;
    if (!answer) return awaited();
    const [page, id] = answer;
    this.answered.push(message);
    this.page = page;
    this.paint(false);
    focus(document.getElementById(id));
    reveal(document.getElementById(id));
  }
}

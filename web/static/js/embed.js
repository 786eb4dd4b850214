// The poster. "Play" turns this page into index.html where it stands, so the host's history never grows.
import { scriptsOf, speakFromTheStart, tr, translate } from "./language.js";
import { dress, make } from "./poster-cover.js";

const html = document.documentElement;
// A published game's own poster needs nothing in its address.
const wanted = new URLSearchParams(location.search).has("game") ? location : new URL(html.dataset.poster, location);
// A snippet for one adventure or deck names it, or holds it whole, after "#", which is never sent to a server.
const snippet = new URLSearchParams(wanted.hash.slice(1));
const [adventure, deck] = ["adventure", "deck"].map((name) => snippet.get(name)?.replace(/[^\w-]/g, ""));
const ROUTES = {
  storytime: "/storytime/resume",
  daily: "/storytime/daily",
  u: adventure ? `/u/start/${adventure}` : "/u/start",
  ...(deck && { deck: `/decks/play/computer/${deck}` }),
};
const asked = new URLSearchParams(wanted.search).get("game")?.toLowerCase();
const game = Object.hasOwn(ROUTES, asked) ? asked : "storytime";

function load(element) {
  return new Promise((onload, onerror) => document.head.append(Object.assign(element, { onload, onerror })));
}

async function becomeTheApp(route) {
  const response = await fetch("index.html", { cache: "no-cache" });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const href = page.querySelector("link[rel=stylesheet]").getAttribute("href");
  const src = page.querySelector("script[src]").getAttribute("src");
  const app = page.getElementById("app");
  for (const each of page.querySelectorAll("noscript")) each.remove(); // Parsed without scripts, so it would show.
  const poster = { body: document.body, styles: document.getElementById("poster-styles") };
  const styles = make("link", { rel: "stylesheet", href, media: "not all" });
  function show(body) {
    document.body = body;
    styles.media = body === poster.body ? "not all" : "all";
    poster.styles.media = body === poster.body ? "all" : "not all";
  }
  const { language } = html.dataset;
  const words = scriptsOf(page)[language];
  await Promise.all([load(styles), words && load(make("script", { src: words }))]);
  translate(page, language);
  Object.assign(html.dataset, { route, awaited: "" });
  app.hidden = true; // Or the home screen would flash by.
  show(page.body);
  await load(make("script", { src })).catch((cause) => {
    show(poster.body);
    throw cause;
  });
  app.hidden = false;
}

async function play(route) {
  if (html.dataset.state === "loading") return;
  const word = document.getElementById("word");
  html.dataset.state = "loading";
  word.textContent = tr("Setting the table…");
  await becomeTheApp(route).catch(() => {
    html.dataset.state = "failed";
    word.textContent = tr("The game did not arrive. Check your connection and tap Play again, or go to {address}", {
      address: new URL("index.html", location),
    });
  });
}

// In a sandboxed frame WebKit matches nothing to 'self'. So the page's policy names no origin, and this one does.
const content = POLICY.replaceAll("{own}", `'self' ${location.hostname.includes(":") ? "" : location.origin}`);
document.head.append(make("meta", { httpEquiv: "Content-Security-Policy", content }));
speakFromTheStart();
html.dataset.game = game;
if (snippet.has("colours")) html.dataset.colours = snippet.get("colours");
addEventListener("DOMContentLoaded", () => {
  if (new URLSearchParams(location.search).get("open") === "home") play("/"); // The language was changed there.
  if (game === "daily") document.querySelector(".for-storytime h1").textContent = tr("StoryTime: today’s deal");
  const title = snippet.get("title")?.slice(0, 100);
  if (game === "deck") document.querySelector(".for-storytime h1").textContent = title || tr("A deck for StoryTime");
  if (game === "deck") dress(document.querySelector(".for-storytime"), snippet);
  if (!adventure) return;
  document.querySelector(".for-u h1").textContent = title || tr("An adventure");
  document.querySelector(".for-u .card").lastChild.textContent = tr("The story is waiting. What do you do?");
  dress(document.querySelector(".for-u"), snippet);
});
addEventListener("click", ({ target }) => {
  if (target.closest("#play")) play(ROUTES[game]);
  if (target.closest("#together")) play(`/decks/play/together/${deck}`);
});

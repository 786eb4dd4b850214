// The poster. "Play" turns this page into index.html where it stands, so the host's history never grows.
const html = document.documentElement;
const game = new URLSearchParams(location.search).get("game")?.toLowerCase() === "u" ? "u" : "storytime";
const ROUTES = { storytime: "/storytime/quick", u: "/u" };
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

function load(tag, properties) {
  return new Promise((onload, onerror) => document.head.append(make(tag, { ...properties, onload, onerror })));
}

async function becomeTheApp() {
  const response = await fetch("index.html", { cache: "no-cache" });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  await load("link", { rel: "stylesheet", href: page.querySelector("link[rel=stylesheet]").getAttribute("href") });
  document.getElementById("poster-styles")?.remove();
  Object.assign(html.dataset, { route: ROUTES[game], awaited: "" });
  const poster = document.body;
  for (const each of page.querySelectorAll("noscript")) each.remove(); // Parsed without scripts, so it would show.
  page.getElementById("app").hidden = true; // Or the home screen would flash by.
  document.body = page.body;
  await load("script", { src: page.querySelector("script[src]").getAttribute("src") }).catch(() => {
    document.body = poster;
    throw new Error("The page's script did not arrive");
  });
  document.getElementById("app").hidden = false;
}

async function play() {
  if (html.dataset.state === "loading") return;
  const word = document.getElementById("word");
  html.dataset.state = "loading";
  word.textContent = "Setting the table…";
  await becomeTheApp().catch(() => {
    html.dataset.state = "failed";
    word.textContent = `The game did not arrive. Check your connection and tap Play again, or go to ${new URL(".", location)}`;
  });
}

// In a sandboxed frame WebKit matches nothing to 'self'. So the page's policy names no origin, and this one does.
const content = POLICY.replaceAll("{own}", `'self' ${location.hostname.includes(":") ? "" : location.origin}`);
document.head.append(make("meta", { httpEquiv: "Content-Security-Policy", content }));
html.dataset.game = game;
addEventListener("click", ({ target }) => target.closest("#play") && play());

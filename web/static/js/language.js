// Which language the page is in, and its words in that language. English is in the source.
// <html data-languages> names each other language's script, which sitebuild/assemble.py makes.
const html = document.documentElement;
// No save has a name that begins so, and storage.js hides it from Python.
export const CHOICE = "storytable:@language";
export const ENGLISH = "en";

/** `words`, and for the app `screens` and `openings`. There is none in English, or if its download failed. */
export const translated = () => globalThis.storytableLanguage;
export const scriptsOf = (page) => JSON.parse(page.documentElement.dataset.languages);

export const tr = (message, values) =>
  (translated()?.words[message] ?? message).replace(/\{(\w+)\}/g, (_, name) => values[name]);

const base = (tag) => tag.split("-")[0];

function stored() {
  try {
    return localStorage.getItem(CHOICE);
  } catch {
    return null; // A frame that may keep nothing throws on the mere mention.
  }
}

/** The first that we have of: the address's, the one chosen here before, the browser's, and the page's own. */
export function choose(others) {
  const codes = [ENGLISH, ...others];
  const wishes = [new URLSearchParams(location.search).get("lang"), stored(), ...navigator.languages, html.lang];
  for (const wish of wishes.filter(Boolean).map((each) => each.toLowerCase().replace("_", "-"))) {
    const found = codes.find((code) => code.toLowerCase() === wish) ?? codes.find((code) => base(code) === base(wish));
    if (found) return found;
  }
  return ENGLISH;
}

/** With the browser's region, since Mexico writes numbers otherwise than Spain. */
function tagOf(code) {
  if (!translated()) return "en-GB";
  return navigator.languages.find((tag) => base(tag) === code && /^\w+-([A-Z]{2}|\d{3})$/i.test(tag)) ?? code;
}

/** Puts the parts marked `data-tr`, and the screens that were drawn ahead, in the language. */
export function translate(page, code) {
  html.lang = tagOf(code);
  if (!translated()) return;
  const { words, screens } = translated();
  for (const each of page.querySelectorAll("[data-tr]")) {
    each.innerHTML = words[[each.dataset.tr, each.innerHTML].filter(Boolean).join("|")] ?? each.innerHTML;
  }
  page.getElementById("boot")?.setAttribute("aria-label", tr("Start-up"));
  for (const each of page.querySelectorAll("#app:not(:empty), template[data-route]")) {
    each.innerHTML = screens[each.dataset.route ?? "/"];
  }
}

/** For a script in the head that is not deferred. Nothing is painted until the page is in its language. */
export function speakFromTheStart() {
  const scripts = scriptsOf(document);
  const code = choose(Object.keys(scripts));
  html.dataset.language = code;
  if (code === ENGLISH) return translate(document, code);
  html.style.visibility = "hidden";
  document.write(`<script src="${scripts[code]}"></script>`); // The one way to go ahead of the deferred scripts.
  const parsed = () => {
    translate(document, code);
    html.style.visibility = "";
  };
  document.addEventListener("readystatechange", parsed, { once: true });
}

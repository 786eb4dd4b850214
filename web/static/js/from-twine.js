// The page that Twine's Play opens. It packs the story as kit/links.py does, and takes it to the site.
// The build defines ROUTE, MOST_BYTES, and WORDS by language.
import { choose, translate } from "./language.js";

const code = choose(Object.keys(WORDS));
if (code in WORDS) globalThis.storytableLanguage = { words: WORDS[code] };
translate(document, code);

async function play() {
  const story = new Blob([document.querySelector("tw-storydata").outerHTML]);
  if (story.size > MOST_BYTES) {
    document.getElementById("too-big").hidden = false;
    return;
  }
  const packed = await new Response(story.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const link = document.getElementById("site");
  link.hash = ROUTE + base64.replaceAll("=", "").replaceAll("+", "-").replaceAll("/", "_");
  location.replace(link.href);
}

play();

// Dresses the poster in an author's cover. All of it comes from the address, so it is only ever text or checked data.
import { tr } from "./language.js";

const PHOTO = /^data:image\/(png|jpeg|gif|webp);base64,[A-Za-z0-9+/=]+$/;
const DRAWING = /^drawing-([0-9A-Za-z-]{5,2000})-end$/;
const MOST_EMOJI_LENGTH = 32;

export const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** storytable/drawings.py describes the text, and gives PAD. */
function drawn(strokes) {
  const { side, digits, inks, widths } = PAD;
  const canvas = make("canvas", { width: side, height: side });
  const pen = Object.assign(canvas.getContext("2d"), { lineCap: "round", lineJoin: "round" });
  for (const stroke of strokes) {
    const [ink, width, ...rest] = [...stroke].map((digit) => digits.indexOf(digit));
    Object.assign(pen, { strokeStyle: inks[ink], lineWidth: widths[width] }).beginPath();
    for (let at = 0; at + 2 < rest.length; at += 3) {
      const place = rest.slice(at, at + 3).reduce((sum, digit) => sum * digits.length + digit);
      // A step aside, so that a dot is a line too.
      for (const aside of [0, 0.01]) pen.lineTo(Math.floor(place / side) + aside, place % side);
    }
    pen.stroke();
  }
  return canvas;
}

function pictureOf(text) {
  if (PHOTO.test(text)) return make("img", { src: text, alt: "" });
  if (DRAWING.test(text)) return drawn(text.match(DRAWING)[1].split("-"));
  const isEmoji = text.length <= MOST_EMOJI_LENGTH && /^[^\p{L}\s]*\p{Emoji}[^\p{L}\s]*$/u.test(text);
  return isEmoji ? make("span", { textContent: text }) : null;
}

export function dress(poster, snippet) {
  const byline = snippet.get("by")?.slice(0, 60);
  if (byline) {
    const line = make("p", { className: "byline" });
    const [before, after] = tr("By {name}", { name: "\0" }).split("\0");
    line.append(before, make("bdi", { textContent: byline }), after);
    poster.querySelector("h1").after(line);
  }
  const picture = pictureOf(snippet.get("picture") ?? "");
  if (picture) {
    const cover = make("div", { className: "cover" });
    cover.append(picture);
    for (const card of poster.querySelectorAll(".stage, .bridge")) card.remove();
    poster.querySelector(".picture").prepend(cover);
  }
  if (snippet.get("dice") === "no") {
    poster.querySelector(".dice")?.remove();
    poster.querySelector(".pitch").textContent = tr("You choose what happens next.");
  }
}

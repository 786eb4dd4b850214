// Ways for something to leave the page: a file, the clipboard, the share sheet, a picture.
import { call } from "./line.js";
import { ignore, permitted, stage } from "./page.js";
import { drawing, imageAt } from "./pictures.js";

export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The old way, which frames and plain http addresses still allow. */
function copyBySelection(text) {
  const active = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  Object.assign(field.style, { position: "fixed", top: 0, opacity: 0 });
  stage().append(field);
  field.focus({ preventScroll: true });
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  active?.focus({ preventScroll: true });
  return copied;
}

export function copy(text, ticket) {
  const written = permitted("clipboard-write") && navigator.clipboard?.writeText(text).then(() => true, ignore);
  Promise.resolve(written).then((worked) => call(["done", ticket, worked || copyBySelection(text)]));
}

export const canShare = () => !!navigator.share && permitted("web-share");

/** Whether the share sheet took it. Closing the sheet is an answer too. */
const offer = (data) =>
  navigator.share(data).then(
    () => true,
    (error) => error.name === "AbortError",
  );

export function share(text, url, ticket) {
  offer({ ...(text && { text }), ...(url && { url }) }).then((taken) => call(["done", ticket, taken]));
}

export function newCanvas() {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  // Images take time to load, so every stroke waits for the one before it.
  let drawn = Promise.resolve();
  const inTurn =
    (stroke) =>
    (...values) => {
      drawn = drawn.then(() => stroke(...values));
    };
  return {
    resize: inTurn((width, height) => Object.assign(canvas, { width, height })),
    measure: (text, font) => Object.assign(pen, { font }).measureText(text).width,
    box: inTurn((x, y, width, height, radius, fillStyle) => {
      Object.assign(pen, { fillStyle }).beginPath();
      pen.roundRect(x, y, width, height, radius);
      pen.fill();
    }),
    write: inTurn((text, x, y, font, fillStyle, rtl) => {
      Object.assign(pen, { font, fillStyle, direction: rtl ? "rtl" : "ltr", textAlign: "left" }).fillText(text, x, y);
    }),
    sticker: inTurn(async (className, emoji, x, y, size) => {
      const image = await drawing(className);
      if (image) return pen.drawImage(image, x, y, size, size);
      Object.assign(pen, { font: `${size * 0.74}px sans-serif`, fillStyle: "#000", textAlign: "center" });
      pen.fillText(emoji, x + size / 2, y + size * 0.76);
    }),
    image: inTurn(async (address, x, y, size) => {
      const image = await imageAt(address);
      if (image) pen.drawImage(image, x, y, size, size);
    }),
    backdrop: inTurn(async (className, x, y, width, height) => {
      const image = await drawing(className);
      if (!image) return;
      const scale = Math.max(width / image.width, height / image.height);
      const [wide, high] = [image.width * scale, image.height * scale];
      pen.save();
      pen.beginPath();
      pen.rect(x, y, width, height);
      pen.clip();
      pen.drawImage(image, x + (width - wide) / 2, y + height - high, wide, high);
      pen.restore();
    }),
    share: inTurn((name) => {
      canvas.toBlob((picture) => {
        const files = [new File([picture], name, { type: "image/png" })];
        const save = () => download(name, picture, "image/png");
        if (!canShare() || !navigator.canShare?.({ files })) return save();
        offer({ files }).then((taken) => taken || save());
      });
    }),
  };
}

// Shrinks a photo from the device. Drawing it afresh turns it the right way up, and leaves all its metadata behind.
import { imageAt } from "./pictures.js";

const MOST_BYTES = 40_000;
const LARGEST_FILE = 50 * 2 ** 20;

/** A JPEG's data: address, since Safari's canvas writes no WebP. Or else a word for why there is none. */
export async function shrunk(file, side) {
  if (!file.size) return "empty";
  if (file.size > LARGEST_FILE) return "large";
  const address = URL.createObjectURL(file);
  const image = await imageAt(address);
  URL.revokeObjectURL(address);
  if (!image?.width) return "unreadable";
  const canvas = document.createElement("canvas");
  for (let scale = Math.min(1, side / Math.max(image.width, image.height)); ; scale *= 0.8) {
    const [width, height] = [image.width, image.height].map((length) => Math.ceil(length * scale));
    const pen = Object.assign(canvas, { width, height }).getContext("2d");
    Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" }).fillRect(0, 0, width, height);
    pen.drawImage(image, 0, 0, width, height);
    for (const quality of [0.75, 0.55]) {
      const photo = canvas.toDataURL("image/jpeg", quality);
      if (photo.length * 0.75 <= MOST_BYTES) return photo;
    }
  }
}

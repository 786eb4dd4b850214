// Fetches the deflated zips of Python code, and hands them to the importer in sitecustomize.py.
import { noticeNewRelease } from "./release.js";

const downloads = new Map();
const installed = new Set(["", "python"]);
let add;

/** The checksum also refuses a file that was cut short, and a hotel's sign-in page. */
export async function unpack(response) {
  if (!response.ok) throw new Error(`No ${response.url}`);
  const plain = new Response(response.body.pipeThrough(new DecompressionStream("deflate")));
  return new Uint8Array(await plain.arrayBuffer());
}

/** The host has answered with something else, as it does once this release has been replaced. */
async function refused(cause) {
  await noticeNewRelease();
  throw cause;
}

export function download(name) {
  if (!downloads.has(name)) {
    const bytes = fetch(RELEASE.bundles[name].url).then((response) => unpack(response).catch(refused));
    bytes.catch(() => downloads.delete(name));
    downloads.set(name, bytes);
  }
  return downloads.get(name);
}

export const loaded = (name) => installed.has(name);

export function useInterpreter(python) {
  const importer = python.pyimport("sitecustomize");
  add = (bytes) => {
    python.FS.writeFile("/bundle.zip", bytes);
    importer.add("/bundle.zip");
    python.FS.unlink("/bundle.zip");
  };
}

/** A bundle may have a style sheet of its own. */
function loadSheet(href) {
  if (!href || document.querySelector(`link[href="${href}"]`)?.sheet) return null;
  return new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: resolve });
    link.onerror = () => {
      link.remove();
      reject(new Error(`No ${href}`));
    };
    document.head.append(link);
  });
}

export async function install(name) {
  if (loaded(name)) return;
  const [bytes] = await Promise.all([download(name), install(RELEASE.bundles[name].after), loadSheet(RELEASE.sheets[name])]);
  if (loaded(name)) return;
  add(bytes);
  installed.add(name);
  downloads.set(name, Promise.resolve());
}

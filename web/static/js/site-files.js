// Fetches the site's own files for Python, which packs them into a website.
import { answer } from "./line.js";

const arrived = new Map();

async function bytesOf(name, integrity) {
  const response = await fetch(name, { integrity, cache: "no-cache" });
  if (!response.ok) throw new Error(`No ${response.url}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** `wanted` is JSON: each file's path, with its hash if that is known. Either all arrive, or none. */
export function fetchFiles(wanted, ticket) {
  const files = Object.entries(JSON.parse(wanted)).map(async ([name, hash]) => [name, await bytesOf(name, hash)]);
  const kept = Promise.all(files).then((pairs) => arrived.set(ticket, new Map(pairs)));
  answer(ticket, kept);
}

/** Each file is handed over once. */
export function takeFile(ticket, name) {
  const files = arrived.get(ticket);
  const bytes = files.get(name);
  files.delete(name);
  if (files.size === 0) arrived.delete(ticket);
  return bytes;
}

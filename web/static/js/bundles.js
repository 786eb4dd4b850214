// Fetches the zips of Python code, and hands them to the importer in sitecustomize.py.
const downloads = new Map();
const installed = new Set(["", "python"]);
let add;

export function download(name) {
  if (!downloads.has(name)) {
    const bytes = fetch(RELEASE.bundles[name].url).then(async (response) => {
      const content = new Uint8Array(await response.arrayBuffer());
      // A hotel's sign-in page also answers 200.
      if (!response.ok || content[0] !== 0x50 || content[1] !== 0x4b) throw new Error(`No ${response.url}`);
      return content;
    });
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

export async function install(name) {
  if (loaded(name)) return;
  const [bytes] = await Promise.all([download(name), install(RELEASE.bundles[name].after)]);
  if (loaded(name)) return;
  add(bytes);
  installed.add(name);
  downloads.set(name, Promise.resolve());
}

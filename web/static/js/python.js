// Starts Pyodide with every download running at once, and hands it to PyScript, which runs the page's Python.
// docs/developers/build.md lists what is patched here, and why.
import { download, install, useInterpreter } from "./bundles.js";
import { provideIndexedDB } from "./indexed-db.js";
import { ENGLISH, translated } from "./language.js";
import { language } from "./language-picker.js";
import { ADVICE, advance, fail } from "./progress.js";

const runtime = new URL(RELEASE.runtime, location).href;
const LIBRARY = "/library.zip";
const FIRST = language() === ENGLISH ? ["start"] : ["start", "language"];
if (language() !== ENGLISH) RELEASE.bundles.language = { url: RELEASE.catalogues[language()], after: "start" };
const database = provideIndexedDB(); // At once, since it is slow to answer and PyScript must wait for it.

const failing = (advice) => (cause) => {
  fail(advice, cause);
  return new Promise(() => {});
};
const lost = failing(ADVICE.download);

/** Each arrival shows that a slow connection is still alive. */
const arriving = (download) => download.catch(lost).finally(() => advance(2));

async function count(response) {
  const reader = response.body.getReader();
  let size = 0;
  for (let part; !(part = await reader.read()).done; ) {
    size += part.value.length;
    advance((85 * size) / RELEASE.wasmSize);
  }
  if (size !== RELEASE.wasmSize) throw new Error(`${response.url} is not the interpreter`);
}

async function compile(response) {
  if (!response.ok) throw new Error(`No ${response.url}`);
  const arrived = count(response.clone());
  const headers = { "Content-Type": "application/wasm" };
  if (response.headers.get("Content-Type") !== headers["Content-Type"]) {
    response = new Response(response.body, { headers });
  }
  const compiled = WebAssembly.compileStreaming(response);
  compiled.catch(() => {});
  await arrived;
  return compiled.catch(failing(ADVICE.browser));
}

/** Pyodide reports no progress on its WebAssembly, and waits for ever if that fails to arrive or to start. */
function watchWebAssembly() {
  const usual = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (response, imports) => {
    WebAssembly.instantiateStreaming = usual;
    const module = await response.then(compile).catch(lost);
    return { module, instance: await WebAssembly.instantiate(module, imports).catch(failing(ADVICE.other)) };
  };
}

/** Nothing compiles until these two have run. They are fetched and parsed while the first screen is laid out. */
export function preloadLoaders() {
  for (const name of ["pyodide.mjs", "pyodide.asm.mjs"]) {
    const link = { rel: "modulepreload", href: runtime + name, fetchPriority: "low" };
    document.head.append(Object.assign(document.createElement("link"), link));
  }
}

async function interpreter(bridge) {
  const loader = arriving(import(`${runtime}pyodide.mjs`));
  const glue = arriving(import(`${runtime}pyodide.asm.mjs`));
  const library = arriving(download("python"));
  const first = FIRST.map((name) => arriving(download(name)));
  watchWebAssembly();
  const python = await (await loader).loadPyodide({
    indexURL: runtime,
    lockFileContents: RELEASE.lock,
    createPyodideModule: async (settings) => (await glue).default(settings),
    // The library that Pyodide fetches for itself is empty. Ours comes deflated, which it could not read.
    fsInit: async (files) => files.writeFile(LIBRARY, await library),
    env: { PYTHONPATH: LIBRARY },
  });
  advance(95);
  python.registerJsModule("storytable_bridge", bridge);
  useInterpreter(python);
  await Promise.all(first);
  for (const name of FIRST) await install(name);
  return python;
}

async function pyscript() {
  await database;
  // Asked for together, since each would otherwise be found only when the one before it had arrived.
  const modules = await arriving(Promise.all(RELEASE.modules.map((name) => import(runtime + name))));
  const { hooks } = modules[RELEASE.modules.indexOf("core.js")];
  hooks.worker.onBeforeRunAsync.clear(); // It is built with eval, which our policy forbids.
  hooks.main.onReady.add(({ io }) => {
    io.stderr = (cause) => fail(ADVICE.other, cause);
  });
}

export function startPython(bridge) {
  if (!window.WebAssembly?.compileStreaming || !window.DecompressionStream) {
    return fail(ADVICE.browser, "no WebAssembly or DecompressionStream");
  }
  if (language() !== ENGLISH && !translated()) return fail(ADVICE.download, `no words for ${language()}`);
  advance(2);
  const both = Promise.all([interpreter(bridge), pyscript()]);
  globalThis.storytablePython = both.then(([python]) => python, failing(ADVICE.other));
}

// Starts Pyodide with every download and the compiler running at once, then hands it to PyScript.
import { download, install, useInterpreter } from "./bundles.js";
import { ADVICE, advance, fail } from "./progress.js";

const runtime = new URL(RELEASE.runtime, location).href;

const failing = (advice) => (cause) => {
  fail(advice, cause);
  return new Promise(() => {});
};
const lost = failing(ADVICE.download);

async function count(response) {
  const reader = response.body.getReader();
  let size = 0;
  for (let part; !(part = await reader.read()).done; ) {
    size += part.value.length;
    advance((85 * size) / RELEASE.wasmSize);
  }
  if (size !== RELEASE.wasmSize) throw new Error(`${response.url} is not the interpreter`);
}

async function compile() {
  let response = await fetch(`${runtime}pyodide.asm.wasm`);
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

/** Pyodide would fetch these two files late, report no progress, and wait for ever if one failed. */
async function lending(module, library, load) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  window.fetch = async (url, ...rest) => {
    if (String(url) === `${runtime}pyodide.asm.wasm`) return new Response("");
    if (String(url) === `${runtime}python_stdlib.zip`) return new Response(await library);
    return fetch(url, ...rest);
  };
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: await module,
    instance: await WebAssembly.instantiate(await module, imports).catch(failing(ADVICE.other)),
  });
  try {
    return await load();
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** PyScript opens IndexedDB for a package cache that we do not use, and hangs in frames that forbid it. */
function standInForIndexedDB() {
  const request = (result) => {
    const pending = { result };
    queueMicrotask(() => pending.onsuccess?.({ target: pending }));
    return pending;
  };
  const store = { getAllKeys: () => request([]), clear: () => request() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const value = { open: () => request(database) };
  Object.defineProperty(window, "indexedDB", { value, configurable: true });
}

async function interpreter(bridge) {
  const module = compile().catch(lost);
  const library = download("python").catch(lost);
  download("start").catch(lost);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${runtime}pyodide.mjs`),
    import(`${runtime}pyodide.asm.mjs`),
  ]).catch(lost);
  const options = { indexURL: runtime, lockFileContents: RELEASE.lock, createPyodideModule };
  const python = await lending(module, library, () => loadPyodide(options));
  advance(95);
  python.registerJsModule("storytable_bridge", bridge);
  useInterpreter(python);
  await install("start");
  return python;
}

/** PyScript runs the page's Python. Its own Python helpers are unused, and slow to unpack, so they are skipped. */
async function pyscript() {
  // Asked for together, since each would otherwise be found only when the one before it had arrived.
  const modules = await Promise.all(RELEASE.modules.map((name) => import(runtime + name))).catch(lost);
  const { hooks } = modules[RELEASE.modules.indexOf("core.js")];
  hooks.worker.onBeforeRunAsync.clear(); // It is built with eval, which our policy forbids.
  hooks.main.onReady.add((wrap) => {
    wrap.run = (code) => {
      try {
        wrap.interpreter.runPython(code);
      } catch (cause) {
        fail(ADVICE.other, cause);
      }
    };
  });
}

export function startPython(bridge) {
  if (!window.WebAssembly?.compileStreaming || !window.DecompressionStream) {
    return fail(ADVICE.browser, "no WebAssembly or DecompressionStream");
  }
  advance(2);
  standInForIndexedDB();
  const both = Promise.all([interpreter(bridge), pyscript()]);
  globalThis.storytablePython = both.then(([python]) => python, failing(ADVICE.other));
}

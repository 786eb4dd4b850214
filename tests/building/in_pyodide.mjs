// Runs in_pyodide.py on the site's own bundles: node in_pyodide.mjs SITE_PACKAGES BUNDLE.zip... -- PYTEST ARGUMENTS
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";

const split = process.argv.indexOf("--");
const [packages, stdLibURL, ...bundles] = process.argv.slice(2, split);
const python = await loadPyodide({ stdLibURL, env: { PYTHONDONTWRITEBYTECODE: "1" } });
python.mountNodeFS("/project", fileURLToPath(new URL("../..", import.meta.url)));
python.mountNodeFS("/packages", packages);
for (const path of bundles) {
  python.FS.writeFile("/bundle.zip", readFileSync(path));
  python.pyimport("sitecustomize").add("/bundle.zip");
}
python.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
try {
  process.exit(python.globals.get("main")(...process.argv.slice(split + 1)));
} catch (error) {
  console.log(error.message); // Node would print all of Pyodide's source with it.
  process.exit(1);
}

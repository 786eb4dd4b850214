// Answers requests to compiler.py, one line of JSON each. The argument is a quicker standard library.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadPyodide } from "pyodide";

// Tracebacks keep their line numbers, but lose their columns, which are a seventh of the download.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ stdLibURL: process.argv[2], env });
python.runPython(readFileSync(new URL("compiler.py", import.meta.url), "utf8"));
const answer = python.globals.get("answer");
for await (const line of createInterface({ input: process.stdin })) console.log(answer(line));

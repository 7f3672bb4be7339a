// node run.mjs PYODIDE LIBRARY SCRIPT: answer a request in JSON with SCRIPT's `answer`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [indexURL, stdLibURL, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
const env = {
  PYTHONHASHSEED: "0", // the same sources must give the same bytes
  PYTHONNODEBUGRANGES: "1", // tracebacks keep their line numbers, but have no source to underline
};
const pyodide = await loadPyodide({ indexURL, stdLibURL, env, stdout: console.error });
try {
  pyodide.runPython(readFileSync(script, "utf-8"));
  pyodide.globals.set("request", await text(process.stdin));
  console.log(pyodide.runPython("import json; json.dumps(answer(json.loads(request)))"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

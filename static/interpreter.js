// What PyScript loads in place of Pyodide, on the page and in the worker. It is Pyodide, started
// on our own archive of compiled Python (see cli/site/layers.py), with downloads that we can watch.

const build = __BUILD__;
const here = (path) => new URL(path, import.meta.url).href;
const runtime = here(build.runtime);
const layers = [`${runtime}library.bin`, here("first.bin")];
if (!globalThis.document) layers.push(here("rest.bin"));

let downloads;

/** Start the large downloads, once. `report` hears what share of them has come. */
export function download(report = () => {}) {
  let received = 0;
  async function get(url, unpack = (body) => body) {
    try {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
      const reader = unpack(response.body).getReader();
      const chunks = [];
      for (let chunk; (chunk = (await reader.read()).value); ) {
        chunks.push(chunk);
        report((received += chunk.length) / build.bytes);
      }
      return chunks;
    } catch (cause) {
      throw Object.assign(new Error(`${url}: ${cause.message}`), { name: "DownloadError" });
    }
  }
  const inflate = (body) => body.pipeThrough(new DecompressionStream("deflate"));
  return (downloads ??= Promise.all([
    get(`${runtime}pyodide.asm.wasm`),
    ...layers.map((url) => get(url, inflate)),
  ]));
}

/** Put `value` in place of `owner[name]`; the result undoes that. */
function replace(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true });
  return () => (original ? Object.defineProperty(owner, name, original) : delete owner[name]);
}

// PyScript now opens a database of cached packages, and gives up if storage is blocked.
// We have no packages, so it gets an empty stand-in.
function answer(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}
const store = { getAllKeys: () => answer([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };
const restoreDatabases = replace(globalThis, "indexedDB", { open: () => answer(database) });

export async function loadPyodide(options) {
  restoreDatabases();
  const [pyodide, [wasm, ...archive]] = await Promise.all([
    import(`${runtime}pyodide.mjs`),
    download(),
  ]);
  downloads = null;
  // Pyodide takes these two only from fetch.
  const answers = { [`${runtime}pyodide.asm.wasm`]: wasm, [`${runtime}python_stdlib.zip`]: archive.flat() };
  const headers = { "Content-Type": "application/wasm" };
  const restoreFetch = replace(globalThis, "fetch", async (url) => new Response(new Blob(answers[url]), { headers }));
  try {
    const python = await pyodide.loadPyodide({ ...options, indexURL: runtime, lockFileContents: build.lock, packageBaseUrl: runtime });
    // PyScript writes its sources to the working directory, but the archive has them compiled.
    python.runPython("import sys; sys.path.remove('')");
    return python;
  } finally {
    restoreFetch();
  }
}

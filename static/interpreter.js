// What PyScript loads in place of Pyodide, on the page and in the worker. It is Pyodide, started
// on our own archive of compiled Python (see site/layers.py), with downloads that we can watch.

const build = __BUILD__;
const here = (path) => new URL(path, import.meta.url).href;
const runtime = here(build.runtime);
const layers = [`${runtime}library.bin`, here("first.bin")];
if (!globalThis.document) layers.push(here("rest.bin"));

async function get(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

let received = 0;

async function read(stream) {
  const reader = stream.getReader();
  const chunks = [];
  for (let chunk; (chunk = (await reader.read()).value); ) {
    chunks.push(chunk);
    received += chunk.length;
    dispatchEvent(new CustomEvent("everyway:progress", { detail: received / build.bytes }));
  }
  return chunks;
}

const inflate = (response) => read(response.body.pipeThrough(new DecompressionStream("deflate")));
const archive = Promise.all(layers.map((url) => get(url).then(inflate)));
const wasm = get(`${runtime}pyodide.asm.wasm`);

export const downloaded = Promise.all([archive, wasm.then((r) => read(r.clone().body))]);

/** What Pyodide gets when it fetches its WebAssembly or its standard library. */
async function supply(url) {
  if (!String(url).endsWith(".wasm")) return new Response(new Blob((await archive).flat()));
  const response = await wasm;
  const type = "application/wasm"; // which some hosts do not know, and browsers insist on
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}

const replaced = [];

/** Put `value` in place of `owner[name]` until Pyodide has started. */
function replace(owner, name, value) {
  const old = Object.getOwnPropertyDescriptor(owner, name);
  replaced.push(() => (old ? Object.defineProperty(owner, name, old) : delete owner[name]));
  Object.defineProperty(owner, name, { value, configurable: true });
}

// PyScript is about to open a database of cached packages, and would give up if storage were
// blocked. We have no packages, so it gets an empty stand-in.
function answer(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}
const store = { getAllKeys: () => answer([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };
replace(globalThis, "indexedDB", { open: () => answer(database) });

export async function loadPyodide(options) {
  const [pyodide] = await Promise.all([import(`${runtime}pyodide.mjs`), archive]);
  replace(globalThis, "fetch", supply);
  const settings = { indexURL: runtime, packageBaseUrl: runtime, lockFileContents: build.lock };
  const started = new Promise((resolve, reject) => {
    // Pyodide would wait for ever for WebAssembly that the browser has refused.
    const { instantiateStreaming: instantiate } = WebAssembly;
    replace(WebAssembly, "instantiateStreaming", (...all) => instantiate(...all).catch(reject));
    pyodide.loadPyodide({ ...options, ...settings }).then(resolve, reject);
  });
  // A broken download comes first: it is the cause of whatever else fails.
  started.catch(() => {});
  await downloaded;
  const python = await started;
  for (const restore of replaced) restore();
  // PyScript writes its sources to the working directory, but the archive has them compiled.
  python.runPython("import sys; sys.path.remove('')");
  return python;
}

// Keeps the game working offline.
//
// Each build gets a cache of its own. Its page goes in last, so a cache that has the page is whole.
// The page comes from the network when there is one, so that opening the game brings the newest
// build, and otherwise from the newest whole cache. Files in a folder that is named after its
// contents never change, so any cache may answer for them. None of this depends on which build's
// worker is in charge, which is as well: browsers can be slow to hand over.

const build = __BUILD__; // its id makes this script differ, and so install, when any file does
const { scope } = registration;
const PAGE = "index.html";
const PATIENCE_MS = 2500; // for a network that neither answers nor fails
// These are stored inflated, since a browser keeps what it compiles only for code served as such.
const CODE_TYPES = {
  "pyodide.asm.mjs.bin": "text/javascript",
  "pyodide.asm.wasm.bin": "application/wasm",
};

const neverChanges = (path) => /^(runtime|app)-[0-9a-f]+\//.test(path);

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim().then(tidy)));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).split(/[?#]/)[0] || PAGE;
  if (neverChanges(path)) {
    // By path alone: given the request, a host's `Vary: Origin` would hide our scripts.
    event.respondWith(caches.match(path).then((cached) => cached ?? fetch(request)));
  } else if (build.files.includes(path)) {
    const isOwed = path === PAGE && pagesOwed > 0;
    if (isOwed) pagesOwed -= 1;
    event.respondWith(isOwed ? stored(PAGE) : freshOrCached(request, path));
    if (path === PAGE) event.waitUntil(tidy());
  }
});
addEventListener("message", (event) => event.waitUntil(offerStoredGame(event.source, event.data)));

let pagesOwed = 0; // to tabs that are about to reload, and must get the stored page

/** A page could not download its `app`. Tell it whether reloading will bring another. */
async function offerStoredGame(client, app) {
  const page = await (await stored(PAGE))?.text();
  const isAnother = Boolean(page) && !page.includes(app);
  if (isAnother) pagesOwed += 1;
  client.postMessage(isAnother);
}

async function install() {
  const name = `${scope}${build.app} ${Date.now()}`;
  const cache = await caches.open(name);
  try {
    const others = build.files.filter((path) => path !== PAGE);
    await Promise.all(others.map(async (path) => cache.put(path, await obtain(path))));
    const page = await (await obtain(PAGE)).text();
    if (!page.includes(build.app)) throw new Error("The host has another build's page.");
    // A copy, since a response that the host redirected may not answer a navigation.
    await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
  } catch (error) {
    await caches.delete(name);
    throw error;
  }
  skipWaiting();
}

async function obtain(path) {
  const response = neverChanges(path)
    ? ((await caches.match(path)) ?? (await fetch(path, { cache: "force-cache" })))
    : await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  const type = CODE_TYPES[path.split("/").pop()];
  if (!type || response.headers.has("Everyway-Inflated")) return response;
  const code = response.body.pipeThrough(new DecompressionStream("deflate"));
  return new Response(code, { headers: { "Content-Type": type, "Everyway-Inflated": "yes" } });
}

/** The names of this copy's caches, from its oldest to its newest whole one. */
async function ownCaches() {
  const isOurs = (name) => name.replace(/app-\w+ \d+$/, "") === scope;
  const names = (await caches.keys()).filter(isOurs);
  const pages = await Promise.all(names.map((cacheName) => caches.match(PAGE, { cacheName })));
  return names.slice(0, pages.findLastIndex(Boolean) + 1);
}

const stored = async (path) => caches.match(path, { cacheName: (await ownCaches()).at(-1) });

async function freshOrCached(request, path) {
  const fetched = fetch(request, { cache: "no-cache" });
  const usable = fetched.then((response) => response.status < 500 && response).catch(() => false);
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  return (await Promise.race([usable, tooLate])) || (await stored(path)) || fetched;
}

/** Drop older caches, whole or not, except those that an open page has locked (see boot.js). */
async function tidy() {
  const older = (await ownCaches()).slice(0, -1);
  const { held } = await navigator.locks.query();
  for (const name of older) {
    if (!held.some((lock) => name.startsWith(`${lock.name} `))) await caches.delete(name);
  }
}

// Keeps the game working offline.
//
// Each build has a cache of its own, filled completely before it is used. Files in a folder that is
// named after its contents never change, so any cache may answer for them. The page itself comes
// from the network when there is one, so that opening the game brings the newest build.

const build = __BUILD__;
const { scope } = registration;
const CACHE = `${scope}${build.app} ${build.id}`; // other copies on this origin have other scopes
const PATIENCE_MS = 2500; // for a network that neither answers nor fails

const neverChanges = (path) => /^(runtime|app)-[0-9a-f]+\//.test(path);

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim().then(tidy)));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (neverChanges(path)) {
    event.respondWith(caches.match(request).then((cached) => cached ?? fetch(request)));
  } else if (build.files.includes(path)) {
    event.respondWith(newest(request, path));
    if (request.mode === "navigate") event.waitUntil(tidy());
  }
});

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(build.files.map(async (path) => cache.put(path, await obtain(path))));
  await skipWaiting();
}

async function obtain(path) {
  const response = neverChanges(path)
    ? ((await caches.match(path)) ?? (await fetch(path, { cache: "force-cache" })))
    : await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  if (path !== "index.html") return response;
  const page = await response.text();
  if (!page.includes(build.app)) throw new Error("The host has another build's page.");
  // A copy, since a response that the host redirected may not answer a navigation.
  return new Response(page, { headers: { "Content-Type": "text/html" } });
}

async function newest(request, path) {
  const fetched = fetch(request, { cache: "no-cache" });
  const cached = await caches.match(path, { cacheName: CACHE });
  if (!cached) return fetched;
  return Promise.race([
    fetched.then((response) => (response.status < 500 ? response : cached)).catch(() => cached),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, cached)),
  ]);
}

/** Drop this copy's other builds, except those that an open page holds a lock on (see boot.js). */
async function tidy() {
  const names = await caches.keys();
  const { held } = await navigator.locks.query();
  if (registration.installing || registration.waiting) return;
  for (const name of names) {
    const inUse = name === CACHE || held.some((lock) => name.startsWith(`${lock.name} `));
    const isOurs = name.startsWith(scope) && /^app-\w+ \w+$/.test(name.slice(scope.length));
    if (isOurs && !inUse) await caches.delete(name);
  }
}

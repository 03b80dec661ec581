// The service worker: it keeps one whole version of the site, and serves only from that.

/** @type {{version: string, files: string[]}} Filled in when the site is written. */
const SITE = { version: "", files: [] };

const worker = /** @type {any} */ (self);
const scope = worker.registration.scope;
// Other sites on this host share the caches.
const prefix = `wordle-graph ${scope} `;
const cacheName = prefix + SITE.version;

async function install() {
  const cache = await caches.open(cacheName);
  // On a first visit the page has just fetched these, so the host need only confirm them.
  const freshness = worker.registration.active ? "reload" : "no-cache";
  await cache.addAll(SITE.files.map((file) => new Request(file, { cache: freshness })));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== cacheName);
  await Promise.all(older.map((key) => caches.delete(key)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname;
  const kept = await caches.match(address === scope ? `${scope}index.html` : address, { cacheName });
  // Some hosts redirect index.html to its folder, and a page may not be a redirected response.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(respond(event.request));

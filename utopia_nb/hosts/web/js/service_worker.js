// Keeps the whole site for use offline. The build puts `BUILD` before this text.

/** @type {any} */
const worker = globalThis;
/** @type {{id: string, files: string[], books: string[]}} */
const build = worker.BUILD;
const { scope } = worker.registration;
/** Sites at other paths of this origin have caches of their own. */
const prefix = `utopia-nb:${new URL(scope).pathname} `;
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));
const urlOf = (/** @type {string} */ file) => new URL(file, scope).href;

/** @param {string} url */
async function cached(url) {
  for (const cacheName of [prefix + build.id, ...(await ownCaches())]) {
    const response = await caches.match(url, { cacheName });
    if (response) return response;
  }
}

/** @param {string} file One under `kit/` never changes. */
async function fetched(file) {
  const [url, lasting] = [urlOf(file), file.startsWith("kit/")];
  const response =
    (lasting && (await cached(url))) ||
    (await fetch(url, { cache: lasting ? "force-cache" : "reload" }));
  if (!response.ok) throw new Error(`${url} could not be downloaded.`);
  // While a site is being replaced, its server may still give the old page.
  if (file === "index.html" && !(await response.clone().text()).includes(build.id))
    throw new Error("The page is of another build.");
  // A browser refuses to show a page whose cached response was a redirect.
  return new Response(response.body, { headers: response.headers });
}

async function install() {
  const cache = await caches.open(prefix + build.id);
  await Promise.all(build.files.map(async (file) => cache.put(urlOf(file), await fetched(file))));
  await worker.skipWaiting();
}

/** The build before this one stays, for a tab that still runs it. */
async function activate() {
  const others = (await ownCaches()).filter((name) => name !== prefix + build.id);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) announceTo(client);
}

/** @param {any} client */
const announceTo = (client) => client.postMessage({ scope, build: build.id });

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = (/** @type {any} */ event) => announceTo(event.source);
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  const asked = request.url.replace(/[?#].*/, "");
  const url = asked === scope ? urlOf("index.html") : asked;
  const isAmong = (/** @type {string[]} */ files) => files.some((file) => urlOf(file) === url);
  if (request.method !== "GET") return;
  // A book is read as it is today. Anything else under this path may be another site's.
  if (isAmong(build.books))
    event.respondWith(fetch(request).catch(async () => (await cached(url)) ?? Response.error()));
  else if (isAmong(build.files) || url.startsWith(urlOf("kit/")))
    event.respondWith(cached(url).then((response) => response ?? fetch(request)));
};

// Serves one whole build of the site from a cache of its own. A build that cannot be fetched whole
// and unchanged never installs, so the visitor keeps the old one and never sees a mix.

/**
 * The DOM's types cannot be loaded beside the service worker's, so this names the little it needs.
 * @typedef {Event & {
 *   request: Request,
 *   waitUntil(work: Promise<unknown>): void,
 *   respondWith(response: Promise<Response>): void
 * }} WorkerEvent
 * @typedef {{
 *   registration: ServiceWorkerRegistration,
 *   clients: { claim(): Promise<void> },
 *   skipWaiting(): void,
 *   addEventListener(type: string, listener: (event: WorkerEvent) => void): void
 * }} WorkerScope
 */

/** @param {{ version: string, files: Record<string, string> }} build Files by name, with their hashes. */
export function serveBuild({ version, files }) {
  const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
  const { scope } = worker.registration;
  // The scope is in the name because other sites, and other copies of this one, may share the origin.
  const prefix = `flipwise ${scope} `;
  const cacheName = prefix + version;

  async function install() {
    const downloads = Object.entries(files).map(async ([name, integrity]) => {
      // Some hosts add their own lines to HTML, so the page is checked by the script that it names.
      const isPage = name === "index.html";
      const response = await fetch(scope + name, { cache: "reload", integrity: isPage ? "" : integrity });
      const body = await response.blob();
      if (!response.ok || (isPage && !(await body.text()).includes(version)))
        throw new Error(`${name} is not of this build`);
      // A fresh response, since one that was redirected may not answer a navigation.
      return { name, response: new Response(body, { headers: response.headers }) };
    });
    const downloaded = await Promise.all(downloads);
    const cache = await caches.open(cacheName);
    await Promise.all(downloaded.map(({ name, response }) => cache.put(scope + name, response)));
  }

  async function activate() {
    const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
    await Promise.all(stale.map((name) => caches.delete(name)));
    await worker.clients.claim();
  }

  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("message", () => worker.skipWaiting());
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    const [address] = request.url.split(/[?#]/);
    const name = address.slice(scope.length) || "index.html";
    if (request.method !== "GET" || !address.startsWith(scope) || !Object.hasOwn(files, name)) return;
    event.respondWith(caches.match(scope + name, { cacheName }).then((cached) => cached ?? fetch(request)));
  });
}

// The service worker of `eggog web --site`. It answers from its cache, so that the site works
// offline, and then asks the server, so that the next visit has the newest page.

/** @typedef {{request: Request, respondWith(answer: Promise<Response>): void,
 *     waitUntil(work: Promise<unknown>): void}} WorkerEvent */

// The checker knows a window's globals, not a service worker's.
const worker = /** @type {any} */ (self);
const HOME = String(worker.registration.scope);
const FILES = ["", "manifest.webmanifest", "icon.png"].map((name) => HOME + name);

/** Stores the server's copy, and tells the open tabs if the page is another. @param {string} url */
async function refresh(url) {
    const response = await fetch(url, { cache: "no-cache" });
    const text = await response.clone().text();
    // A hotel's sign-in page, or an upload cut short, must not take the page's place.
    const isPage = text.includes('id="module-data"') && text.trimEnd().endsWith("</html>");
    if (!response.ok || (url === HOME && !isPage)) {
        throw new Error("cannot fetch " + url);
    }
    const cache = await caches.open(HOME);
    const before = await (await cache.match(url))?.text();
    if (before !== text) {
        await cache.put(url, response);
    }
    if (url === HOME && before !== undefined && before !== text) {
        for (const tab of await worker.clients.matchAll()) {
            tab.postMessage("updated");
        }
    }
}

worker.addEventListener("install", (/** @type {WorkerEvent} */ event) =>
    event.waitUntil(Promise.all(FILES.map(refresh)).then(() => worker.skipWaiting())),
);

worker.addEventListener("activate", (/** @type {WorkerEvent} */ event) =>
    event.waitUntil(worker.clients.claim()),
);

// A tab asks once it listens. Offline, the copies that are here stay.
worker.addEventListener("message", (/** @type {WorkerEvent} */ event) =>
    event.waitUntil(Promise.allSettled(FILES.map(refresh))),
);

worker.addEventListener("fetch", (/** @type {WorkerEvent} */ event) => {
    const url = event.request.url.replace(/[?#].*/, "").replace(/\/index[.]html$/, "/");
    if (FILES.includes(url)) {
        const kept = caches.match(url, { cacheName: HOME });
        event.respondWith(kept.then((response) => response ?? fetch(event.request)));
    }
});

// Keeps each release whole in a cache of its own. A page names its files by their hashes, so whichever
// page is served, it runs with its own scripts and wasm.
import { releaseKey } from "./release";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: { id: string; files: string[] };

/** A network slower than this counts as offline. */
const NETWORK_WAIT_MS = 3000;

const { scope } = self.registration;
const ownCache = releaseKey(scope, RELEASE.id);

async function download(name: string): Promise<Response> {
  const isPage = name.endsWith(".html");
  const response = await fetch(name, { cache: isPage ? "no-cache" : "default" });
  const body = await response.blob();
  // In the middle of an upload, a host may serve another release's page, or a page for a lost file.
  const isRight = isPage ? (await body.text()).includes(RELEASE.id) : !/html/.test(body.type);
  if (!response.ok || !isRight) throw new Error(`${name} is not of this release`);
  // A copy, since a response that was redirected cannot answer a navigation.
  return new Response(body);
}

/** All or nothing: after a failure the last release stays, and the next visit tries again. */
async function install(): Promise<void> {
  const files = await Promise.all(
    RELEASE.files.map(async (name) => [name, await download(name)] as const),
  );
  const cache = await caches.open(ownCache);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  await self.skipWaiting();
}

/** Keeps the releases that are open, and the last one, whose page may be opening now. */
async function dropOldReleases(): Promise<void> {
  const open = (await navigator.locks.query()).held?.map(({ name }) => name);
  const isOld = (key: string) => key.startsWith(releaseKey(scope, "")) && key !== ownCache;
  for (const key of (await caches.keys()).filter(isOld).slice(0, -1)) {
    if (!open?.includes(key)) await caches.delete(key);
  }
}

const kept = (request: RequestInfo, options?: MultiCacheQueryOptions) =>
  caches.match(request, options).catch(() => undefined);

/** The newest page where the network has it, and otherwise this release's. */
async function page(request: Request): Promise<Response> {
  const name = new URL(request.url).pathname.slice(new URL(scope).pathname.length) || "index";
  const fresh = fetch(request, { cache: "no-cache" });
  const spare = await kept(name.replace(/(\.html)?$/, ".html"), { cacheName: ownCache });
  if (!spare) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, NETWORK_WAIT_MS, spare));
  const sound = fresh.then((response) => (response.status < 400 ? response : spare));
  return Promise.race([sound.catch(() => spare), late]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));

self.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), dropOldReleases()]));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  if (request.mode === "navigate") event.respondWith(page(request));
  else event.respondWith(kept(request).then((response) => response ?? fetch(request)));
});

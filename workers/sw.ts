// The service worker. Each version of the site has a cache to itself. A new page opens from the newest whole one, and
// an open page goes on finding its own scripts in an older one, because they are named after their contents.
/// <reference lib="webworker" />
export {};

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

const FILES = self.__WB_MANIFEST;
const { registration } = self;
/** Another copy of the game may share this origin, and so its caches. */
const FAMILY = `gravemoon ${registration.scope} `;
/** The pages name every hashed file, directly or through another, so the files with a revision name the version. */
const VERSION = FAMILY + FILES.flatMap(({ revision }) => revision ?? []).join();

/** A page is kept under its folder's address, to which some hosts redirect `index.html`, and without its query. */
function addressOf(url: string): string {
  const { origin, pathname } = new URL(url, registration.scope);
  return origin + pathname.replace(/\/index\.html$/, '/');
}

async function download(url: string): Promise<Response> {
  const response = await fetch(addressOf(url), { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${url} could not be had: ${response.status}.`);
  // A host in the middle of a deployment can give a page of one version with the worker of another.
  const named = url.endsWith('.html') ? (await response.clone().text()).match(/assets\/[\w.-]+/g) : [];
  if (!named?.every((asset) => FILES.some((file) => file.url === asset)))
    throw new Error(`${url} is of another version.`);
  return response;
}

/** If this fails, the version before stays in use, and the browser tries again at the next visit. */
async function install(): Promise<void> {
  const cache = await caches.open(VERSION);
  await Promise.all(FILES.map(async ({ url }) => cache.put(addressOf(url), await download(url))));
  await self.skipWaiting();
}

/** Only when no page is open that could need one, and no newer version is on its way in. */
async function dropOtherVersions(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== VERSION);
  const pages = await self.clients.matchAll();
  if (pages.length > 0 || registration.installing || registration.waiting) return;
  await Promise.all(names.map((name) => caches.delete(name)));
}

async function findKept(request: Request): Promise<Response | undefined> {
  if (request.mode === 'navigate') await dropOtherVersions();
  const address = addressOf(request.url);
  const kept = await caches.match(address, { cacheName: VERSION });
  return kept ?? (address.startsWith(addressOf('assets/')) ? caches.match(address) : undefined);
}

/** Damaged storage rejects, and a rejected answer is a network error: the site would not open even when online. */
async function answer(request: Request): Promise<Response> {
  return (await findKept(request).catch(() => undefined)) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));

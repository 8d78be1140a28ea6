// Part of the service worker. An update usually waits until the menu asks for it. The first release cannot:
// it knows no invite, and shows its menu instead. So its worker is replaced at once, its tabs with an invite are
// loaded again, and its other tabs play on with the files that they had.

/** Exists once a worker that knows invites has been in charge. */
const KNOWS_INVITES = 'turnsmith-knows-invites';
/** The replaced app's files, until the next update. */
const OLD_FILES = 'turnsmith-old-files';

const isAsset = ({ url }) => url.startsWith(`${self.registration.scope}assets/`);

async function keepOldFiles() {
  const kept = await caches.open(OLD_FILES);
  for (const name of await caches.keys()) {
    if (!name.startsWith('workbox-precache') || !name.endsWith(self.registration.scope)) continue;
    const cache = await caches.open(name);
    for (const request of (await cache.keys()).filter(isAsset))
      await kept.put(request, await cache.match(request));
  }
}

async function onInstall() {
  if (!self.registration.active || (await caches.has(KNOWS_INVITES))) return;
  await keepOldFiles();
  await self.skipWaiting();
}

async function reopenInvites() {
  await self.clients.claim();
  for (const client of await self.clients.matchAll({ type: 'window' })) {
    const address = new URL(client.url);
    if (!address.searchParams.has('table')) continue;
    // To the same address with a fragment, a browser would only scroll. The app drops this name again.
    address.searchParams.set('updated', '');
    // Not awaited: the page is fetched from this worker, once it is active.
    client.navigate(address).catch(() => {});
  }
}

async function onActivate() {
  if (await caches.has(KNOWS_INVITES)) await caches.delete(OLD_FILES);
  else await caches.open(KNOWS_INVITES);
  if (await caches.has(OLD_FILES)) await reopenInvites();
}

self.addEventListener('install', (event) => event.waitUntil(onInstall()));
self.addEventListener('activate', (event) => event.waitUntil(onActivate()));
// An asset's name holds its hash, so any cache that has it has the right one.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !isAsset(request)) return;
  event.respondWith(caches.match(request, { ignoreVary: true }).then((cached) => cached ?? fetch(request)));
});

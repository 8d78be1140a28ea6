/**
 * The service worker that shows a notice, and opens its table. The server gives it out under `api/`, which is its
 * whole scope, so it leaves an app's own worker alone and an app's build need not know of it.
 */
export const WORKER_SCRIPT: string = `
self.addEventListener('install', () => self.skipWaiting());

const WORDS = 'words';
const memory = () => caches.open(self.registration.scope);

// A page has left its translations of the games' names and of the notices, by their English.
async function show({ title, body, table }) {
  const words = new Map(await (await (await memory()).match(WORDS))?.json());
  const icon = new URL(location.href).searchParams.get('icon') ?? undefined;
  const options = { body: words.get(body) ?? body, icon, tag: table, renotify: true, data: { table } };
  await self.registration.showNotification(words.get(title) ?? title, options);
}

self.addEventListener('push', (event) => event.waitUntil(show(event.data.json())));

// A client's url is the one that it was loaded with, and a frozen page answers no question. So each page says which
// table it shows, and that is kept under its id.
const allPages = () => self.clients.matchAll({ type: 'window', includeUncontrolled: true });

async function notePage(page, { table, words }) {
  const shown = await memory();
  await shown.put(page.id, new Response(table));
  await shown.put(WORDS, new Response(JSON.stringify(words)));
  const wanted = [WORDS, ...(await allPages()).map(({ id }) => id)];
  for (const { url } of await shown.keys()) if (!wanted.some((name) => url.endsWith(name))) await shown.delete(url);
}

self.addEventListener('message', (event) => event.waitUntil(notePage(event.source, event.data)));

async function openTable(table) {
  const shown = await memory();
  for (const page of await allPages()) if ((await (await shown.match(page.id))?.text()) === table) return page.focus();
  return self.clients.openWindow(new URL('../?table=' + encodeURIComponent(table), location.href).href);
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data.table));
});
`;

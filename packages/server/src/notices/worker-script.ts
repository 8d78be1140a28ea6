/**
 * The service worker that shows a notice, and opens its table. The server gives it out under `api/`, which is its
 * whole scope, so it leaves an app's own worker alone and an app's build need not know of it.
 */
export const WORKER_SCRIPT: string = `
self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => {
  const { title, body, table } = event.data.json();
  const icon = new URL(location.href).searchParams.get('icon') ?? undefined;
  const options = { body, icon, tag: table, renotify: true, data: { table } };
  event.waitUntil(self.registration.showNotification(title, options));
});

// A client's url is the one that it was loaded with, and a frozen page answers no question. So each page says which
// table it shows, and that is kept under its id.
const allPages = () => self.clients.matchAll({ type: 'window', includeUncontrolled: true });

async function noteTable(page, table) {
  const shown = await caches.open(self.registration.scope);
  await shown.put(page.id, new Response(table));
  const pages = await allPages();
  for (const { url } of await shown.keys()) if (!pages.some(({ id }) => url.endsWith(id))) await shown.delete(url);
}

self.addEventListener('message', (event) => event.waitUntil(noteTable(event.source, event.data)));

async function openTable(table) {
  const shown = await caches.open(self.registration.scope);
  for (const page of await allPages()) if ((await (await shown.match(page.id))?.text()) === table) return page.focus();
  return self.clients.openWindow(new URL('../?table=' + encodeURIComponent(table), location.href).href);
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data.table));
});
`;

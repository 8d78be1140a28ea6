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

async function openTable(table) {
  const app = new URL('..', location.href);
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = pages.find(({ url }) => url.startsWith(app.href) && new URL(url).searchParams.get('table') === table);
  return open ? open.focus() : self.clients.openWindow(app.href + '?table=' + encodeURIComponent(table));
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data.table));
});
`;

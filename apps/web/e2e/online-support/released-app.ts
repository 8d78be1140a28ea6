// Behaves as the first release of the app does. Its worker answers every page from its cache, and a new worker waits
// behind it. Its page shows the menu whatever the address, and fetches more of its code when that is needed.

const WORKER = `
const cache = () => caches.open('workbox-precache-v2-' + registration.scope);
addEventListener('install', (event) =>
  event.waitUntil(cache().then((files) => files.addAll(['index.html', 'assets/later-0ld.js']))));
addEventListener('activate', (event) => event.waitUntil(clients.claim()));
addEventListener('fetch', (event) => {
  const { request } = event;
  const found = cache().then((files) => files.match(request.mode === 'navigate' ? 'index.html' : request));
  event.respondWith(found.then((cached) => cached ?? fetch(request)));
});`;

const PAGE = `<!doctype html><title>Turnsmith</title><link rel="icon" href="data:,">
<h1>The old menu</h1>
<button onclick="import('/assets/later-0ld.js')">Play</button>
<script>setTimeout(() => navigator.serviceWorker.register('sw.js'), 1000)</script>`;

export const RELEASED_APP: Readonly<Record<string, readonly [type: string, body: string]>> = {
  '/': ['text/html', PAGE],
  '/index.html': ['text/html', PAGE],
  '/sw.js': ['text/javascript', WORKER],
  '/assets/later-0ld.js': ['text/javascript', `document.querySelector('h1').textContent = 'The old game';`],
};

const TAB_LOCK = 'turnsmith:tab';
/** Lets the first page finish loading before the rest of the app is fetched for the cache. */
const HEAD_START_MS = 1000;

function isSupported(): boolean {
  return import.meta.env.PROD && 'serviceWorker' in navigator && 'locks' in navigator;
}

/** Caches the whole app. Where the browser refuses, the app works online alone. */
export function workOffline(): void {
  if (!isSupported()) return;
  // Held until the tab closes, so that tabs can count each other.
  navigator.locks.request(TAB_LOCK, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
  const register = async (): Promise<unknown> => navigator.serviceWorker.register('sw.js');
  setTimeout(() => void register().catch(() => {}), HEAD_START_MS);
}

/** The new version, if one waits and no other tab is open. Another tab may still need the old one's files. */
export async function readyUpdate(): Promise<ServiceWorker | null> {
  if (!isSupported()) return null;
  const registration = await navigator.serviceWorker.getRegistration();
  const { held = [] } = await navigator.locks.query();
  const isAlone = held.filter(({ name }) => name === TAB_LOCK).length <= 1;
  return isAlone && registration?.active ? registration.waiting : null;
}

export function applyUpdate(update: ServiceWorker): void {
  update.addEventListener('statechange', () => update.state === 'activated' && location.reload());
  update.postMessage({ type: 'SKIP_WAITING' });
}

import { activate } from '../offline/activate.js';

const PATIENCE_MS = 20_000;

async function replaceCachedApp(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  const next = registration?.installing ?? registration?.waiting;
  if (next) await activate(next);
}

/** Loads the app as the server has it now. A plain reload would only get the cached one again. */
export async function reloadLatest(): Promise<void> {
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await Promise.race([replaceCachedApp().catch(() => {}), patience]);
  location.reload();
}

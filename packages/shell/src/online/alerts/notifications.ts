import type { Memory } from '../../settings/memory.js';

export const WANTS_NOTIFICATIONS = 'online:notify';

/** Browsers keep notifications from pages that come over plain HTTP. */
export function canNotify(): boolean {
  return isSecureContext && 'Notification' in globalThis;
}

/** Safari on a phone or a tablet, the only browser with `standalone`, notifies only from the Home Screen. */
export function mustBeInstalled(): boolean {
  return isSecureContext && !canNotify() && 'standalone' in navigator && navigator.standalone === false;
}

export function wantsNotifications(memory: Memory): boolean {
  return canNotify() && Notification.permission === 'granted' && memory.get(WANTS_NOTIFICATIONS) === true;
}

async function show(title: string, options: NotificationOptions): Promise<Notification | undefined> {
  try {
    return Object.assign(new Notification(title, options), { onclick: () => focus() });
  } catch {
    // A phone lets only a service worker notify.
    const registration = await navigator.serviceWorker.getRegistration();
    await registration?.showNotification(title, options);
    return (await registration?.getNotifications({ tag: options.tag }))?.[0];
  }
}

/** Returns the function that takes the notification away. One with the same `tag` is replaced. */
export function notify(title: string, options: NotificationOptions): () => void {
  const shown = show(title, options).catch(() => undefined);
  return () => void shown.then((notification) => notification?.close());
}

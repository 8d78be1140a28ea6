/** Lets the first page finish loading before the rest of the app is fetched for the cache. */
const HEAD_START_MS = 1000;
const CHECK_EVERY_MS = 3_600_000;

/** The Vite plugin lists them. */
async function fetchCatalogs(language: string): Promise<void> {
  const files = (await (await fetch(`locales/${language}.json`)).json()) as string[];
  await Promise.all(files.map(async (file) => (await fetch(file)).blob()));
}

/** The service worker that caches the whole app. Where the browser refuses it, the app works online alone. */
export class OfflineCache {
  readonly #tabLock: string;
  readonly #script: string;
  #registration: ServiceWorkerRegistration | undefined;
  readonly #keptLanguages = new Set(['en']);

  static ifSupported(storageName: string, script: string): OfflineCache | undefined {
    const isSupported = 'serviceWorker' in navigator && 'locks' in navigator;
    return isSupported ? new OfflineCache(storageName, script) : undefined;
  }

  private constructor(storageName: string, script: string) {
    this.#tabLock = `${storageName}:tab`;
    this.#script = script;
  }

  start(signal: AbortSignal): void {
    if (signal.aborted) return;
    // Held while the app runs, so that tabs can count each other.
    const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
    navigator.locks.request(this.#tabLock, { mode: 'shared' }, () => ended).catch(() => {});

    const register = async (): Promise<void> => {
      this.#registration = await navigator.serviceWorker.register(this.#script);
    };
    const first = setTimeout(() => void register().catch(() => {}), HEAD_START_MS);
    const check = (): void => this.checkForUpdate();
    const timer = setInterval(check, CHECK_EVERY_MS);
    addEventListener('online', check, { signal });
    document.addEventListener('visibilitychange', check, { signal });
    void ended.then(() => [first, timer].forEach(clearTimeout));
  }

  /** A browser asks by itself only when a page loads, and an installed app can stay open for weeks. */
  checkForUpdate(): void {
    if (!document.hidden) this.#registration?.update().catch(() => {});
  }

  /** Fetches all of a language's catalogs once the worker is in charge, which then keeps them. */
  keepLanguage(language: string): void {
    if (this.#keptLanguages.has(language)) return;
    this.#keptLanguages.add(language);
    const keep = (): void => void fetchCatalogs(language).catch(() => this.#keptLanguages.delete(language));
    if (navigator.serviceWorker.controller) setTimeout(keep, HEAD_START_MS);
    else navigator.serviceWorker.addEventListener('controllerchange', keep, { once: true });
  }

  /** The new version, if one waits and no other tab is open. Another tab may still need the old one's files. */
  async readyUpdate(): Promise<ServiceWorker | null> {
    const { held = [] } = await navigator.locks.query();
    const isAlone = held.filter(({ name }) => name === this.#tabLock).length <= 1;
    return isAlone && this.#registration?.active ? this.#registration.waiting : null;
  }
}

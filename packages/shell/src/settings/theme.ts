import type { SettingsStore } from './settings.js';

/** Keeps `data-theme` on the root element at `light` or `dark`, by the setting or else by the system. */
export function followTheme(settings: SettingsStore, signal: AbortSignal): void {
  // A test's page may have no media queries.
  const systemIsDark = window.matchMedia?.('(prefers-color-scheme: dark)');
  const apply = (): void => {
    const { theme } = settings.getState();
    const root = document.documentElement;
    root.dataset.theme = theme === 'system' ? (systemIsDark?.matches ? 'dark' : 'light') : theme;
    const paper = getComputedStyle(root).getPropertyValue('--paper');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', paper);
  };
  apply();
  settings.subscribe(apply);
  systemIsDark?.addEventListener('change', apply, { signal });
}

import { createStore, type StoreApi } from 'zustand/vanilla';

const CHOICES = {
  theme: ['system', 'light', 'dark'],
  speed: ['slow', 'normal', 'fast', 'instant'],
  sound: [true, false],
  autoReward: [true, false],
} as const;

/** What a player can set. It is stored, and shared by all tabs. */
export interface Settings {
  readonly theme: 'system' | 'light' | 'dark';
  /** Of animations and of bots. */
  readonly speed: 'slow' | 'normal' | 'fast' | 'instant';
  readonly sound: boolean;
  /** Whether a reward with one option is taken for the player. */
  readonly autoReward: boolean;
  /** A BCP 47 tag. Absent or empty while the browser's languages decide. */
  readonly language?: string;
}

export type SettingsStore = StoreApi<Settings>;

const DEFAULTS: Settings = { theme: 'system', speed: 'normal', sound: true, autoReward: true };

/** What each speed multiplies a duration by. */
export const TIME_SCALES: Readonly<Record<Settings['speed'], number>> = {
  slow: 1.6,
  normal: 1,
  fast: 0.5,
  instant: 0,
};

function readStored(key: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(localStorage.getItem(key) ?? '{}') as object) };
  } catch {
    return {};
  }
}

function isValid([name, value]: [string, unknown]): boolean {
  if (name === 'language') return typeof value === 'string';
  return (
    Object.hasOwn(CHOICES, name) &&
    (CHOICES[name as keyof typeof CHOICES] as readonly unknown[]).includes(value)
  );
}

function load(key: string): Settings {
  return { ...DEFAULTS, ...Object.fromEntries(Object.entries(readStored(key)).filter(isValid)) };
}

function store(key: string, settings: Settings): void {
  try {
    // What a later version stored beside these settings stays.
    localStorage.setItem(key, JSON.stringify({ version: 1, ...readStored(key), ...settings }));
  } catch {
    // Without storage, the settings last as long as the page.
  }
}

export function createSettingsStore(storageName: string, signal?: AbortSignal): SettingsStore {
  const key = `${storageName}:settings`;
  const settings = createStore(() => load(key));
  settings.subscribe((changed) => store(key, changed));
  addEventListener('storage', (event) => event.key === key && settings.setState(load(key)), { signal });
  return settings;
}

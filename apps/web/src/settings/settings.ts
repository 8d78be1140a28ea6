import { createStore, type StoreApi } from 'zustand/vanilla';

export const SETTINGS_KEY = 'turnsmith:settings';

const CHOICES = {
  theme: ['system', 'light', 'dark'],
  speed: ['slow', 'normal', 'fast', 'instant'],
  sound: [true, false],
  autoReward: [true, false],
} as const;

export interface Settings {
  readonly theme: 'system' | 'light' | 'dark';
  /** Of animations and of bots. */
  readonly speed: 'slow' | 'normal' | 'fast' | 'instant';
  readonly sound: boolean;
  /** Whether a reward with one option is taken for the player. */
  readonly autoReward: boolean;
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

function readStored(): Record<string, unknown> {
  try {
    return { ...(JSON.parse(localStorage.getItem(SETTINGS_KEY) ?? '{}') as object) };
  } catch {
    return {};
  }
}

function load(): Settings {
  const known = Object.entries(readStored()).filter(
    ([name, value]) =>
      Object.hasOwn(CHOICES, name) && (CHOICES[name as keyof Settings] as readonly unknown[]).includes(value),
  );
  return { ...DEFAULTS, ...Object.fromEntries(known) };
}

function store(settings: Settings): void {
  try {
    // What a later version stored beside these settings stays.
    localStorage.setItem(SETTINGS_KEY, JSON.stringify({ version: 1, ...readStored(), ...settings }));
  } catch {
    // Without storage, the settings last as long as the page.
  }
}

export function createSettingsStore(): SettingsStore {
  const settings = createStore(load);
  settings.subscribe(store);
  addEventListener('storage', ({ key }) => {
    if (key === SETTINGS_KEY) settings.setState(load());
  });
  return settings;
}

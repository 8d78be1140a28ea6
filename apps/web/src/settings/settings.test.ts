import { beforeEach, expect, test } from 'vitest';
import { createSettingsStore, SETTINGS_KEY } from './settings.js';

beforeEach(() => localStorage.clear());

test.each(['{', 'null', '7', '{"theme":"pink","speed":3,"constructor":1}'])(
  'damaged settings give the defaults: %s',
  (stored) => {
    const defaults = createSettingsStore().getState();
    localStorage.setItem(SETTINGS_KEY, stored);
    expect(createSettingsStore().getState()).toEqual(defaults);
  },
);

test('a change keeps what a later version stored', () => {
  localStorage.setItem(SETTINGS_KEY, '{"version":2,"theme":"dark","language":"cs"}');
  createSettingsStore().setState({ sound: false });
  const stored: unknown = JSON.parse(localStorage.getItem(SETTINGS_KEY)!);
  expect(stored).toMatchObject({ version: 2, theme: 'dark', language: 'cs', sound: false });
});

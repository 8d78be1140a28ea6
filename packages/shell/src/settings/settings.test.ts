import { beforeEach, expect, test } from 'vitest';
import { createSettingsStore } from './settings.js';

const SETTINGS_KEY = 'turnsmith:settings';

beforeEach(() => localStorage.clear());

test.each(['{', 'null', '7', '{"theme":"pink","speed":3,"constructor":1}'])(
  'damaged settings give the defaults: %s',
  (stored) => {
    const defaults = createSettingsStore('turnsmith').getState();
    localStorage.setItem(SETTINGS_KEY, stored);
    expect(createSettingsStore('turnsmith').getState()).toEqual(defaults);
  },
);

test('a change keeps what a later version stored', () => {
  localStorage.setItem(SETTINGS_KEY, '{"version":2,"theme":"dark","language":"cs"}');
  createSettingsStore('turnsmith').setState({ sound: false });
  const stored: unknown = JSON.parse(localStorage.getItem(SETTINGS_KEY)!);
  expect(stored).toMatchObject({ version: 2, theme: 'dark', language: 'cs', sound: false });
});

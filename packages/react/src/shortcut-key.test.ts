import { expect, test } from 'vitest';
import { shortcutKey } from './shortcut-key.js';

test.each([
  ['Russian', 'с', 'KeyC', 'c'],
  ['Greek', 'Ρ', 'KeyR', 'r'],
  ['Korean', 'Process', 'KeyC', 'c'],
  ['French', 'é', 'Digit2', '2'],
  ['French', '&', 'Digit1', '1'],
  ['French', ',', 'KeyM', ','],
  ['German', 'z', 'KeyY', 'z'],
  ['Russian', '?', 'Digit7', '?'],
  ['US', 'R', 'KeyR', 'r'],
  ['US', '4', 'Numpad4', '4'],
  ['US', 'ArrowLeft', 'Numpad4', 'arrowleft'],
])('on a %s layout, “%s” at %s is the shortcut “%s”', (_layout, key, code, shortcut) => {
  expect(shortcutKey({ key, code })).toBe(shortcut);
});

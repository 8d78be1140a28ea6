import { expect, test, vi } from 'vitest';
import { createSecureRandom, decodeText, MAX_FILE_BYTES } from '../index.js';

test('core reads text where there is no TextEncoder or TextDecoder', () => {
  vi.stubGlobal('TextEncoder', undefined);
  vi.stubGlobal('TextDecoder', undefined);
  expect(decodeText('a\r\nb')).toBe('a\nb');
  expect(decodeText('🎲'.repeat(MAX_FILE_BYTES / 4))).toHaveLength(MAX_FILE_BYTES / 2);
  expect(() => decodeText(`${'€'.repeat((MAX_FILE_BYTES - 2) / 3)}€`)).toThrow('5 MB');
  expect(createSecureRandom('a phrase that is long enough').int(1)).toBe(0);
  vi.unstubAllGlobals();
});

import { expect, test, vi } from 'vitest';
import { progressBar } from './progress-bar.js';

test('the bar fits a narrow terminal, and leaves its line empty', () => {
  const write = vi.fn<() => boolean>();
  const bar = progressBar(4, { isTTY: true, columns: 19, write });
  bar.show(1);
  bar.clear();
  expect(write.mock.calls).toEqual([['\r██░░░░░░ 1/4 games\u001b[K'], ['\r\u001b[K']]);
});

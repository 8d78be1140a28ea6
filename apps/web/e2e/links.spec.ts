import { expectAccessible } from './test-support/access.js';
import { exportRecord, openPosition } from './test-support/app.js';
import { expect, test } from './test-support/test.js';

test('a bad link names the cause', async ({ page }) => {
  await page.goto('/?game=chess');
  await expect(page.getByRole('alert')).toContainText('There is no game “chess”');
  await expectAccessible(page);
});

test('an imported record opens at its table', async ({ page }) => {
  await openPosition(page, { game: 'inlay', setup: { players: 2 }, moves: [{ type: 'pass' }] });
  expect((await exportRecord(page)).moves).toEqual([{ type: 'pass' }]);
});

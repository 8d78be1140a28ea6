import type { Page } from '@playwright/test';
import { exportRecord, fileOf, importFile, presetSettings } from './test-support/app.js';
import { button, pressAndConfirm, shelf, takeSingle, yourTurn } from './test-support/quick-moves.js';
import { expect, test } from './test-support/test.js';

const LINK = '/?game=inlay&seats=human,easy&seed=5';

test('games that no person has moved in stay off the menu, and still survive a reload', async ({ page }) => {
  await presetSettings(page, { speed: 'instant' });
  await page.goto(LINK);
  await takeSingle(page);
  const played = new URL(page.url()).searchParams.get('save');

  await page.goto('/?game=inlay&seats=easy,human');
  await expect(yourTurn(page)).toBeVisible();
  const opened = await exportRecord(page);
  await page.reload();
  expect(await exportRecord(page)).toEqual(opened);

  await page.goto('/');
  await expect(shelf(page, 'Unfinished games')).toContainText(['1 move']);
  await expect(shelf(page, 'Unfinished games')).toHaveCount(1);
  await expect(page.getByRole('link', { name: 'Continue Inlay' })).toHaveAttribute(
    'href',
    `/?save=${played}`,
  );
});

async function importAgain(page: Page, record: object, told: string, rows: string[]) {
  await importFile(page, JSON.stringify(record));
  await expect(page.getByRole('status')).toHaveText(told);
  await expect(shelf(page, 'Unfinished games')).toContainText(rows);
  await expect(shelf(page, 'Unfinished games')).toHaveCount(rows.length);
}

test('an imported game is known by its content: it was here, has moved on or has split off', async ({
  page,
}) => {
  await page.goto(LINK);
  await takeSingle(page);
  const first = await exportRecord(page);
  const after = (...moves) => ({ ...first, checks: undefined, moves: [...first.moves, ...moves] });

  await importAgain(page, first, 'This game is here already.', ['1 move']);
  await importAgain(
    page,
    after({ type: 'pass' }),
    'This game was here at move 1, and has moved on to move 2.',
    ['2 moves'],
  );
  await importAgain(page, first, 'This game is here already, and is further on here.', ['2 moves']);
  const rows = ['2 moves, split off at move 2', '2 moves'];
  await importAgain(
    page,
    after(first.moves[0]),
    'This game split off from one that is here, at move 2. Both are kept.',
    rows,
  );
  await importAgain(page, after(first.moves[0]), 'This game is here already.', rows);
  await page.getByRole('link', { name: 'Open it' }).click();
  await pressAndConfirm(page, 'Pass');
});

test('an address with a doubled slash starts games, imports them and reaches the server', async ({
  page,
  baseURL,
}) => {
  await page.goto(`${baseURL}/${LINK}`);
  await takeSingle(page);
  const record = await exportRecord(page);
  await page.goto(`${baseURL}//`);
  await page
    .getByLabel('Import a game')
    .setInputFiles(fileOf(JSON.stringify({ ...record, seats: undefined })));
  await expect(button(page, 'Game menu')).toBeVisible();
  await page.goto(`${baseURL}//?page=online`);
  await expect(button(page, 'Set up the table')).toBeVisible();
});

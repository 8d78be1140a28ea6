import { createRandom, GameSessionManager } from '@turnsmith/core';
import { delve, type DelveState } from '@turnsmith/delve';
import type { Locator, Page } from '@playwright/test';
import { createSave } from '../../../packages/shell/src/saves/save.js';
import { inlayRecord } from '../src/test-support/records.js';
import { expectAccessible, expectFocusKept } from './test-support/access.js';
import { downloadFrom, exportRecord, importFile, openPosition } from './test-support/app.js';
import {
  button,
  expectSinglesHeld,
  goToMenu,
  shelf,
  TAKE_SINGLE,
  takeSingle,
  TWO_PEOPLE_LINK,
} from './test-support/quick-moves.js';
import { storedMoves, storedSaves } from './test-support/storage.js';
import { expect, test } from './test-support/test.js';

const alertOf = (page: Page, hasText: string) => page.getByRole('alert').filter({ hasText });
const movesFrom = async (page: Page, name: string) =>
  JSON.parse(await downloadFrom(button(page, name))).moves;

test('when storage is full, play goes on, and is saved again once there is room', async ({
  page,
  baseURL,
}) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: baseURL!, quotaSize: 1 });
  await page.goto(TWO_PEOPLE_LINK);
  await expect(alertOf(page, 'storage is full')).toBeVisible();
  await takeSingle(page);
  expect(await movesFrom(page, 'Export')).toEqual([TAKE_SINGLE]);
  await expectAccessible(page);

  await devtools.send('Storage.overrideQuotaForOrigin', { origin: baseURL! });
  await takeSingle(page);
  await expect(alertOf(page, 'storage is full')).toBeHidden();
  expect(await storedMoves(page)).toEqual([[TAKE_SINGLE, TAKE_SINGLE]]);
});

function block(page: Page, names: string[]) {
  return page.addInitScript((blocked) => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of blocked) Object.defineProperty(window, name, { get });
  }, names);
}

test('when all storage is blocked, play goes on, and the tab holds the game', async ({ page }) => {
  await block(page, ['indexedDB', 'localStorage', 'sessionStorage']);
  await page.goto(TWO_PEOPLE_LINK);
  await expect(alertOf(page, 'storage is blocked')).toBeVisible();
  await takeSingle(page);
  expect(await movesFrom(page, 'Export')).toEqual([TAKE_SINGLE]);

  await goToMenu(page);
  await expect(alertOf(page, 'full or blocked')).toBeVisible();
  await page.getByRole('link', { name: 'Continue Inlay' }).click();
  await expectSinglesHeld(page, 2);
});

test('a move that did not reach IndexedDB survives a reload', async ({ page }) => {
  await block(page, ['indexedDB']);
  await page.goto(TWO_PEOPLE_LINK);
  await takeSingle(page);
  await page.reload();
  await expectSinglesHeld(page, 2);
});

test('after a reload with all storage blocked, the page says that the moves are gone', async ({ page }) => {
  await block(page, ['indexedDB', 'localStorage', 'sessionStorage']);
  await page.goto(TWO_PEOPLE_LINK);
  await takeSingle(page);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('storage is blocked');
  await expect(page.getByText('are gone, unless you exported them')).toBeVisible();
  await expect(button(page, /Export/)).toHaveCount(0);
  await page.getByRole('link', { name: 'Start a new game' }).click();
  await expectSinglesHeld(page, 1);
});

test('a transaction that another tab never ends is reported, and saving resumes by itself', async ({
  page,
  context,
}) => {
  await page.goto(TWO_PEOPLE_LINK);
  await expect.poll(() => storedMoves(page)).toEqual([[]]);
  const [hog, menu] = [await context.newPage(), await context.newPage()];
  await hog.goto('/?page=setup');
  await hog.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('turnsmith', 1);
        opening.onsuccess = () => {
          const store = opening.result.transaction('saves', 'readwrite').objectStore('saves');
          const hold = () => (store.get('none').onsuccess = hold);
          resolve(void hold());
        };
      }),
  );
  await takeSingle(page);
  await menu.goto('/');
  await expect(alertOf(page, 'Not saved')).toContainText('does not answer');
  await expect(alertOf(menu, 'cannot be listed')).toContainText('does not answer');

  await hog.close();
  await expect(alertOf(page, 'Not saved')).toBeHidden();
  await expect(shelf(menu, 'Unfinished games')).toContainText(['1 move']);
});

test('the first move asks the browser to keep the saves', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (document.documentElement.dataset.asked = 'yes') === 'yes';
  });
  await page.goto(TWO_PEOPLE_LINK);
  await expectSinglesHeld(page, 1);
  await expect(page.locator('html')).not.toHaveAttribute('data-asked');
  await takeSingle(page);
  await expect(page.locator('html')).toHaveAttribute('data-asked');
});

const record = inlayRecord((_, moveCount) => moveCount === 5);
const save = createSave({ finished: false, summary: 'Round 1', record });

test('an unreadable save is kept, can be downloaded, and leaves the list whole', async ({ page }) => {
  const broken = { ...save, record: 'lost' };
  await page.goto('/');
  await storedSaves(page, { broken, whole: save });
  await page.reload();
  await expect(shelf(page, 'Unfinished games')).toHaveCount(1);
  await expect(shelf(page, 'Unreadable saves')).toContainText(['not a game record']);
  expect(JSON.parse(await downloadFrom(button(page, 'Download the unreadable save')))).toEqual(broken);
  await expectAccessible(page);
  expect(await storedSaves(page)).toEqual([broken, save]);
});

test('a save with an illegal move names the move, and is kept', async ({ page }) => {
  const broken = { ...save, record: { ...record, moves: [...record.moves, { type: 'fly' }] } };
  await page.goto('/');
  await storedSaves(page, { broken });
  await page.goto('/?save=broken');
  await expect(page.getByRole('alert')).toContainText('Move 6 is refused');
  expect(JSON.parse(await downloadFrom(button(page, 'Download the save')))).toEqual(broken);
  expect(await storedSaves(page)).toEqual([broken]);
});

for (const [step, turn] of [
  ['The setup', 0],
  ['Move 1', 1],
] as const) {
  test(`a save that other rules wrote says where it departs, and is kept: ${step}`, async ({ page }) => {
    const richer = (state: DelveState): DelveState =>
      state.turn === turn ? { ...state, hero: { ...state.hero, gold: 7 } } : state;
    const game: typeof delve = {
      ...delve,
      setup: (options) => richer(delve.setup(options)),
      apply: (state, move) => ({ state: richer(delve.apply(state, move).state) }),
    };
    const session = new GameSessionManager({ game, setup: { map: ['@...>'] }, players: [] });
    session.play({ type: 'endTurn' }, 0);
    const drifted = { ...save, record: session.record };
    await page.goto('/');
    await storedSaves(page, { drifted });
    for (const address of ['/?save=drifted', '/?replay=drifted']) {
      await page.goto(address);
      await expect(page.getByRole('alert')).toContainText(`${step} no longer leads to the position`);
      expect(JSON.parse(await downloadFrom(button(page, 'Download the save')))).toEqual(drifted);
    }
    expect(await storedSaves(page)).toEqual([drifted]);
  });
}

test('a crawl from a server is imported with its wide seed, and goes on', async ({ page }) => {
  const { seed } = createRandom('ab'.repeat(32));
  await openPosition(page, {
    game: 'delve',
    setup: { seed, map: ['@.......m>'] },
    moves: [{ type: 'endTurn' }],
  });
  await expect(page.getByRole('application', { name: 'Dungeon map' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('application', { name: 'Dungeon map' })).toBeVisible();
  expect((await exportRecord(page)).setup).toMatchObject({ seed });
});

test('deleting a game asks first', async ({ page }) => {
  await page.goto('/');
  await storedSaves(page, { whole: save });
  await page.reload();
  const remove = button(page, /^Delete Inlay/);
  await remove.click();
  await expect(page.getByRole('dialog', { name: 'Delete this game?' })).toContainText('Player 1, Player 2');
  await expectAccessible(page);
  await button(page, 'Keep').click();
  await expect(remove).toBeFocused();
  expect(await storedSaves(page)).toHaveLength(1);

  await remove.click();
  await button(page, 'Delete').click();
  await expect(shelf(page, 'Unfinished games')).toHaveCount(0);
  await expectFocusKept(page);
  expect(await storedSaves(page)).toEqual([]);
});

/** Two clicks with `between` in the middle. They are dated 0.2 s apart, however busy the machine is. */
async function doubleClick(target: Locator, between: () => Promise<unknown>) {
  await target.scrollIntoViewIfNeeded();
  const { x, y } = (await target.boundingBox())!;
  const devtools = await target.page().context().newCDPSession(target.page());
  const first = Date.now() / 1000;
  for (const timestamp of [first, first + 0.2]) {
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await devtools.send('Input.dispatchMouseEvent', {
        type,
        x: x + 20,
        y: y + 20,
        button: 'left',
        clickCount: 1,
        timestamp,
      });
    await between();
  }
}

test('a double click on Delete, or on the button that asks, hits nothing else', async ({ page }) => {
  await page.goto('/');
  await storedSaves(page, { whole: save });
  await page.reload();
  await doubleClick(button(page, /^Delete Inlay/), () =>
    expect(page.getByRole('dialog')).toContainText('Round 1 · 5 moves'),
  );
  // Whatever lies under the dialog at this size, a press that reaches it is seen.
  await page.getByRole('main').evaluate((main) => {
    main.parentElement!.addEventListener('click', () => (document.title = 'Hit'));
    main.style.minHeight = '100vh';
  });
  await doubleClick(button(page, 'Delete'), () => expect(page.getByRole('dialog')).toHaveCount(0));
  expect([await page.title(), await storedSaves(page)]).toEqual(['Turnsmith', []]);
});

test('all games go to another browser in one file, unreadable ones too', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto('/');
  const saves = await storedSaves(page, { broken: { ...save, record: 'lost' }, whole: save });
  await page.reload();
  const archive = await downloadFrom(button(page, 'Export all games'));

  const elsewhere = await browser.newPage({ baseURL });
  await importFile(elsewhere, archive + ' '.repeat(5_000_000));
  await expect(elsewhere.getByRole('status')).toHaveText('2 games were imported.');
  await expect(shelf(elsewhere, 'Unfinished games')).toHaveCount(1);
  await importFile(elsewhere, archive);
  await expect(elsewhere.getByRole('status')).toContainText('2 were here already.');
  expect(await storedSaves(elsewhere)).toEqual(saves);
  await elsewhere.close();
});

test('a rendering error shows a recovery screen, and loses no move', async ({ page, errors }) => {
  await page.goto(TWO_PEOPLE_LINK);
  await takeSingle(page);
  await page.evaluate(() => {
    document.createElementNS = () => {
      throw new Error('Nothing can be drawn.');
    };
  });
  await button(page, 'Game menu').click();
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveText('Nothing can be drawn.');
  expect(errors.splice(0).join()).toContain('Nothing can be drawn.');
  await expectFocusKept(page);
  expect(await movesFrom(page, 'Export the game')).toEqual([TAKE_SINGLE]);
  await expectAccessible(page);

  await button(page, 'Reload').click();
  await expectSinglesHeld(page, 2);
});

test('code that fails to load shows the recovery screen too', async ({ page, errors }) => {
  await page.route('**/assets/deck-panel-*', (route) => route.abort());
  await page.goto('/?page=setup');
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('The connection is down');
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await expect(button(page, 'Start the game')).toBeVisible();
  expect(errors.splice(0).join()).toContain('ERR_FAILED');
});

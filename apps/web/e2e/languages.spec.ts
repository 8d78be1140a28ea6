import type { Page } from '@playwright/test';
import { inlay } from '@turnsmith/inlay';
import { passedGame } from '../src/test-support/records.js';
import { linkOf, startedTable } from './online-support/people.js';
import { expect, test } from './online-support/test.js';
import { fileOf } from './test-support/app.js';
import { BOT_LINK, button } from './test-support/quick-moves.js';

const confirmButton = (page: Page, name: string) =>
  page.locator('[data-zone="actions"]').getByRole('button', { name, exact: true });
const firstCard = (page: Page) => page.locator('[data-spot^="card:"]').first();

/** Gives a function that returns every text that the page has had since it loaded, however briefly. */
async function noteAllShown(page: Page) {
  await page.addInitScript(() => {
    const seen = new Set<string>();
    const note = () =>
      Object.assign(globalThis, {
        seen: [...seen.add(document.getElementById('root')?.textContent ?? '')].join(),
      });
    new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
  });
  return () => page.evaluate(() => Reflect.get(globalThis, 'seen') as string);
}

test('the browser’s language is used from the first paint, and no other is fetched', async ({
  host,
  newDevice,
}) => {
  const page = await newDevice({ locale: 'de-AT' });
  const languages = new Set<string>();
  page.on('request', (request) => languages.add(/locales\/(\w+)/.exec(request.url())?.[1] ?? 'de'));
  const allShown = await noteAllShown(page);
  await page.goto(host.url + BOT_LINK);
  await expect(confirmButton(page, 'Bestätigen')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  const seen = await allShown();
  expect([seen.includes('Bestätigen'), /Confirm|Your turn|Easy bot/.exec(seen)?.[0], [...languages]]).toEqual(
    [true, undefined, ['de']],
  );
});

test('a save’s summary and its winners’ given names are never shown in English', async ({
  host,
  newDevice,
}) => {
  const page = await newDevice({ locale: 'de' });
  const allShown = await noteAllShown(page);
  const seats = [{ name: 'Player 1' }, { name: 'Easy bot 2', bot: 'easy' }];
  await page.goto(host.url);
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles(fileOf(JSON.stringify({ ...passedGame(), seats })));
  await expect(page.getByRole('slider')).toBeVisible();
  await page.goto(host.url);
  await expect(page.locator('a[href*="save="]')).toContainText('Spieler 1 und Leichter Bot 2');
  expect(await allShown()).not.toMatch(/\bwon\b|Player|Easy/);
});

test('Settings changes the language in the middle of a draft, and what is stored stays English', async ({
  host,
  newDevice,
}) => {
  const page = await newDevice({ locale: 'en-GB' });
  await page.goto(host.url + BOT_LINK);
  await firstCard(page).click();
  await button(page, 'Game menu').click();
  await page.getByLabel('Language').selectOption('Español');
  await expect(page.getByLabel('Idioma')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(confirmButton(page, 'Confirmar')).toBeEnabled();
  await page.keyboard.press('c');
  await expect(confirmButton(page, 'Confirmar')).toBeDisabled();

  const stored = () =>
    page.evaluate(async () => {
      const done = <Result>(request: IDBRequest<Result>) =>
        new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const databases = await Promise.all(
        (await indexedDB.databases()).map(({ name }) => done(indexedDB.open(name!))),
      );
      const stores = databases.flatMap((database) =>
        [...database.objectStoreNames].map((name) => database.transaction(name).objectStore(name)),
      );
      return JSON.stringify(await Promise.all(stores.map((store) => done(store.getAll()))));
    });
  await expect.poll(stored).toContain('takePuzzle');
  expect(await stored()).toMatch(/Easy bot/);
  expect(await stored()).not.toMatch(/Tú|fácil|Ronda/);
  await page.goto(host.url);
  await expect(page.getByText(/Ronda 1/).first()).toBeVisible();
});

test('each person at an online table reads their own language', async ({ host, newDevice }) => {
  const tickets = await startedTable(host, ['{name}', 'Confirm']);
  const [north, south] = [await newDevice({ locale: 'de' }), await newDevice({ locale: 'es-MX' })];
  await Promise.all([north.goto(linkOf(host.url, tickets[0])), south.goto(linkOf(host.url, tickets[1]))]);
  await firstCard(north).click();
  await confirmButton(north, 'Bestätigen').click();
  await expect(confirmButton(south, 'Confirmar')).toBeVisible();
  await (await host.client.open({ game: inlay, ...tickets[0] })).callOff();
  await expect(north.getByText('{name} hat das Spiel abgesagt.').first()).toBeVisible();
  await expect(south.getByText('{name} ha anulado la partida.').first()).toBeVisible();
  await expect(south.getByText('Confirm', { exact: true }).first()).toBeVisible();
});

test('a file’s error is in the page’s language', async ({ host, newDevice }) => {
  const page = await newDevice({ locale: 'es' });
  await page.goto(host.url);
  await page.locator('input[type=file]').first().setInputFiles(fileOf('{ "a": 1, "a": 2 }'));
  await expect(page.getByRole('alert')).toContainText('Línea 1: "a" aparece dos veces.');
});

for (const [locale, rematch] of Object.entries({ de: 'Revanche', es: 'Revancha' })) {
  test(`a whole game of Inlay is played in ${locale}, with the same keys`, async ({ host, newDevice }) => {
    test.slow();
    const page = await newDevice({ locale });
    await page.goto(host.url + BOT_LINK);
    const [hint, scores] = [page.locator('[data-tone="hint"]'), page.locator('.inlay-score')];
    await firstCard(page).waitFor();
    for (let moves = 0; ; moves++) {
      // The key does nothing during the bot's turn.
      await expect
        .poll(async () => (await page.keyboard.press('h'), hint.or(scores).count()), { intervals: [50] })
        .toBeGreaterThan(0);
      if (await scores.isVisible()) break;
      if (moves === 20) await page.screenshot({ path: test.info().outputPath('middle.png') });
      await page.keyboard.press('c');
      await expect(hint).toHaveCount(0);
    }
    await page.screenshot({ path: test.info().outputPath('end.png') });
    await expect(page.getByRole('dialog').getByRole('button', { name: rematch })).toBeVisible();
    expect(await page.locator('body').textContent()).not.toMatch(/\b(the|and|your|took|points)\b/i);
  });
}

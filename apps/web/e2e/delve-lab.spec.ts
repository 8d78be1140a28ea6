import { generateDungeon } from '@turnsmith/delve';
import { expectAccessible, expectFitsPhone } from './test-support/access.js';
import { exportRecord } from './test-support/app.js';
import { expect, PHONE, test } from './test-support/test.js';

test('the lab plays the dungeon that its controls describe, and remembers them', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: /Dungeon lab/ }).click();
  await expect(page.getByRole('img', { name: '64 by 56 tiles, coloured by room' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('textbox', { name: 'Seed' }).fill('42');
  await page.getByRole('slider', { name: 'Width' }).fill('40');
  await page.getByRole('slider', { name: 'Cave' }).fill('9');
  await page.getByRole('radio', { name: 'Corridors' }).check();
  await page.getByRole('radio', { name: 'Distance' }).check();
  const chosen = page.getByRole('img', { name: '40 by 56 tiles, coloured by distance' });
  await expect(chosen).toBeVisible();

  await page.getByRole('button', { name: 'Play this one' }).click();
  const mix = { diamond: 2, round: 3, cave: 9, winding: 1 };
  const { rows } = generateDungeon({ seed: 42, width: 40, mix, connection: 'corridors' });
  expect((await exportRecord(page)).setup).toMatchObject({ map: rows, seed: 42 });
  await page.goBack();
  await expect(chosen).toBeVisible();
});

test('the lab says what is wrong with a seed, a mix or a link', async ({ page }) => {
  await page.goto('/?page=lab&diamond=0&round=0&cave=0');
  await page.getByRole('textbox', { name: 'Seed' }).fill('abc');
  await expect(page.getByRole('alert')).toContainText('A seed is a whole number');
  await page.getByRole('slider', { name: 'Winding' }).fill('0');
  await expect(page.getByText('needs at least one shape')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Play this one' })).toBeDisabled();

  await page.goto('/?page=lab&connection=tunnels');
  await expect(page.getByText('must be winding or corridors')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the lab fits', async ({ page }) => {
    await page.goto('/?page=lab');
    await expect(page.getByRole('button', { name: 'Play this one' })).toBeInViewport();
    await expectFitsPhone(page);
  });

  for (const viewport of [
    { width: 360, height: 640 },
    { width: 740, height: 340 },
  ]) {
    test(`the map stays in sight of the last control at ${viewport.width} px`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await page.goto('/?page=lab');
      await page.getByRole('radio', { name: 'Distance' }).check();
      await expect(page.getByRole('img', { name: 'coloured by distance' })).toBeInViewport({ ratio: 0.95 });
    });
  }
});

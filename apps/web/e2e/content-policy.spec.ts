// A violation is an error in the console, which fails any test here. These go through what a policy can forbid.
import type { Page } from '@playwright/test';
import { exportRecord, presetSettings } from './test-support/app.js';
import { BOT_LINK, button, confirmButton } from './test-support/quick-moves.js';
import { expect, test } from './test-support/test.js';

test.use({ serviceWorkers: 'allow' });

/** The directives that are broken from now on, on any page of the tab. */
async function watchViolations(page: Page) {
  const broken: string[] = [];
  await page.exposeFunction('reportViolation', (directive: string) => broken.push(directive));
  await page.addInitScript(
    `addEventListener('securitypolicyviolation', (event) => reportViolation(event.effectiveDirective))`,
  );
  return broken;
}

test('the app breaks no rule of its policy, from the server or from its cache', async ({ page }) => {
  const broken = await watchViolations(page);
  for (const isCached of [false, true]) {
    const response = (await page.goto(BOT_LINK))!;
    expect(response.fromServiceWorker()).toBe(isCached);
    expect(response.headers()['content-security-policy']).toContain("default-src 'none'");
    await button(page, 'Hint').click();
    await expect(confirmButton(page)).toBeEnabled();
    expect((await exportRecord(page)).game).toBe('inlay');
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  }

  await page.goto('/?game=delve&seed=1');
  await expect(page.getByRole('region', { name: 'Delve table' })).toBeVisible();
  await page.goto('/');
  await page.getByRole('link', { name: 'Play online: Inlay' }).click();
  await page.getByLabel('Your name').fill('North');
  await button(page, 'Set up the table').click();
  await expect(page.getByRole('textbox', { name: 'Invite link' })).toBeVisible();
  expect(broken).toEqual([]);
});

test('the page’s own inline script sets the theme before the app has loaded', async ({ page }) => {
  await presetSettings(page, { theme: 'dark' });
  await page.route('**/assets/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.goto('/');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('a script that is not the app’s is refused, and that is noticed', async ({ page, errors }) => {
  const broken = await watchViolations(page);
  await page.goto('/');
  await page.evaluate(() => {
    const script = Object.assign(document.createElement('script'), { text: 'document.title = "Changed"' });
    document.head.append(script);
  });
  await expect.poll(() => broken).toEqual(['script-src-elem']);
  await expect(page).not.toHaveTitle('Changed');
  expect(errors.splice(0)).toEqual([expect.stringContaining('Content Security Policy')]);
});

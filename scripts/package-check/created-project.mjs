// Follows `turnsmith create` as its README tells a developer to, and plays the result.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect as expectQuickly } from '@playwright/test';
import sirv from 'sirv';
import { tsImport } from 'tsx/esm/api';
import { root } from '../package-layout.mjs';
import { shell } from './consumer.mjs';
import { stricterPackages } from './engines.mjs';
import { startWithNpm } from './npm-script.mjs';
import { checkStudio } from './studio.mjs';

const expect = expectQuickly.configure({ timeout: 30_000 });
const INSTALL = 'npm install --no-audit --no-fund --prefer-offline';
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const PICKS = 8;

async function plant(page) {
  // Cards overlap, and the last is whole.
  await page
    .getByRole('button', { name: /available$/ })
    .last()
    .tap();
  await page.getByRole('button', { name: 'Confirm' }).tap();
}

async function takeHint(page) {
  await page.getByRole('button', { name: 'Hint' }).tap();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(Array(3).fill(/^Plant: \w+ \d/));
  await page.getByRole('button', { name: 'Close' }).press('Enter');
}

async function playAgainstBots(page, url) {
  await page.goto(url);
  await page.getByRole('link', { name: 'Quick play' }).tap();
  for (let turn = 0; turn < PICKS; turn++) {
    await expect(page.getByText(`Pick ${turn + 1} of ${PICKS}`)).toBeVisible();
    if (turn === 4) await page.reload();
    await plant(page);
  }
  await expect(page.getByRole('dialog', { name: /won$/ })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.goto(url);
  await expect(page.getByRole('region', { name: 'Finished games', exact: true })).toContainText('24 moves');
}

async function passThePhone(page, url) {
  await page.goto(`${url}?game=windowbox&seats=human,human&seed=1`);
  await page.getByRole('button', { name: 'I am Player 1' }).tap();
  await takeHint(page);
  await plant(page);
  await expect(page.getByRole('heading', { name: 'Pass to Player 2' })).toBeVisible();
  await expect(page.getByRole('img')).toHaveCount(0);
}

async function playOnline(host, guest, url) {
  const button = (page, name) => page.getByRole('button', { name });
  await host.goto(url);
  await host.getByRole('link', { name: 'Play online' }).tap();
  await host.getByLabel('Your name').fill('North');
  await host.getByLabel('Draw the order by lot').uncheck();
  await button(host, 'Set up the table').tap();
  await host.getByRole('group', { name: 'Put a bot in seat 3' }).getByRole('button').first().tap();
  await guest.goto(await host.getByRole('textbox', { name: 'Invite link' }).inputValue());
  await guest.getByLabel('Your name').fill('South');
  await button(guest, 'Sit down').tap();
  for (let turn = 0; turn < PICKS; turn++) {
    if (turn === 4) await guest.reload();
    for (const page of turn % 2 ? [host, guest] : [guest, host]) {
      await expect(page.getByText(`Pick ${turn + 1} of ${PICKS}`)).toBeVisible();
      await plant(page);
    }
  }
  const result = (page) => page.getByRole('dialog').getByRole('heading', { name: /won$/ });
  await expect(result(guest)).toHaveText(await result(host).innerText());
}

/** A picture of more than the 2 MiB that a service worker caches by default. Browsers ignore what follows its end. */
function addLargePicture(project) {
  const picture = readFileSync(join(root, 'apps/web/public/icon-192.png'));
  writeFileSync(join(project, 'public/board.png'), Buffer.concat([picture, Buffer.alloc(3_000_000)]));
}

function widthOfLargePicture(page) {
  return page.evaluate(async () => {
    const picture = Object.assign(new Image(), { src: 'board.png' });
    await picture.decode();
    return picture.naturalWidth;
  });
}

/** The newer Turnsmith has the same version number, as two commits have. */
function checkUpgrade(consumer, project) {
  const marker = 'node_modules/turnsmith/docs/newer.txt';
  consumer.write(marker, 'Newer');
  consumer.run(`npx --no -- turnsmith upgrade "${project}"`);
  shell(INSTALL, project);
  assert.equal(readFileSync(join(project, marker), 'utf8'), 'Newer');
}

/** Each lies inside the project `installed` and uses its packages, since their dependencies are the same. */
async function checkGalleryProjects(consumer, context, installed, browser) {
  for (const [name, people] of [
    ['draughts', 2],
    ['hearts', 4],
    ['trading', 4],
  ]) {
    const project = join(installed, name);
    consumer.run(`npx --no -- turnsmith create "${project}" --from ${name}`);
    const dependenciesOf = (folder) => {
      const { dependencies, devDependencies } = JSON.parse(
        readFileSync(join(folder, 'package.json'), 'utf8'),
      );
      return Object.keys({ ...dependencies, ...devDependencies });
    };
    assert.deepEqual(dependenciesOf(project), dependenciesOf(installed));
    shell('npm test', project);
    shell('npm run build', project);
    const server = await startWithNpm(context, project, [
      'start',
      '--ignore-scripts',
      '--',
      '--port',
      '0',
      '--database',
      ':memory:',
    ]);
    const page = await browser.newPage();
    await page.goto(server.url);
    await page.getByRole('link', { name: 'Play online' }).click();
    await page.getByLabel('Your name').fill('North');
    await page.getByRole('button', { name: 'Set up the table' }).click();
    for (let seat = 2; seat <= people; seat++)
      await page
        .getByRole('group', { name: `Put a bot in seat ${seat}` })
        .getByRole('button')
        .first()
        .click();
    const log = page.getByRole('list', { name: 'Moves' }).getByRole('listitem');
    await expect(async () => {
      for (const pressed of [/available$/, /^Confirm$/])
        await page
          .getByRole('button', { name: pressed, disabled: false })
          .last()
          .press('Enter', { timeout: 500 })
          .catch(() => {});
      // More than the bots can play without the person.
      assert.ok((await log.count()) > people);
    }).toPass();
    await page.close();
    await server.assertEndsOnSigterm();
    rmSync(project, { recursive: true });
  }
}

export async function checkCreatedProject(consumer, context) {
  const project = mkdtempSync(join(tmpdir(), 'turnsmith-created-'));
  context.after(() => rmSync(project, { recursive: true, force: true }));
  consumer.run(`npx --no -- turnsmith create "${project}"`);
  shell(INSTALL, project);
  checkUpgrade(consumer, project);
  assert.deepEqual(stricterPackages(project), []);
  const { packages } = JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8'));
  assert.match(packages['node_modules/turnsmith'].resolved, /^file:vendor\//);
  shell('npm test', project);
  addLargePicture(project);
  shell('npm run build', project);
  shell('npm run playtest -- --games 4 --iterations 20', project);
  assert.match(readFileSync(join(project, 'playtest.html'), 'utf8'), /None of 8 games failed/);

  const config = await tsImport('../../playwright.config.ts', import.meta.url);
  const browser = await chromium.launch(config.default.use.launchOptions);
  context.after(() => browser.close());
  const [page, guest] = [await browser.newPage(PHONE), await browser.newPage(PHONE)];
  const errors = [];
  for (const each of [page, guest]) {
    each.on('pageerror', (error) => errors.push(error.message));
    each.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  }

  await checkGalleryProjects(consumer, context, project, browser);

  const start = (args, env) => startWithNpm(context, project, args, env);
  const development = await start(['run', 'dev', '--', '--port', '0']);
  await passThePhone(page, development.url);
  // It would load each of the broken rules too.
  await page.goto('about:blank');
  await checkStudio(browser, project, development.url);

  const production = { PORT: '0', TURNSMITH_DATABASE: join(project, 'tables.db') };
  rmSync(join(project, 'dist'), { recursive: true });
  await (await start(['start'], production)).assertEndsOnSigterm();

  shell(`${INSTALL} --omit=dev`, project);
  assert.ok(!existsSync(join(project, 'node_modules/vite')));
  const server = await start(['start', '--', '--origin', 'https://example.org'], production);
  // A bot that fails in its thread is only logged, and the game goes on.
  server.stderr.on('data', (text) => /bot/.test(text) && errors.push(String(text)));
  await playOnline(page, guest, server.url);
  await guest.close();
  // Under the server's Content-Security-Policy, whose violations are errors in the console.
  await passThePhone(page, server.url);
  assert.equal(await widthOfLargePicture(page), 192);
  shell('npm run server -- backup backup.db --database tables.db', project);
  assert.match(
    shell('npm run server -- tables list --database backup.db', project),
    /over +24 .* North, South/,
  );
  await server.assertEndsOnSigterm();

  // From a folder of a static host, and then with no host at all.
  const host = createServer(sirv(project, { dev: true }));
  const closeHost = () => host.close().closeAllConnections();
  context.after(closeHost);
  await once(host.listen(0, '127.0.0.1'), 'listening');
  const built = `http://127.0.0.1:${host.address().port}/dist/`;
  await playAgainstBots(page, built);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  assert.deepEqual(errors, []);
  closeHost();
  await passThePhone(page, built);
  assert.equal(await widthOfLargePicture(page), 192);
}

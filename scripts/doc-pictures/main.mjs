// Makes the docs' pictures of the table kit again, from the docs' own samples. Give names to make only those.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import config from '../../playwright.config.ts';
import { readDocSamples } from '../package-check/doc-samples.mjs';
import { root } from '../package-layout.mjs';
import { SCENES } from './scenes.mjs';

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES);
const folder = join(root, 'node_modules/.cache/doc-pictures');
const { paths } = JSON.parse(readFileSync(join(root, 'tsconfig.json'), 'utf8')).compilerOptions;
/** `turnsmith` is its source, so that no build is needed first. */
const alias = Object.entries(paths).map(([name, [file]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: join(root, file),
}));

function writePage() {
  mkdirSync(folder, { recursive: true });
  for (const { name, code } of readDocSamples()) writeFileSync(join(folder, name), code);
  const imports = names.map(
    (name) => `'${name}': () => import(${JSON.stringify(resolve(folder, SCENES[name].sample))})`,
  );
  writeFileSync(
    join(folder, 'page.js'),
    `import { draw } from ${JSON.stringify(join(import.meta.dirname, 'stage.js'))};
     const samples = { ${imports.join()} };
     window.show = async (name, scene) => draw((await samples[name]()).table, scene);`,
  );
  writeFileSync(
    join(folder, 'index.html'),
    '<!doctype html><meta charset="utf-8"><script type="module" src="./page.js"></script>',
  );
}

async function takePicture(browser, url, name) {
  const {
    size: [width, height],
    presses = [],
    crop = 'html',
    ...scene
  } = SCENES[name];
  const page = await browser.newPage({ viewport: { width, height }, reducedMotion: 'reduce' });
  page.on('pageerror', (error) => console.error(`${name}: ${error.message}`));
  await page.goto(url);
  await page.evaluate(([key, given]) => window.show(key, given), [name, scene]);
  await page.locator('.tk').first().waitFor();
  for (const pressed of presses)
    await page.getByRole('button', { name: pressed }).first().dispatchEvent('click');
  await page.evaluate(() => document.fonts.ready);
  await page.locator(crop).screenshot({ path: join(root, 'docs/images', `${name}.png`) });
  await page.close();
}

let server, browser;
try {
  writePage();
  const options = { root: folder, configFile: false, logLevel: 'error', resolve: { alias } };
  await build({ ...options, build: { target: 'es2023', cssTarget: 'chrome130' }, worker: { format: 'es' } });
  server = await preview({ ...options, preview: { host: '127.0.0.1', port: 0 } });
  browser = await chromium.launch(config.use.launchOptions);
  for (const name of names) await takePicture(browser, server.resolvedUrls.local[0], name);
} finally {
  await browser?.close();
  await server?.close();
  rmSync(folder, { recursive: true, force: true });
}

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tempFile, tempFolder } from '../test-support/run-command.js';
import { serveWebApp } from './web-server.js';

async function serve(port = 0, spares = 0) {
  const folder = dirname(tempFile('<h1>Turnsmith</h1>', 'index.html'));
  mkdirSync(join(folder, 'assets'));
  writeFileSync(join(folder, 'assets/app-1a2b.js'), '');
  writeFileSync(join(folder, 'sw.js'), '');
  const served = await serveWebApp(folder, port, spares);
  onTestFinished(() => void served.server.close());
  return served;
}

test('a start link gets the page, from this machine alone', async () => {
  const { url, server } = await serve();
  expect(await (await fetch(`${url}?game=inlay&seed=1`)).text()).toBe('<h1>Turnsmith</h1>');
  expect(server.address()).toMatchObject({ address: '127.0.0.1' });
});

test('hashed files are cached for good; the page and the service worker are asked for again', async () => {
  const { url } = await serve();
  const caching = async (path: string) => (await fetch(url + path)).headers.get('cache-control');
  expect(await caching('assets/app-1a2b.js')).toContain('immutable');
  expect(await caching('')).toBe('no-cache');
  expect(await caching('sw.js')).toBe('no-cache');
});

test('a missing file is not answered with the page, and a malformed address stops nothing', async () => {
  const { url } = await serve();
  for (const path of ['assets/gone.js', '%.js', '%00.js']) expect((await fetch(url + path)).status).toBe(404);
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
  expect((await fetch(url)).status).toBe(200);
});

test('a busy port is refused, unless a later one may be taken', async () => {
  const { port } = await serve();
  await expect(serve(port)).rejects.toThrow(`Port ${port} is already in use.`);
  expect((await serve(port, 50)).port).toBeGreaterThan(port);
});

test('a missing build says what to run', async () => {
  await expect(serveWebApp(tempFolder(), 0)).rejects.toThrow('npm run build');
});

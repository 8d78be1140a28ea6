import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect as connectSocket, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { describeServer } from '@turnsmith/client';
import { ladder } from '@turnsmith/core/test-support/ladder';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createGameServer, serveApp, type ServeOptions } from './index.js';
import { tempFolder, twoAt } from './test-support/hosting.js';
import { appWith } from './test-support/server-command.js';

async function serve(options: Partial<ServeOptions> = {}) {
  const app = appWith({ '../secret.txt': 'secret', 'assets/app-1a2b.js': '', 'sw.js': '' });
  const base = { name: 'Ladder', app, games: [ladder], port: 0, database: ':memory:', log: () => {} };
  const served = await serveApp({ ...base, ...options });
  onTestFinished(() => served.close());
  return { ...served, port: Number(new URL(served.url).port) };
}

async function rawRequest(port: number, text: string) {
  const socket = connectSocket(port, '127.0.0.1');
  socket.write(`${text}\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n`);
  return (await socket.toArray().catch(() => [])).join('');
}

test('the app and its tables share a port, on this machine alone', async () => {
  const { url, lines } = await serve();
  expect(await (await fetch(`${url}?table=1`)).text()).toBe('<h1>Ladder</h1>');
  expect(await (await fetch(`${url}api/health`)).json()).toEqual({ status: 'ok' });
  expect((await twoAt(url, ladder)).north.session.info.status).toBe('playing');
  expect(lines.join('\n')).toMatch(/Ladder is at http:\/\/127\.0\.0\.1:[^]*--host 0\.0\.0\.0/);
});

test('an invite is previewed with its game’s name, whatever sticks to its end, and with nothing that a visitor wrote', async () => {
  const page =
    '<title>Rungs &amp; "Ropes"</title><meta property="og:title" content="Home"><script>1</script>';
  const { url } = await serve({ app: appWith({ 'index.html': page }) });
  const { table } = await twoAt(url, ladder);
  for (const tail of ['', ').', '&utm_source=chat', '?fbclid=1']) {
    const answer = await fetch(`${url}?table=${table}${tail}`);
    const html = await answer.text();
    expect(html.match(/"og:title" content="[^"]*"/g)).toEqual([
      '"og:title" content="Join a game of Rungs &amp; &quot;Ropes&quot;"',
    ]);
    expect(html).not.toContain('North');
    expect(answer.headers.get('content-security-policy')).toContain("'sha256-");
  }
  expect(await (await fetch(`${url}?table=${'a'.repeat(24)}`)).text()).toBe(page);
});

test('of several games, each is previewed under its own name', async () => {
  const { url } = await serve({ games: [ladder, { game: { ...ladder, id: 'tall' }, title: 'Tower' }] });
  const tables = [await twoAt(url, ladder), await twoAt(url, { ...ladder, id: 'tall' })];
  const pages = await Promise.all(
    tables.map(async ({ table }) => (await fetch(`${url}?table=${table}`)).text()),
  );
  expect(pages.map((html) => /Join a game of (\w+)/.exec(html)?.[1])).toEqual(['Ladder', 'Tower']);
});

test('hashed files are cached for good; the page and the service worker are asked for again', async () => {
  const { url } = await serve();
  const caching = async (path: string) => (await fetch(url + path)).headers.get('cache-control');
  expect(await caching('assets/app-1a2b.js')).toContain('immutable');
  expect(await caching('')).toBe('no-cache');
  expect(await caching('sw.js')).toBe('no-cache');
});

test('a missing file is not answered with the page, and no request ends the server or leaves the folder', async () => {
  const { url, port } = await serve();
  for (const path of ['assets/gone.js', '%.js', '%00.js', 'assets'])
    expect((await fetch(url + path)).status).toBe(404);
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
  const ranges = ['5-2', '-0', '99999-', 'a-b', '0-0,2-1'].map(
    (range) => `GET / HTTP/1.1\r\nRange: bytes=${range}`,
  );
  for (const text of ranges) expect(await rawRequest(port, text)).toMatch(/^HTTP\/1.1 200[^]*Ladder/);
  const odd = [
    'GET /../secret.txt',
    'GET /%2e%2e/secret.txt',
    'OPTIONS *',
    'GET //',
    'GET /api/socket/?EIO=4&transport=polling',
    'GET /api/socket/%',
  ];
  for (const line of odd) expect(await rawRequest(port, `${line} HTTP/1.1`)).not.toContain('secret');
  await rawRequest(
    port,
    'GET /api/socket/?EIO=4&transport=websocket HTTP/1.1\r\nUpgrade: websocket\r\nConnection: upgrade\r\nOrigin: ://',
  );
  expect((await fetch(url)).status).toBe(200);
});

test('a busy port is refused', async () => {
  const { port } = await serve();
  await expect(serve({ port })).rejects.toThrow(`Port ${port} is already in use.`);
});

test('a missing build says what to run', async () => {
  await expect(serve({ app: tempFolder() })).rejects.toThrow('npm run build');
});

test('a second server on the default database serves local play, and says why that is all', async () => {
  for (const name of ['XDG_DATA_HOME', 'LOCALAPPDATA']) vi.stubEnv(name, tempFolder());
  for (const name of ['TURNSMITH_DATABASE', 'PORT']) vi.stubEnv(name, '');
  onTestFinished(() => void vi.unstubAllEnvs());
  const first = await serve({ database: undefined, port: undefined });
  const second = await serve({ database: undefined, port: undefined });
  expect(second.port).toBeGreaterThan(first.port);
  expect(second.lines.join('\n')).toContain('Online play is off. Another Turnsmith server is using');
  expect((await fetch(second.url)).status).toBe(200);
  await expect(describeServer(second.url)).rejects.toMatchObject({ code: 'no-database' });
});

test('a database that was named must open, and its password is not repeated', async () => {
  const notOne = join(tempFolder(), 'notes.txt');
  writeFileSync(notOne, 'These are my notes, and no database at all. '.repeat(50));
  await expect(serve({ database: notOne })).rejects.toThrow('not a database');
  await expect(serve({ database: 'mysql://localhost/x' })).rejects.toThrow('postgres://');
  const { port } = await serve();
  const failure = serve({ database: `postgres://me:hunter2@127.0.0.1:${port}/x?password=hunter2` });
  await expect(failure).rejects.toThrow(`The database postgres://127.0.0.1:${port}/x cannot be opened`);
});

test('it can join a server of one’s own, which outlives it', async () => {
  const own = createServer((_request, response) => response.end('mine'));
  onTestFinished(() => own.close().closeAllConnections());
  await new Promise<void>((resolve) => own.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(own.address() as AddressInfo).port}`;
  await expect(describeServer(url)).rejects.toMatchObject({ code: 'no-server' });
  const host = await createGameServer({ games: [ladder], database: ':memory:', log: () => {} });
  host.attach(own);
  expect((await twoAt(url, ladder)).south.session.seat).toBe(1);
  await host.close();
  expect(await (await fetch(url)).text()).toBe('mine');
});

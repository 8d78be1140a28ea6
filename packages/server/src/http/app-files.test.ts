import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { statSync, utimesSync, writeFileSync } from 'node:fs';
import { get, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { ladder } from '@turnsmith/core/test-support/ladder';
import { expect, onTestFinished, test } from 'vitest';
import { serveApp, type ServeOptions } from '../index.js';
import { appWith } from '../test-support/server-command.js';

const SCRIPT = 'console.log("A rung.");\n'.repeat(500);
const hashOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

async function serve(files: Record<string, string | Buffer>, options: Partial<ServeOptions> = {}) {
  const app = appWith(files);
  const served = await serveApp({
    name: 'Ladder',
    app,
    games: [ladder],
    port: 0,
    database: ':memory:',
    ...options,
  });
  onTestFinished(() => served.close());
  const begin = async (path: string, headers: OutgoingHttpHeaders = {}) =>
    ((await once(get(served.url + path, { headers }), 'response')) as [IncomingMessage])[0];
  const ask = async (path: string, headers?: OutgoingHttpHeaders) => {
    const response = await begin(path, headers);
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  };
  const policy = async (path = '') => String((await ask(path)).headers['content-security-policy']).split(';');
  return { ...served, app, begin, ask, policy };
}

test.each([
  ['gzip, br', 'br', brotliDecompressSync],
  ['gzip, br;q=0', 'gzip', gunzipSync],
  ['identity', undefined, (body: Buffer) => body],
])('a client that accepts %s gets %s', async (accepted, encoding, decode) => {
  const { ask } = await serve({ 'app.js': SCRIPT });
  const { headers, body } = await ask('app.js', { 'Accept-Encoding': accepted });
  expect([headers['content-encoding'], headers.vary]).toEqual([encoding, 'Accept-Encoding']);
  expect(String(decode(body))).toBe(SCRIPT);
});

test('a picture is not compressed again', async () => {
  const { ask } = await serve({ 'card.png': Buffer.alloc(5000) });
  const { headers } = await ask('card.png', { 'Accept-Encoding': 'gzip' });
  expect([headers['content-encoding'], headers['content-length']]).toEqual([undefined, '5000']);
});

test('two servers give the same file the same ETag, whenever it was built', async () => {
  const [one, other] = [await serve({ 'app.js': SCRIPT }), await serve({ 'app.js': SCRIPT })];
  utimesSync(join(other.app, 'app.js'), 1000, 1000);
  const { etag } = (await one.ask('app.js')).headers;
  expect(await other.ask('app.js', { 'If-None-Match': etag, 'Accept-Encoding': 'br' })).toMatchObject({
    status: 304,
    headers: { etag, vary: 'Accept-Encoding' },
  });
});

test('a rebuild under a running server is served, even with the same size and time', async () => {
  const { app, ask, policy } = await serve({ 'index.html': '<script>one()</script>' });
  const page = join(app, 'index.html');
  utimesSync(page, 1000, 1000);
  const [{ etag }, { ctimeMs }] = [(await ask('')).headers, statSync(page)];
  do {
    writeFileSync(page, '<script>two()</script>');
    utimesSync(page, 1000, 1000);
  } while (statSync(page).ctimeMs === ctimeMs);
  expect(String((await ask('', { 'If-None-Match': etag })).body)).toBe('<script>two()</script>');
  expect(await policy()).toContain(`script-src 'self' ${hashOf('two()')}`);
});

test('the policy allows the app’s own files, and a page’s inline code as a browser reads it', async () => {
  const page =
    '<!-- <script>no()</script> --><SCRIPT>\r\nyes("é")</SCRIPT><style>p{}</style><script src=a.js></script>';
  const { policy } = await serve({ 'rules/index.html': page, 'worker.js': '' });
  expect(await policy('rules/')).toEqual(
    expect.arrayContaining([
      "default-src 'none'",
      `script-src 'self' ${hashOf('\nyes("é")')}`,
      "style-src 'self' 'unsafe-inline'",
      "frame-ancestors 'self'",
    ]),
  );
  expect(await policy('worker.js')).toContain("script-src 'self'");
});

test('an app can allow more', async () => {
  const allowedSources = {
    'font-src': ['https://fonts.example.org'],
    'frame-src': ['https://video.example.org'],
    'script-src': ["'unsafe-inline'"],
    'base-uri': ["'self'"],
    'img-src': undefined,
  };
  const { policy } = await serve({ 'index.html': '<script>yes()</script>' }, { allowedSources });
  expect(await policy()).toEqual(
    expect.arrayContaining([
      "font-src 'self' data: blob: https://fonts.example.org",
      'frame-src https://video.example.org',
      "script-src 'self' 'unsafe-inline'",
      "base-uri 'self'",
      "img-src 'self' data: blob:",
    ]),
  );
});

test('a closing server refuses new connections, and finishes the download that is under way', async () => {
  const size = 30_000_000;
  const served = await serve({ 'board.png': Buffer.alloc(size) });
  const download = await served.begin('board.png');
  const closed = served.close();
  await expect(served.begin('')).rejects.toMatchObject({ code: 'ECONNREFUSED' });
  expect((await buffer(download)).length).toBe(size);
  await closed;
});

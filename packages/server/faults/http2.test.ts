import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createSecureServer, type Http2SecureServer } from 'node:http2';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { ladder } from '@turnsmith/core/test-support/ladder';
import { expect, onTestFinished, test } from 'vitest';
import { createGameServer } from '../src/index.js';
import { rawClient } from '../src/test-support/hosting.js';
import { makeCertificate } from './test-support/certificate.js';

const OWN_LISTENERS: Record<string, (server: Http2SecureServer) => unknown> = {
  stream: (server) =>
    server.on('stream', (stream) => {
      // An answer that takes a moment, as most do.
      setImmediate(() => {
        stream.respond({ ':status': 200 });
        stream.end('mine');
      });
    }),
  request: (server) => server.on('request', (_request, response) => response.end('mine')),
  no: () => {},
};

test.each([
  ['stream', 'mine'],
  ['request', 'mine'],
  ['no', 'Not found'],
])('an HTTP/2 server with %s listeners keeps its routes, and gains ours', async (kind, ownAnswer) => {
  const files = makeCertificate();
  const ca = readFileSync(files.cert, 'utf8');
  const server = createSecureServer({ cert: ca, key: readFileSync(files.key), allowHTTP1: true });
  OWN_LISTENERS[kind]!(server);
  const host = await createGameServer({ games: [ladder], database: ':memory:' });
  host.attach(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const client = connect(url, { ca });
  onTestFinished(async () => {
    client.close();
    await host.close();
    server.close();
  });
  const get = (path: string) => text(client.request({ ':path': path }));

  expect(await get('/')).toBe(ownAnswer);
  expect(await get('/api/mine')).toBe(ownAnswer);
  expect(JSON.parse(await get('/api/health'))).toEqual({ status: 'ok' });
  expect(JSON.parse(await get('/api/info'))).toMatchObject({ games: [{ id: 'ladder' }], isLocalOnly: true });
  expect(await rawClient(url, { ca }).refusal).toBeNull();
});

import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { Agent } from 'node:https';
import { connect, type AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Notice } from '@turnsmith/client';
import { decrypt } from 'http_ece';

/** Leads every connection to a port on loopback, whichever service it is meant for, and without TLS. */
export function agentFor(port: number) {
  return Object.assign(new Agent(), { createConnection: () => connect(port, '127.0.0.1') });
}

/** The sender's key and claims, once its signature has been checked. */
function senderOf({ headers }: IncomingMessage) {
  const [, head, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(headers.authorization!)!;
  const point = Buffer.from(key!, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signer = { key: publicKey, dsaEncoding: 'ieee-p1363' } as const;
  if (!verify('sha256', Buffer.from(`${head}.${claims}`), signer, Buffer.from(signature!, 'base64url')))
    throw new Error('The signature is wrong.');
  return { key, ...JSON.parse(Buffer.from(claims!, 'base64url').toString()) };
}

/** A stand-in for the browsers' push services, and for the browsers behind them. */
export async function startPushService() {
  const browsers = new Map<string, ReturnType<typeof newBrowser>>();
  const requests: string[] = [];

  function newBrowser(host = 'fcm.googleapis.com') {
    const pair = createECDH('prime256v1');
    const keys = { p256dh: pair.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
    const browser = {
      address: { endpoint: `https://${host}/send/${randomBytes(12).toString('hex')}`, keys },
      notices: [] as Notice[],
      senders: [] as ReturnType<typeof senderOf>[],
      /** What the service answers for it. With `null` it never does. */
      status: 201 as number | null,
      kinds: () => browser.notices.map(({ kind }) => kind),
      read: (body: Buffer) =>
        String(decrypt(body, { version: 'aes128gcm', privateKey: pair, authSecret: keys.auth })),
    };
    browsers.set(new URL(browser.address.endpoint).pathname, browser);
    return browser;
  }

  async function receive(request: IncomingMessage, response: ServerResponse) {
    requests.push(request.url!);
    const browser = browsers.get(request.url!);
    if (!browser) return response.writeHead(404).end();
    browser.notices.push(JSON.parse(browser.read(await buffer(request))));
    browser.senders.push(senderOf(request));
    if (browser.status !== null) response.writeHead(browser.status, { Location: '/elsewhere' }).end();
  }

  const server = createServer((request, response) => void receive(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const close = () => server.close().closeAllConnections();
  return { port, requests, newBrowser, close, agent: () => agentFor(port) };
}

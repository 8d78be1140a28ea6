import { join } from 'node:path';
import { describeServer } from '@turnsmith/client';
import { expect, onTestFinished, test } from 'vitest';
import { device, startServer, tempFolder } from '../test-support/hosting.js';
import { noticesSuite } from '../test-support/notices-suite.js';
import { startPushService } from '../test-support/push-service.js';
import { inspectSqlite } from '../test-support/inspect.js';
import { contactFor } from './push-sender.js';

noticesSuite(() => join(tempFolder(), 'tables.db'), inspectSqlite);

/** No table is named, so nothing is ever sent, whatever the server makes of the address. */
async function answerTo(change: (address) => object, options = {}) {
  const service = await startPushService();
  onTestFinished(service.close);
  const { url } = await startServer({ database: ':memory:', pushAgent: service.agent(), ...options });
  const nobody = { table: 'a'.repeat(24), token: 'a'.repeat(48) };
  return device(url)
    .subscribe(change(service.newBrowser().address), [nobody])
    .then(
      () => 'taken',
      ({ code }) => code,
    );
}

test.each([
  'https://fcm.googleapis.com/fcm/send/a:b-c',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-par02p.notify.windows.com/w/?token=a%2bb',
])('%s is a push service', async (endpoint) => {
  expect(await answerTo((address) => ({ ...address, endpoint }))).toBe('taken');
});

test.each([
  'http://fcm.googleapis.com/send/a',
  'https://fcm.googleapis.com:8443/send/a',
  'https://fcm.googleapis.com.example.test/send/a',
  'https://fcm.googleapis.com@example.test/send/a',
  'https://user@fcm.googleapis.com/send/a',
  'https://fcm.googleapis.com\\@example.test/a',
  'https://example.test/fcm.googleapis.com/',
  'https://notpush.apple.com/a',
  'https://127.0.0.1/send/a',
  'no address',
])('%s is refused', async (endpoint) => {
  expect(await answerTo((address) => ({ ...address, endpoint }))).toBe('unknown-push-service');
});

test('keys that could encrypt nothing are refused', async () => {
  for (const p256dh of ['short', `B${'A'.repeat(86)}`])
    expect(await answerTo((address) => ({ ...address, keys: { ...address.keys, p256dh } }))).toBe(
      'bad-message',
    );
});

test('whoever runs the server can turn notices off', async () => {
  expect(await answerTo((address) => address, { push: false })).toBe('no-push');
  expect((await describeServer((await startServer({ push: false })).url)).pushKey).toBeNull();
});

test('a push service is given the site as the sender, if that is public', () => {
  const origins = ['https://games.example.org', 'http://127.0.0.1:4747', 'https://localhost', undefined];
  expect(origins.map((origin) => contactFor(origin).split(':')[0])).toEqual([
    'https',
    'mailto',
    'mailto',
    'mailto',
  ]);
});

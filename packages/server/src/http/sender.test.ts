import { expect, test } from 'vitest';
import { rawClient, startServer } from '../test-support/hosting.js';

test.each([
  ['198.51.100.1:5001', '198.51.100.2:5001', null],
  ['198.51.100.1:5001', '198.51.100.1:5002', 'too-many-connections'],
  ['198.51.100.1', '[::ffff:198.51.100.1]:5002', 'too-many-connections'],
  ['198.51.100.1', '::ffff:c633:6401', 'too-many-connections'],
  ['::ffff:c633:6401', '::ffff:c633:6402', null],
  ['[2001:db8:1::1]:5001', '[2001:db8:2::1]:5001', null],
  ['[2001:db8:1::1]', '[2001:db8:2::1]', null],
  ['[2001:db8::1]:5001', '2001:db8::2', 'too-many-connections'],
])('behind a proxy, after %s, the address %s meets %s', async (first, second, refusal) => {
  const { url } = await startServer({ proxies: 1, limits: { connectionsPerAddress: 1 } });
  const from = (address: string) => rawClient(url, { extraHeaders: { 'X-Forwarded-For': address } }).refusal;
  expect(await from(first)).toBeNull();
  expect(await from(second)).toBe(refusal);
});

test.each([
  ['https://games.test', 'games.test:443', null],
  ['http://games.test', 'Games.test:80', null],
  ['https://[2001:db8::1]', '[2001:db8::1]:443', null],
  ['https://games.test:8443', 'games.test:8443', null],
  ['http://games.test', 'games.test:443', 'no-upgrade'],
  ['https://games.test:8443', 'games.test:443', 'no-upgrade'],
  ['https://other.test', 'games.test:443', 'no-upgrade'],
])('a page of %s that asks for the host %s meets %s', async (Origin, Host, refusal) => {
  const { url } = await startServer({ proxies: 1 });
  expect(await rawClient(url, { extraHeaders: { Origin, Host } }).refusal).toBe(refusal);
});

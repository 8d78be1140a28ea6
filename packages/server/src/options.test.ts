import { ladder } from '@turnsmith/core/test-support/ladder';
import { expect, onTestFinished, test } from 'vitest';
import { createGameServer, serveApp, type GameServerOptions, type ServeOptions } from './index.js';
import { DEFAULT_LIMITS } from './limits.js';
import { limitsOf } from './options.js';
import { rawClient, startServer, twoAt } from './test-support/hosting.js';
import { appWith } from './test-support/server-command.js';

const LIMITS = Object.keys(DEFAULT_LIMITS);
const unset = (names: readonly string[]) => Object.fromEntries(names.map((name) => [name, undefined]));
const create = (options: object) =>
  createGameServer({ games: [ladder], database: ':memory:', ...options } as GameServerOptions);
const serve = (options: object) =>
  serveApp({ name: 'Ladder', app: appWith(), games: [ladder], port: 0, ...options } as ServeOptions);

test('a limit or an option that is undefined keeps its default', async () => {
  expect(limitsOf(unset(LIMITS))).toEqual(DEFAULT_LIMITS);
  const others = unset(['proxies', 'origins', 'botPauseMs', 'metrics', 'host', 'allowedSources']);
  const served = await serve({ ...others, database: ':memory:', log: () => {}, limits: unset(LIMITS) });
  onTestFinished(() => served.close());
  expect((await twoAt(served.url, ladder)).north.session.info.status).toBe('playing');
});

test.each(LIMITS)('%s is refused by name unless it is a number in its range', async (name) => {
  for (const value of [Number.NaN, -1, -Infinity, '5', null, true])
    await expect(create({ limits: { [name]: value } })).rejects.toMatchObject({
      code: 'bad-option',
      message: expect.stringContaining(`The option limits.${name} must be a`),
    });
});

test('every limit but a time can be switched off with Infinity', async () => {
  const endless = LIMITS.filter((name) => !name.endsWith('Ms')).map((name) => [name, Infinity]);
  const { url } = await startServer({ limits: Object.fromEntries(endless) });
  const { north } = await twoAt(url, ladder);
  await north.move({ type: 'climb', rungs: 1 });
  expect(north.session.view().heights).toEqual([1, 0]);
});

test.each([
  [{ limits: { callsPerSec: 5 } }, 'There is no option limits.callsPerSec. The limits are connectionsPer'],
  [
    { limits: { botTimeMs: Infinity } },
    'limits.botTimeMs must be a number from 1 to 2000000000, not Infinity.',
  ],
  [{ limits: { retentionDays: 0 } }, 'limits.retentionDays must be a number above 0'],
  [{ limits: 5 }, 'limits must be an object, not 5.'],
  [{ proxies: '1' }, "proxies must be a whole number from 0 to 10, not '1'."],
  [{ origins: 'https://example.org' }, 'origins must be an array'],
  [{ origins: ['example.org:80'] }, 'origins.0 must be an origin such as'],
  [{ origins: ['https://*.example.org'] }, 'origins.0 must be an origin such as'],
  [{ botPauseMs: Number.NaN }, 'botPauseMs must be a number from 0'],
  [{ log: console }, 'log must be a function'],
  [{ metrics: {} }, 'needs the option metrics.port.'],
  [{ games: undefined }, 'needs the option games.'],
  [{ games: [] }, 'games must be an array of at least one game'],
  [{ games: ['ladder'] }, "games.0 must be a game, not 'ladder'."],
  [{ games: [{ game: ladder, bots: { module: 5, names: ['a'] } }] }, 'games.0.bots.module must be a URL'],
  [{ database: new URL('postgres://me:hunter2@127.0.0.1/x') }, 'or a postgres:// URL.'],
])('%o is refused, and not taken for a database that fails', async (options, message) => {
  await expect(create(options)).rejects.toThrow(message);
  await expect(serve(options)).rejects.toThrow(message);
});

test.each([
  [{ host: '' }, 'host must be an address'],
  [{ port: Number.NaN }, 'port must be a whole number from 0 to 65535, not NaN.'],
  [{ name: undefined }, 'serveApp needs the option name.'],
  [{ app: 5 }, 'app must be a folder’s path or URL'],
  [{ allowedSources: { imgSrc: [] } }, 'allowedSources.imgSrc must be a directive'],
  [{ allowedSources: { 'img-src': ['a; b'] } }, 'allowedSources.img-src.0 must be one source'],
  [{ allowedSources: { 'img-src': ['self'] } }, 'The option allowedSources is wrong.'],
])('serveApp refuses %o', async (options, message) => {
  await expect(serve({ database: ':memory:', ...options })).rejects.toThrow(message);
});

test('listen refuses an empty host, which would stand for every address', async () => {
  const host = await create({});
  onTestFinished(() => host.close());
  await expect(host.listen({ port: 0, host: '' })).rejects.toThrow('host must be an address');
});

test('an origin may be written as an address bar shows it', async () => {
  const { url } = await startServer({ origins: ['https://Example.org:443/', 'capacitor://localhost'] });
  for (const Origin of ['https://example.org', 'capacitor://localhost'])
    expect(await rawClient(url, { extraHeaders: { Origin } }).refusal).toBeNull();
});

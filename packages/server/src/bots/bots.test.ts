import { climb, ladder } from '@turnsmith/core/test-support/ladder';
import { expect, test } from 'vitest';
import { device, sit, startServer } from '../test-support/hosting.js';

const module = new URL('../test-support/ladder-bots.ts', import.meta.url);
const botWorker = new URL('../test-support/bot-worker.mjs', import.meta.url);
const games = [
  { game: ladder, bots: { module, names: ['brisk', 'cheating', 'throwing', 'exiting', 'spinning'] } },
];

async function against(bot: string, botTimeMs = 30_000) {
  const { url, logged } = await startServer({ games, botWorker, limits: { botTimeMs } });
  const seats = [{ name: 'Bot', bot }, { name: 'North' }];
  const { session, run } = await sit(
    url,
    ladder,
    await device(url).createTable({ game: 'ladder', setup: { top: 2 }, seats }),
  );
  await run;
  return { moves: (await session.fetchRecord()).moves, log: logged.join('\n') };
}

test('a bot’s move is played', async () => {
  expect((await against('brisk')).moves).toEqual([climb(2)]);
});

test.each([
  ['cheating', 'Its move was refused', undefined],
  ['throwing', 'JSON', undefined],
  ['exiting', 'It exited with code 1', undefined],
  ['spinning', 'no move within 0.1 s', 100],
])('a legal move is played for a %s bot, and the log says why', async (bot, cause, botTimeMs) => {
  const { moves, log } = await against(bot, botTimeMs);
  expect(moves).toEqual([climb(1), climb(1)]);
  expect(log).toContain(cause);
});

test('an unknown bot is refused with the known ones', async () => {
  await expect(against('clever')).rejects.toThrow('There are: brisk, cheating');
});

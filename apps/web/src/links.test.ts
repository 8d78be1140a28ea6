import { expect, test } from 'vitest';
import { catalog, readStartLink } from './test-support/shell.js';

async function read(query: string) {
  const link = new URLSearchParams(query);
  return readStartLink(await catalog.load(link.get('game')!), link);
}

test('a link gives the seats, the seed and the options', async () => {
  expect(await read('game=inlay&seats=human,Easy,easy,hard&seed=7&piecesPerShape=6&utm_source=mail')).toEqual(
    {
      setup: { players: 4, seed: 7, piecesPerShape: 6, level: 'normal', relay: false },
      seats: [
        { name: 'You' },
        { name: 'Easy bot 1', bot: 'easy' },
        { name: 'Easy bot 2', bot: 'easy' },
        { name: 'Hard bot', bot: 'hard' },
      ],
    },
  );
});

test('a level alone means the solo game', async () => {
  expect((await read('game=inlay&level=Hard')).setup).toMatchObject({ players: 1, level: 'hard' });
});

test('six seats switch Relay on', async () => {
  const { setup } = await read('game=inlay&seats=human,easy,easy,easy,easy,easy');
  expect(setup).toMatchObject({ players: 6, relay: true });
});

test('Relay alone means five seats', async () => {
  expect((await read('game=inlay&relay=true')).setup).toMatchObject({ players: 5, relay: true });
});

test.each([
  ['game=constructor', 'There is no game “constructor”'],
  ['game=inlay&seats=human,genius', 'Seat 2 is “genius”'],
  ['game=inlay&seats=human,,easy', 'Seat 2 is empty'],
  ['game=inlay&seats=easy,easy,easy,easy,easy,easy&relay=false', '“relay” cannot be off'],
  ['game=inlay&seats=easy,easy,easy,easy,easy,easy,easy', 'has 7 seats'],
  ['game=inlay&seats=human,easy&relay=true', 'for a game of 5 or 6 seats'],
  ['game=inlay&seed=1.5', '“seed” must be a whole number'],
  ['game=inlay&seed=', '“seed” must be a whole number'],
  ['game=inlay&seed=1&seed=2', 'gives “seed” twice'],
  ['game=inlay&sead=1', 'unknown option, “sead”'],
  ['game=inlay&piecesPerShape=3', 'from 4 to'],
  ['game=inlay&level=brutal', 'normal, hard or unbeatable'],
  ['game=inlay&seats=human,easy&level=hard', 'for the solo game'],
  ['game=delve&seats=human,easy', 'unknown option, “seats”'],
])('%s is refused with its cause', async (query, cause) => {
  await expect(read(query)).rejects.toThrow(cause);
});

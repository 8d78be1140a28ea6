import { defineGame, OK, type Game } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { rawClient, startServer, twoAt, until } from './test-support/hosting.js';

/** A first game, with no optional member. Each seat draws three cards in its turn. */
const drawing = defineGame({
  setup: () => ({ drawn: [] as string[] }),
  request: ({ drawn: { length } }) => {
    const turn = Math.floor(length / 3);
    return turn < 2 ? { kind: 'action', seat: turn, turn } : null;
  },
  view: ({ drawn }, seat) => ({ hand: drawn.slice(seat * 3, seat * 3 + 3) }),
  verify: () => OK,
  apply({ drawn }, _move: 'draw') {
    const card = `secret-${drawn.length}`;
    return { state: { drawn: [...drawn, card] }, events: [{ card }] };
  },
});

async function afterADraw(game: Game) {
  const { url } = await startServer({ games: [game] });
  const { north, south } = await twoAt(url, game, { game: 'game' });
  const [rival, own] = [rawClient(url), rawClient(url)];
  await rival.watch('game', south.ticket);
  await north.move('draw');
  await own.watch('game', north.ticket);
  await until(() => south.session.state.moveCount === 1);
  await rival.watch('game', south.ticket, 1);
  const undo = await own.call('undo', { window: 0, id: 'a', mark: 2 });
  return { north, rivalWasSent: rival.wire.join(), undo };
}

test('a game that says nothing shows no event, and lets no move be undone', async () => {
  const { north, rivalWasSent, undo } = await afterADraw(drawing);
  expect([north.session.view(), north.session.log()]).toMatchObject([
    { hand: ['secret-0'] },
    [{ seat: 0, events: [] }],
  ]);
  expect(rivalWasSent).not.toContain('secret');
  expect(undo).toEqual(north.session.state.undo);
  expect(undo).toMatchObject({ code: 'revealed', message: expect.stringContaining('does not allow') });
});

test.each<[string, Game]>([
  ['perfect information', { ...drawing, perfectInformation: true }],
  [
    'its events public and its moves safe',
    {
      ...drawing,
      filterEvent: (event) => event,
      apply: (state, move) => ({ ...(drawing as Game).apply(state, move), revealed: false }),
    },
  ],
])('a game that declares %s has both', async (_name, game) => {
  const { rivalWasSent, undo } = await afterADraw(game);
  expect([rivalWasSent.includes('secret-0'), undo.code]).toEqual([true, undefined]);
});

test('a roll stays final in a game of perfect information', async () => {
  const apply: Game['apply'] = (state, move) => ({ ...(drawing as Game).apply(state, move), revealed: true });
  const { undo } = await afterADraw({ ...drawing, perfectInformation: true, apply });
  expect(undo.message).toContain('revealed something');
});

// @vitest-environment jsdom
import { OK, propose, refuse, type ActionConstructor } from '@turnsmith/core';
import { createHooks } from '@turnsmith/react';
import { expect, test } from 'vitest';
import { createHarness, scriptedPlayer, stateAt, waitingPlayer } from './index.js';
import { renderZone } from './react/index.js';
import { auction, type AuctionView } from './test-support/auction.js';

const bid: ActionConstructor<{ game: typeof auction; draft: number; modification: number }> = {
  label: 'Bid',
  start: () => 0,
  modify: (_draft, amount) => amount,
  getAction: (amount) => propose({ bid: amount }),
};
const start = { game: auction, constructors: { bid }, setup: {} };
const { useView } = createHooks<typeof start.constructors>();

test('a position names who made each move', () => {
  const position = { setup: {}, moves: [{ bid: 3 }, { bid: 1 }], movers: [2, 0] };
  expect(stateAt(auction, position).bids).toEqual([1, null, 3]);
  expect(createHarness({ ...start, ...position }).view().seat).toBe(1);
  expect(() => stateAt(auction, { ...position, movers: [2, 2] })).toThrow(/Move 2.*not-asked/);
  expect(() => stateAt(auction, { ...position, movers: [2] })).toThrow('2 moves, but 1 movers');
});

test('the person answers for their seats one after another', async () => {
  const table = createHarness({ ...start, players: { 1: scriptedPlayer([{ bid: 1 }]) } });
  for (const amount of [2, 3]) {
    table.modify('bid', amount);
    await table.confirm();
  }
  await table.settled();
  expect(table.view(0).winner).toBe(2);
});

test('a test decides when a waiting seat moves, and the draft survives it', async () => {
  const table = createHarness({ ...start, players: [waitingPlayer, null, waitingPlayer] });
  table.modify('bid', 2);
  await table.play(2, { bid: 1 });
  await table.confirm();
  expect(table.session.state.requests.map(({ seat }) => seat)).toEqual([0]);
  await expect(table.play(2, { bid: 3 })).rejects.toThrow(/Seat 2 cannot play.*not-asked/);
  await table.play(0, { bid: 1 });
  expect(table.state().request).toMatchObject({ kind: 'reward', seat: 1 });
  expect(table.session.record.movers).toEqual([2, 1, 0]);
});

test('a script that loses a race fails with the reason, and skips no move', async () => {
  const verify = (view: AuctionView, move: unknown) =>
    view.thoughts > 0 && 'think' in Object(move) ? refuse('taken', 'Only one may think.') : OK;
  const script = () => scriptedPlayer([{ think: true }, { bid: 1 }]);
  const table = createHarness({
    ...start,
    game: { ...auction, verify },
    players: [script(), script(), waitingPlayer],
  });
  await expect(table.settled()).rejects.toThrow(/seat 1 cannot play \{"think":true\}: Only one may think/);
});

test('another seat’s move redraws the zone', async () => {
  const Zone = () => <output>{useView(({ thoughts }) => thoughts)}</output>;
  const table = renderZone(<Zone />, { ...start, players: { 1: waitingPlayer } });
  await table.play(1, { think: true });
  expect(table.getByRole('status').textContent).toBe('1');
});

import { InputError } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { inlay, type InlaySetup } from '../index.js';
import { card, cards, pieces, viewOf } from '../test-support/tables.js';

test.each([
  [2, 12],
  [3, 14],
  [4, 16],
  [5, 20],
])('%i players use %i black cards and all the white ones', (players, black) => {
  const view = viewOf(inlay.setup({ players, seed: 1 }));
  expect(view.deckSizes).toEqual({ white: 28, black: black - 4 });
  expect(view.reserve).toMatchObject({ O1: 15 - players, I2: 15 - players, T: 15 });
  expect(view.players.map(({ supply }) => supply)).toEqual(Array(players).fill(pieces({ O1: 1, I2: 1 })));
  expect(view).toMatchObject({ activeSeat: 0, actionsLeft: 3, round: 1, phase: 'normal', solo: null });
});

test('the seed decides the deal', () => {
  expect(inlay.setup({ players: 2, seed: 1 })).toEqual(inlay.setup({ players: 2, seed: 1 }));
  expect(inlay.setup({ players: 2, seed: 1 })).not.toEqual(inlay.setup({ players: 2, seed: 2 }));
});

test('without shuffling, every card is used in the order given', () => {
  const deck = [...cards('B', 30), ...cards('W', 5)];
  const view = viewOf(inlay.setup({ players: 2, shuffle: false, deck }));
  expect(view.rows).toEqual({ white: cards('W', 4), black: cards('B', 4) });
  expect(view.deckSizes).toEqual({ white: 1, black: 26 });
});

test('changing the deck afterwards does not change the game', () => {
  const deck = [...cards('W', 4), ...cards('B', 5)];
  const state = inlay.setup({ players: 2, shuffle: false, deck });
  (deck[0]!.rows as string[])[0] = '.....';
  expect(viewOf(state).rows.white[0]).toEqual(card('W1'));
});

test.each<InlaySetup>([
  { players: 3, seed: 9, piecesPerShape: 6 },
  { players: 1, seed: 9, level: 'hard' },
])('the resolved form of %o gives the same game without a seed', (setup) => {
  const resolved = inlay.resolveSetup(setup);
  expect(resolved.shuffle).toBe(false);
  expect(resolved).not.toHaveProperty('seed');
  expect(inlay.parseSetup(JSON.parse(JSON.stringify(resolved)))).toEqual(resolved);
  expect(inlay.setup(resolved)).toEqual(inlay.setup(setup));
});

test.each([
  [null, /must be like/],
  [{}, /"players" must be a whole number from 1 to 5, not nothing/],
  [{ players: 6 }, /"players".*not 6/],
  [{ players: '2' }, /"players".*not "2"/],
  [{ players: 2, seed: 0.5 }, /"seed"/],
  [{ players: 2, piecesPerShape: 3 }, /"piecesPerShape".*from 4/],
  [{ players: 5, piecesPerShape: 4 }, /"piecesPerShape".*from 5/],
  [{ players: 2, shuffle: 'no' }, /"shuffle"/],
  [{ players: 1, level: 'easy' }, /"level"/],
  [{ players: 2, deck: 'W1' }, /"deck"/],
  [{ players: 2, deck: [card('W1'), card('W1')] }, /Card 2 of the deck: the id W1 is repeated/],
  [{ players: 3, deck: [...cards('W', 9), ...cards('B', 13)] }, /Too few cards for 3 players.*13 black.*14/],
  [{ players: 2, deck: [...cards('W', 3), ...cards('B', 12)] }, /3 white.*4/],
  [{ players: 1, deck: [...cards('W', 14), ...cards('B', 10)] }, /solo game.*14 white.*15/],
  [{ players: 2, shuffle: false, deck: [...cards('W', 4), ...cards('B', 4)] }, /4 black.*5/],
  [{ players: 1, shuffle: false, deck: cards('W', 9) }, /9 in all.*10/],
  [{ players: 2, deck: cards('B', 2001) }, /at most 2,000 cards/],
])('bad options are refused with their cause (%#)', (options, message) => {
  for (const use of [() => inlay.setup(options as InlaySetup), () => inlay.parseSetup(options)]) {
    expect(use).toThrow(InputError);
    expect(use).toThrow(message);
  }
});

test('a misspelt option in a file is refused', () => {
  expect(() => inlay.parseSetup({ players: 2, sead: 1 })).toThrow(/no option "sead"/);
});

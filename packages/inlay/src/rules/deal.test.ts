import { createRandom, ONLOOKER } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { CARDS_FOR_SIX } from '../decks/built-in-deck.js';
import { BUILT_IN_DECK, inlay, type InlaySetup } from '../index.js';
import { cards, PASS } from '../test-support/tables.js';

const KEY = '0123456789abcdef0123456789abcdef';

test('only the key decides a server’s deal', () => {
  const dealt = inlay.deal!({ players: 2 }, KEY);
  expect(inlay.deal!({ players: 2, seed: 7, shuffle: false, deck: BUILT_IN_DECK.toReversed() }, KEY)).toEqual(
    dealt,
  );
  expect(inlay.deal!({ players: 2 }, `${KEY}0`)).not.toEqual(dealt);
});

test.each<[InlaySetup, number]>([
  [{ players: 1, level: 'hard' }, 10],
  [{ players: 3, piecesPerShape: 6, shuffle: false, deck: [...cards('W', 9), ...cards('B', 30)] }, 14],
  [{ players: 6, relay: true }, 24],
])(
  'a deal keeps the options, has its seats’ black cards, and is what a record holds (%#)',
  (setup, black) => {
    const dealt = inlay.deal!(setup, KEY);
    expect({ ...dealt, deck: setup.deck }).toMatchObject(setup);
    expect(dealt.deck!.filter(({ color }) => color === 'black')).toHaveLength(black);
    expect(setup.deck ?? [...BUILT_IN_DECK, ...CARDS_FOR_SIX]).toEqual(
      expect.arrayContaining([...dealt.deck!]),
    );
    expect(inlay.resolveSetup(inlay.parseSetup(structuredClone(dealt)))).toEqual(dealt);
  },
);

test('an onlooker sees the table, cannot move, and does not learn a recycled row’s order', () => {
  const state = inlay.setup({ players: 2 });
  const view = inlay.publicView!(state);
  expect(view).toEqual({ ...inlay.view(state, 0), seat: ONLOOKER });
  expect(inlay.verify(view, PASS).ok).toBe(false);
  const order = view.rows.white.map((puzzle) => puzzle!.id);
  const [event] = inlay.apply(state, { type: 'recycle', row: 'white', order }).events;
  expect(inlay.filterEvent(event!, ONLOOKER)).toMatchObject({ type: 'recycle', order: null });
});

test.each<InlaySetup>([{ players: 1 }, { players: 2 }, { players: 5, relay: true }])(
  'each move says whether it revealed anything, so that a server lets the others be undone (%#)',
  (setup) => {
    const random = createRandom(1);
    const said = new Set<unknown>();
    let state = inlay.setup(setup);
    for (let moves = 0, request; moves < 200 && (request = inlay.request(state)); moves++) {
      const played = inlay.apply(
        state,
        inlay.sampleMove(inlay.view(state, request.seat), random),
        request.seat,
      );
      said.add(played.revealed);
      state = played.state;
    }
    expect(said).toEqual(new Set([true, false]));
  },
);

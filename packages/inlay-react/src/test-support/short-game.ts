import { BUILT_IN_DECK, draftMove, inlay, inlayActionConstructors, type InlayMove } from '@turnsmith/inlay';
import { act } from '@testing-library/react';
import { renderZone } from '@turnsmith/testing/react';
import type { ReactNode } from 'react';

/** Its first card is W12: one point and a single, for a domino on cells 12 and 13. */
export const DECK = BUILT_IN_DECK.slice(11);

export const PASS: InlayMove = { type: 'pass' };
export const SCORE_A_POINT: InlayMove[] = [
  { type: 'takePuzzle', puzzle: 'W12' },
  { type: 'place', puzzle: 'W12', piece: 'I2', cells: [12, 13] },
  { type: 'chooseReward', piece: 'O1' },
];

/** Renders a component beside a game whose every seat is played by the test. */
export function renderGame(component: ReactNode, names = ['You', 'Player 2']) {
  const table = renderZone(component, {
    game: inlay,
    constructors: inlayActionConstructors,
    setup: { players: names.length, deck: DECK, shuffle: false },
    seats: names.map((name) => ({ name })),
    seat: 0,
  });
  const play = async (...moves: InlayMove[]) => {
    for (const move of moves) {
      act(() => draftMove(table.manager, move));
      await table.confirm();
    }
  };
  const passToTheEnd = async () => {
    while (table.view().phase !== 'finished')
      await play(table.view().phase === 'finishingTouches' ? { type: 'endFinishingTouches' } : PASS);
  };
  return { ...table, play, passToTheEnd };
}

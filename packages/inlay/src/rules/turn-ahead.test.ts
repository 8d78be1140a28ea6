import { ONLOOKER } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { activeSeats, inlay, markerOf, type InlaySetup, type InlayView } from '../index.js';
import { END_TOUCHES, passes, play, playOut, start } from '../test-support/tables.js';

const turnOf = (view: InlayView) => {
  const { phase, round, turn, activeSeat, actionsLeft, masterUsed, blackTaken, reward } = view;
  return {
    phase,
    round,
    turn,
    activeSeat,
    actionsLeft,
    masterUsed,
    blackTaken,
    reward,
    side: markerOf(view, view.seat),
  };
};

test.each<InlaySetup>([
  { players: 2, seed: 1 },
  { players: 4, seed: 2 },
  { players: 5, seed: 3, relay: true },
  { players: 6, seed: 4, relay: true },
])('it foretells each seat’s next turn, unless the end is triggered meanwhile: %o', (setup) => {
  const states = playOut(setup).map(({ before }) => before);
  const phases = new Set<string | undefined>();
  for (let seat = 0; seat < setup.players; seat++) {
    let next: InlayView | undefined;
    for (const state of states.toReversed()) {
      const view = inlay.view(state, seat);
      if (activeSeats(view).includes(seat)) {
        next = view;
        continue;
      }
      if (view.phase === 'normal' && next?.phase !== 'normal') continue;
      const ahead = inlay.turnAhead!(view);
      expect(ahead && turnOf(ahead.view)).toEqual(next ? turnOf(next) : null);
      expect(ahead?.mode).toBe(next?.phase === 'finishingTouches' ? 'finishingTouches' : undefined);
      expect(ahead?.view.players ?? view.players).toBe(view.players);
      phases.add(ahead?.view.phase);
    }
  }
  expect([...phases]).toEqual(
    expect.arrayContaining(['normal', 'finalRound', 'finishingTouches', undefined]),
  );
});

test('an onlooker has no turn ahead, and no one has after the end', () => {
  const over = play(start(), ...passes(12), END_TOUCHES, END_TOUCHES);
  expect(inlay.turnAhead!(inlay.view(start(), ONLOOKER))).toBeNull();
  expect(inlay.turnAhead!(inlay.view(over, 1))).toBeNull();
});

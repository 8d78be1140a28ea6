import { createRandom } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { BUILT_IN_DECK, describeInlayEvent, inlay, type InlayEvent } from '../index.js';

const NAMES = ['You', 'Player 2', 'Player 3'];
const worth = (points: number) => BUILT_IN_DECK.find((puzzle) => puzzle.points === points)!;

test.each<[InlayEvent, string | null]>([
  [{ type: 'turn', seat: 0, turn: 3, round: 2 }, 'Your turn.'],
  [{ type: 'turn', seat: 1, turn: 4, round: 2 }, 'Player 2’s turn.'],
  [{ type: 'pass', seat: 0 }, 'You pass.'],
  [{ type: 'pass', seat: 1 }, 'Player 2 passes.'],
  [{ type: 'endFinishingTouches', seat: 1 }, 'Player 2 finishes.'],
  [{ type: 'takePiece', seat: 4, piece: 'O1' }, 'Player 5 takes a single.'],
  [{ type: 'exchangePiece', seat: 0, give: 'L2', take: 'L3' }, 'You exchange a corner for an L.'],
  [{ type: 'takePuzzle', seat: 0, puzzle: worth(0), from: 'row', slot: 0 }, 'You take a white puzzle.'],
  [
    { type: 'takePuzzle', seat: 1, puzzle: worth(3), from: 'deck', slot: null },
    'Player 2 draws a black puzzle worth 3 points.',
  ],
  [
    { type: 'complete', seat: 0, puzzle: worth(1), placed: [], score: 1 },
    'You complete a white puzzle worth 1 point.',
  ],
  [
    { type: 'place', seat: 0, puzzle: 'W1', piece: 'O1', cells: [11], by: 'touch' },
    'You place a single, which costs 1 point.',
  ],
  [{ type: 'gameEnd', scores: [9, 4], winners: [0] }, 'You win with 9 points.'],
  [
    { type: 'gameEnd', scores: [1, 1, 1], winners: [0, 1, 2] },
    'You, Player 2 and Player 3 share the win with 1 point.',
  ],
  [{ type: 'gameEnd', scores: [2], winners: [] }, 'The opponent wins.'],
  [
    { type: 'opponentTake', puzzle: worth(2), slot: 5, score: 2, locks: [0, 0, 3] },
    'The opponent takes a white puzzle worth 2 points from the right column.',
  ],
  [{ type: 'refill', puzzle: worth(1), to: 'row', slot: 0 }, null],
])('%j reads: %s', (event, sentence) => {
  expect(describeInlayEvent(event, NAMES)).toBe(sentence);
});

test.each([1, 3])('every move of a game for %i gets a whole sentence', (players) => {
  const random = createRandom(players);
  let state = inlay.setup({ players, seed: 1 });
  for (let request = inlay.request(state); request; request = inlay.request(state)) {
    const played = inlay.apply(state, inlay.sampleMove(inlay.view(state, request.seat), random));
    const text = played.events.flatMap((event) => describeInlayEvent(event, NAMES) ?? []).join(' ');
    expect(text).toMatch(/^[A-Z].*\.$/);
    expect(text).not.toMatch(/undefined|null/);
    state = played.state;
  }
});

test.each(['endTriggered', 'finalRound'] as const)(
  '%s names the limit on black puzzles, except in the solo game',
  (phase) => {
    expect(describeInlayEvent({ type: 'phase', phase }, NAMES)).toContain('only one black puzzle a turn');
    expect(describeInlayEvent({ type: 'phase', phase }, ['You'])).not.toContain('black');
  },
);

import { expect, test } from 'vitest';
import type { JudgedTurn } from './judge.js';
import type { InlayBetterTurn, InlayForecast } from './results.js';
import { swingBetween } from './swings.js';

const BETTER: InlayBetterTurn = {
  moveCount: 0,
  moves: [],
  reasons: [],
  why: '',
  actions: { better: [], played: [] },
};

function forecast(moveCount: number, lead: number): InlayForecast {
  return { moveCount, round: 1, scores: [lead, 0], opponentScore: null, leads: [lead, -lead] };
}

/** A mistake if `worth` is below 0, and a strong turn if it is above. */
function turn(seat: number, worth: number, revealed: boolean): JudgedTurn {
  const verdict = {
    loss: Math.max(0, -worth),
    better: worth < 0 ? BETTER : null,
    strong: worth > 0 ? { gain: worth } : null,
  };
  return {
    review: { seat, round: 1, moveCount: 3 * seat, moveIndexes: [], noise: 1, ...verdict },
    best: [],
    revealed,
  };
}

test.each([
  { change: -5, own: -4, answer: 0, revealed: true, cause: 'mistake', seat: 0 },
  { change: -5, own: -1.5, answer: 0, revealed: true, cause: 'luck', seat: 0 },
  { change: 1, own: -2, answer: 0, revealed: true, cause: 'luck', seat: 0 },
  { change: 4, own: 3, answer: 0, revealed: true, cause: 'strong-turn', seat: 0 },
  { change: -4, own: 0, answer: 3, revealed: true, cause: 'strong-turn', seat: 1 },
  { change: -4, own: 0, answer: 0, revealed: false, cause: 'unclear', seat: 0 },
  { change: -2, own: -2, answer: 0, revealed: true, cause: undefined, seat: undefined },
])('a change of $change in a turn worth $own, answered by one worth $answer, is $cause', (given) => {
  const judged = [turn(0, given.own, given.revealed), turn(1, given.answer, false)];
  const swing = swingBetween(forecast(0, 0), forecast(3, given.change), judged);
  expect([swing?.cause, swing?.seat]).toEqual([given.cause, given.seat]);
});

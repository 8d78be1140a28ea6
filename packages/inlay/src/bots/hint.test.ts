import { expect, test } from 'vitest';
import { card, playOut, start, viewOf, withPlayer, withTable } from '../test-support/tables.js';
import { chooseInlayMove, inlayHint } from './index.js';

test("a hint is the hard bot's move, with what it achieves", () => {
  const view = viewOf(
    withPlayer(withTable(start(), { actionsLeft: 1, phase: 'finalRound' }), {
      holding: [card('Wa', 2, 2), card('Wb', 1, 1)],
    }),
  );
  expect(inlayHint(view)).toMatchObject({
    move: chooseInlayMove(view, { level: 'hard' }),
    text: 'Use Master to place 2 pieces in one action and complete 2 puzzles, for 3 points and new pieces.',
  });
});

test('a whole game can be played on hints, each in a sentence or two', () => {
  playOut({ players: 2, seed: 2 }, (view) => {
    const { move, text } = inlayHint(view);
    expect(text).toMatch(/^[A-Z](?!.*(undefined|NaN)).{10,120}\.$/);
    return move;
  });
});

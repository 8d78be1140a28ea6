import { act, render, screen } from '@testing-library/react';
import { GameSessionManager, HumanPlayer, HumanPlayerActionCreationManager, ONLOOKER } from '@turnsmith/core';
import { draftMove, inlay, inlayActionConstructors, type Inlay, type InlayMove } from '@turnsmith/inlay';
import { expect, test } from 'vitest';
import { click, prompt } from '../test-support/render-table.js';
import { passes, SETUP, take } from '../test-support/workbench.js';
import { InlayTable } from './inlay-table.js';

function startGame() {
  const manager = new HumanPlayerActionCreationManager(inlayActionConstructors);
  const players = [new HumanPlayer<Inlay>(), new HumanPlayer<Inlay>()];
  const session = new GameSessionManager({ game: inlay, setup: SETUP, players, actionManager: manager });
  void session.run();
  const play = async (...moves: InlayMove[]) => {
    for (const move of moves)
      await act(async () => {
        draftMove(manager, move);
        manager.confirm();
      });
  };
  return { session, manager, play };
}

test('an onlooker follows the mat of whoever plays, has no controls, and sees the scores', async () => {
  const { session, manager, play } = startGame();
  render(<InlayTable session={session.feedFor(ONLOOKER)} manager={manager} animationSpeed="off" />);
  await click(/^White puzzle W2,/);
  expect([manager.state.actionType, screen.queryByRole('button', { name: 'Confirm' })]).toEqual([null, null]);

  await play(take('W1'));
  expect(screen.getByRole('region', { name: 'Player 1’s puzzles' }).contains(screen.getByRole('grid'))).toBe(
    true,
  );
  await play(...passes(2));
  expect(screen.getByRole('region', { name: 'Player 2’s pieces' })).toBeDefined();
  expect(screen.queryByRole('region', { name: /^Your/ })).toBeNull();

  while (!session.state.outcome)
    await play({ type: session.view(0).phase === 'finishingTouches' ? 'endFinishingTouches' : 'pass' });
  expect(screen.getByRole('table', { name: 'Final scores' })).toBeDefined();
});

test('a seat’s feed is enough to play and undo, and the table can reword a refusal', async () => {
  const { session, manager } = startGame();
  render(<InlayTable session={session.feedFor(0)} manager={manager} reword={({ code }) => `[${code}]`} />);
  await click(/^Square, \d+ in reserve/);
  expect(prompt()!.trim()).toBe('[no-give]');
  await click(/^Single, \d+ in reserve/);
  await click('Confirm');
  expect(session.state.moveCount).toBe(1);
  await click('Undo');
  expect(session.state.moveCount).toBe(0);
});

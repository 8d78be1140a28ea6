import { act, render, within } from '@testing-library/react';
import { GameSessionManager, HumanPlayerActionCreationManager } from '@turnsmith/core';
import { inlay, inlayActionConstructors } from '@turnsmith/inlay';
import { TurnsmithProvider } from '@turnsmith/react';
import { expect, test } from 'vitest';
import { DECK, PASS, renderGame, SCORE_A_POINT } from '../test-support/short-game.js';
import { MoveLog } from './move-log.js';

const linesOf = (turn: Element) =>
  within(turn as HTMLElement)
    .getAllByRole('listitem')
    .map((line) => line.textContent);

test('moves are grouped by round and by turn', async () => {
  const table = renderGame(<MoveLog />);
  await table.play(...SCORE_A_POINT, PASS, PASS, PASS, PASS, { type: 'takePiece', piece: 'O1' });

  const [mine, theirs] = table.getByRole('list', { name: 'Round 1' }).children;
  expect(linesOf(mine!)).toEqual([
    'take a white puzzle worth 1 point',
    'place a domino',
    'complete a white puzzle +1',
    'earn a single',
    'pass',
  ]);
  expect(theirs!.textContent).toMatch(/^Player 2/);
  expect(linesOf(theirs!)).toEqual(['passes 3 actions']);
  expect(table.getByRole('list', { name: 'Round 2' }).textContent).toContain('take a single');
});

test('an undone move leaves the log', async () => {
  const table = renderGame(<MoveLog />);
  await table.play(...SCORE_A_POINT);
  act(() => void table.session.undo());
  expect(table.getByRole('log').textContent).toContain('take a white puzzle');
  expect(table.getByRole('log').textContent).not.toMatch(/place|earn/);
});

test('a resumed game has its whole log, down to the result', async () => {
  const table = renderGame(<MoveLog />);
  await table.play(...SCORE_A_POINT);
  await table.passToTheEnd();
  const log = table.getByRole('log').textContent;
  expect(table.getByRole('list', { name: 'Finishing touches' }).textContent).toContain(
    'You win with 1 point.',
  );
  table.unmount();

  const record = { ...table.session.record, setup: { players: 2, deck: DECK, shuffle: false } };
  const session = new GameSessionManager({ game: inlay, record, players: [] });
  const resumed = render(
    <TurnsmithProvider
      session={session}
      manager={new HumanPlayerActionCreationManager(inlayActionConstructors)}
    >
      <MoveLog />
    </TurnsmithProvider>,
  );
  expect(resumed.getByRole('log').textContent).toBe(log);
});

test('the solo opponent has turns of its own', async () => {
  const table = renderGame(<MoveLog />, ['You']);
  await table.play(PASS, PASS, PASS);
  const [, opponent] = table.getByRole('list', { name: 'Round 1' }).children;
  expect(opponent!.textContent).toMatch(/^The opponent/);
  expect(linesOf(opponent!)).toEqual(['removes a lock from each column']);
});

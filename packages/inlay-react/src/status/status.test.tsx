import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Tabletop } from '../table/tabletop.js';
import { button, click, renderAtWorkbench, renderZones } from '../test-support/render-table.js';
import { passes, take, WORKBENCH } from '../test-support/workbench.js';
import { PhaseBanner } from './phase-banner.js';
import { TurnStatus } from './turn-status.js';

test('whose turn it is, the actions left, Master and the round are in sight', async () => {
  const table = renderZones(<TurnStatus />, { seats: [{ name: 'You' }, { name: 'Player 2' }] });
  table.modify('master', { puzzle: 'W1', piece: 'O1', cells: [6] });
  await table.confirm();
  expect(screen.getByRole('heading').parentElement!.textContent).toBe(
    'Your turn2 actions leftMaster usedRound 2',
  );
});

test('the end of the game is announced when it is triggered', async () => {
  const table = renderZones(
    <>
      <TurnStatus />
      <PhaseBanner />
    </>,
    { moves: [...WORKBENCH, ...passes(2)] },
  );
  expect(screen.queryByText(/end is near/)).toBeNull();
  table.request('pass');
  await table.confirm();
  expect(screen.getByText('The end is near')).toBeTruthy();
  expect(screen.getByText(/and then one final round.*only one black puzzle a turn/)).toBeTruthy();
});

test('a player’s whole board is one press away, and closing it gives the focus back', async () => {
  renderAtWorkbench(<Tabletop />, { moves: [...passes(3), take('B2'), ...passes(2)] });
  await click('Player 2, 0 points');
  const board = within(screen.getByRole('dialog', { name: 'Player 2' }));
  expect(board.getAllByRole('img').map(({ ariaLabel }) => ariaLabel)).toEqual([
    'Black puzzle B2, 3 points, reward single, 6 of 6 cells open',
    'Single, 1',
    'Domino, 1',
  ]);
  await click('Close');
  expect(document.activeElement).toBe(button('Player 2, 0 points'));
});

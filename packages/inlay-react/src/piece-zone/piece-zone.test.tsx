import { screen } from '@testing-library/react';
import { inlay } from '@turnsmith/inlay';
import { stateAt } from '@turnsmith/testing';
import { expect, test } from 'vitest';
import { click, reasonOf, renderZones, targetsIn, type Options } from '../test-support/render-table.js';
import { SETUP, WORKBENCH } from '../test-support/workbench.js';
import { ReserveZone } from './reserve-zone.js';
import { SupplyZone } from './supply-zone.js';

const renderPieces = (options?: Options) =>
  renderZones(
    <>
      <ReserveZone />
      <SupplyZone />
    </>,
    options,
  );
const targets = (zone: string) => targetsIn(screen.getByRole('region', { name: zone }));

test('one tap takes a single', async () => {
  const table = renderPieces();
  expect(targets('Reserve')).toEqual(['reserve:O1']);
  await click('Single, 12 in reserve');
  await click('Confirm');
  expect(table.sent).toEqual([{ type: 'takePiece', piece: 'O1' }]);
  expect(screen.getByRole('button', { name: 'Single, 3 in supply' })).toBeTruthy();
});

test('a piece in hand lights up what it can be exchanged for, and a second tap drafts it', async () => {
  const table = renderPieces();
  await click('Domino, 1 in supply');
  expect(targets('Reserve')).toEqual(['reserve:O1', 'reserve:I3', 'reserve:L2']);
  await click(/Single, \d+ in reserve/);
  await click('Confirm');
  expect(table.sent).toEqual([{ type: 'exchangePiece', give: 'I2', take: 'O1' }]);
});

test('an exchange can start in the reserve, and says why a piece is too large', async () => {
  const table = renderPieces();
  await click(/Corner, \d+ in reserve/);
  expect(targets('Your pieces')).toEqual(['supply:I2']);
  await click(/Single, \d+ in supply/);
  expect(reasonOf('Confirm')).toMatch(/corner is too large/);
  await click(/Domino, \d+ in supply/);
  await click('Confirm');
  expect(table.sent).toEqual([{ type: 'exchangePiece', give: 'I2', take: 'L2' }]);
});

test('a piece that fits nowhere starts an exchange, and a second tap puts it down', async () => {
  const table = renderPieces({ moves: [] });
  await click(/Domino, \d+ in supply/);
  expect(reasonOf('Confirm')).toBe('Choose what to take for your domino.');
  await click(/Domino, \d+ in supply/);
  expect(table.state().actionType).toBeNull();
});

test('a substitute reward is chosen in the reserve', async () => {
  const state = stateAt(inlay, { setup: SETUP, moves: WORKBENCH });
  const table = renderPieces({
    state: { ...state, table: { ...state.table, reserve: { ...state.table.reserve, L2: 0, I3: 0 } } },
    moves: [{ type: 'place', puzzle: 'W2', piece: 'I2', cells: [7, 12] }],
  });
  expect(targets('Reserve')).toHaveLength(7);
  await click('Corner, 0 in reserve');
  expect(reasonOf('Confirm')).toMatch(/^Your reward is the single, domino/);
  await click(/Square/);
  await click('Confirm');
  expect(table.sent).toEqual([{ type: 'chooseReward', piece: 'O2' }]);
});

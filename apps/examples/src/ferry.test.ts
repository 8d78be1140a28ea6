import { createHarness, scriptedPlayer } from 'turnsmith/testing';
import { expect, test } from 'vitest';
import { ferry, ferryConstructors, PRIZES, type State } from './ferry.js';

/** The Skiff has room for 2, and the other boats for 1. */
function nearlyFull(dock: number[], pile: number[] = []) {
  const { harbour } = ferry.setup({ seed: 1 });
  const cargoes = [
    [3, 1],
    [5, 2],
    [5, 4],
  ];
  const boats = harbour.boats.map((boat, place) => ({ ...boat, cargo: cargoes[place]! }));
  const state: State = { harbour: { ...harbour, dock, boats, cratesToCome: pile.length }, pile };
  return { game: ferry, constructors: ferryConstructors, state };
}

test('a load says what it lacks, and then why it is refused', () => {
  const table = createHarness(nearlyFull([5, 2]));
  table.modify('load', { crate: 0 });
  expect(table.state().verdict).toMatchObject({ message: 'Pick a boat for it.' });
  table.modify('load', { boat: 0 });
  expect(table.state().verdict).toMatchObject({ message: 'That would sink the Skiff: it has room for 2.' });
});

test('only the boats with room for the chosen crate are targets', () => {
  const table = createHarness(nearlyFull([1, 2]));
  table.modify('load', { crate: 1 });
  expect(table.manager.targets('load').filter((target) => 'boat' in target)).toEqual([{ boat: 0 }]);
});

test('a full boat sails for a coin a crate, and the prize can be another turn', async () => {
  const table = createHarness(nearlyFull([2], [4]));
  table.modify('load', { boat: 0 }, { crate: 0 });
  await table.confirm();
  table.modify('reward', PRIZES[1]!);
  await table.confirm();
  expect(table.view()).toMatchObject({ coins: [3, 0], seat: 0, dock: [4], prizeDue: false });
  expect(table.view().boats[0]!.cargo).toEqual([]);
});

test('the game ends when no crate fits, and the most coins win', async () => {
  const rival = scriptedPlayer([{ type: 'load', crate: 0, boat: 0 }, PRIZES[0]!]);
  const table = createHarness({ ...nearlyFull([1, 1]), players: { 1: rival } });
  table.modify('load', { crate: 0 }, { boat: 0 });
  await table.confirm();
  expect(table.session.state.outcome).toEqual({ scores: [0, 5], winners: [1] });
});

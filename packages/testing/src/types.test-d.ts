import { defineGame, GameSessionManager, OK } from '@turnsmith/core';
import { ladder, ladderConstructors } from '@turnsmith/core/test-support/ladder';
import { checkGame, createHarness, scriptedPlayer } from './index.js';

const start = { game: ladder, constructors: ladderConstructors, setup: {} };

createHarness({ ...start, players: { 1: scriptedPlayer([{ type: 'climb', rungs: 1 }, { type: 'peek' }]) } });
// @ts-expect-error a wrong move name in a script
createHarness({ ...start, players: { 1: scriptedPlayer([{ type: 'jump' }]) } });
// @ts-expect-error a wrong argument in the opening moves
createHarness({ ...start, moves: [{ type: 'climb' }] });
// @ts-expect-error another action's modification
createHarness(start).modify('climb', true);
// @ts-expect-error this game needs options
createHarness({ game: ladder, constructors: ladderConstructors });
// @ts-expect-error a wrong option
checkGame(ladder, { setup: () => ({ top: 'high' }) });

const lists = defineGame({
  setup: () => 0,
  request: () => null,
  view: () => 0,
  verify: () => OK,
  apply: (state, _move: { cards: number[] }) => ({ state }),
});
new GameSessionManager({ game: lists, players: [scriptedPlayer([{ cards: [1, 2] }])] });

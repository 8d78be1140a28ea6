import { expectTypeOf } from 'vitest';
import { GameSessionManager, HumanPlayer, HumanPlayerActionCreationManager, type MoveOf } from './index.js';
import {
  ladder,
  ladderConstructors,
  steadyClimber,
  type Ladder,
  type LadderMove,
} from './test-support/ladder.js';

const manager = new HumanPlayerActionCreationManager(ladderConstructors);
const human = new HumanPlayer<Ladder>();

expectTypeOf<MoveOf<Ladder>>().toEqualTypeOf<LadderMove>();
expectTypeOf(manager.targets('climb')).toEqualTypeOf<readonly number[]>();
expectTypeOf(manager.state.actions).toEqualTypeOf<readonly LadderMove[]>();
if (manager.state.actionType === 'peek') expectTypeOf(manager.state.draft).toEqualTypeOf<boolean>();

// @ts-expect-error a wrong move name
human.setAction({ type: 'jump' });
// @ts-expect-error a wrong argument
human.setAction({ type: 'climb', rungs: 'two' });
// @ts-expect-error a wrong action type
manager.requestAction('jump');
// @ts-expect-error another action's modification
manager.modify('climb', true);
// @ts-expect-error a reward is one of the game's moves
manager.modify('reward', 'rope');

const players = [new HumanPlayer<Ladder>(), steadyClimber];
const session = new GameSessionManager({ game: ladder, setup: {}, players, actionManager: manager });
expectTypeOf(session.view(0).heights).toEqualTypeOf<number[]>();
new GameSessionManager({
  game: ladder,
  setup: {},
  players: [new HumanPlayer(), human],
  actionManager: manager,
});
new GameSessionManager({ game: ladder, record: session.record, players });
// @ts-expect-error a wrong option
new GameSessionManager({ game: ladder, setup: { top: 'high' }, players });
// @ts-expect-error this game needs options
new GameSessionManager({ game: ladder, players });
const numberBot = { ...steadyClimber, getActionAsync: async () => 1 };
// @ts-expect-error a bot that answers with something else
new GameSessionManager({ game: ladder, setup: {}, players: [numberBot] });

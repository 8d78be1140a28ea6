import { copyJson } from '../game/copy-json.js';
import { idOf, type Game, type SetupOf, type StateOf } from '../game/game.js';
import { messageOf } from '../game/message-of.js';
import { InputError } from '../input/input-error.js';
import { GameActionProcessor, type PlayedMove } from '../loop/game-action-processor.js';
import type { GameRecord } from './record.js';

/** Turns whatever `attempt` throws into an `InputError` that says which part of the record is at fault. */
function blame<Value>(attempt: () => Value, moveNumber?: number): Value {
  try {
    return attempt();
  } catch (error) {
    throw moveNumber
      ? new InputError('illegal-move', `Move ${moveNumber} is refused: ${messageOf(error)}`)
      : new InputError('bad-setup', `The setup is wrong: ${messageOf(error)}`);
  }
}

/** The options as a record holds them: written out, and the record's own copy. */
export function resolveSetup<G extends Game>(game: G, setup: unknown): SetupOf<G> {
  const resolved = game.resolveSetup?.(setup) ?? setup;
  return resolved && copyJson(resolved);
}

export function setupOfRecord<G extends Game>(game: G, record: GameRecord): SetupOf<G> {
  if (record.game !== idOf(game)) {
    throw new InputError('wrong-game', `This is a record of "${record.game}", not of "${idOf(game)}".`);
  }
  return blame(() => resolveSetup(game, game.parseSetup?.(record.setup) ?? record.setup));
}

/** Verifies and applies every move, and returns the processor at the last position. */
export function playRecord<G extends Game>(
  game: G,
  setup: SetupOf<G>,
  moves: readonly unknown[],
  onMove: (played: PlayedMove<G>, before: StateOf<G>) => void,
): GameActionProcessor<G> {
  const processor = blame(() => new GameActionProcessor(game, game.setup(setup) as StateOf<G>));
  moves.forEach((move, index) =>
    blame(() => {
      const before = processor.state;
      const result = processor.process(move);
      if (!result.ok) throw new Error(result.message);
      onMove(result, before);
    }, index + 1),
  );
  return processor;
}

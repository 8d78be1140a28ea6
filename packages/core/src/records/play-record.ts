import { idOf, type Game, type SetupOf, type StateOf } from '../game/game.js';
import { messageOf } from '../game/message-of.js';
import { InputError } from '../input/input-error.js';
import { GameActionProcessor, type PlayedMove } from '../loop/game-action-processor.js';
import type { GameRecord } from './record.js';

function blameSetup<Value>(attempt: () => Value): Value {
  try {
    return attempt();
  } catch (error) {
    throw new InputError('bad-setup', `The setup is wrong: ${messageOf(error)}`);
  }
}

export function setupOfRecord<G extends Game>(game: G, record: GameRecord): SetupOf<G> {
  if (record.game !== idOf(game)) {
    throw new InputError('wrong-game', `This is a record of "${record.game}", not of "${idOf(game)}".`);
  }
  return blameSetup(() => (game.parseSetup ? game.parseSetup(record.setup) : record.setup));
}

/** Verifies and applies every move, and returns the processor at the last position. */
export function playRecord<G extends Game>(
  game: G,
  setup: SetupOf<G>,
  moves: readonly unknown[],
  onMove: (played: PlayedMove<G>, before: StateOf<G>) => void,
): GameActionProcessor<G> {
  const processor = blameSetup(() => new GameActionProcessor(game, game.setup(setup) as StateOf<G>));
  for (const [index, move] of moves.entries()) {
    const before = processor.state;
    const result = processor.process(move);
    if (!result.ok) throw new InputError('illegal-move', `Move ${index + 1} is refused: ${result.message}`);
    onMove(result, before);
  }
  return processor;
}

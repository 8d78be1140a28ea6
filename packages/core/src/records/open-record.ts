import { copyRecordMember } from '../game/copy-json.js';
import { idOf, type Game, type SetupOf } from '../game/game.js';
import { messageOf } from '../game/message-of.js';
import { InputError } from '../input/input-error.js';
import { GameLine } from '../loop/game-line.js';
import { DriftDetector } from './drift.js';
import type { RecordData } from './record-data.js';
import { ownChecksOf, withoutChecks } from './record.js';

/** Turns whatever `attempt` throws into an `InputError` that blames the record's setup. */
function blameSetup<Value>(attempt: () => Value): Value {
  try {
    return attempt();
  } catch (error) {
    throw new InputError('bad-setup', `The setup is wrong: ${messageOf(error)}`);
  }
}

/** The options as a record holds them: written out, and the record's own copy. */
export function resolveSetup<G extends Game>(game: G, setup: unknown): SetupOf<G> {
  const resolved = game.resolveSetup?.(setup) ?? setup;
  return resolved && copyRecordMember(resolved);
}

export function setupOfRecord<G extends Game>(game: G, record: RecordData): SetupOf<G> {
  return blameSetup(() => resolveSetup(game, game.parseSetup?.(record.setup) ?? record.setup));
}

/** The record as one of this game and of today's rules. One that cannot be made so is refused by name. */
export function underPresentRules(game: Game, record: RecordData): RecordData {
  if (record.game !== idOf(game)) {
    throw new InputError('wrong-game', `This is a record of "${record.game}", not of "${idOf(game)}".`);
  }
  const { rulesVersion: theirs = 1 } = record;
  const { rulesVersion: ours = 1 } = game;
  if (theirs === ours) return record;
  const mismatch = `The record follows version ${theirs} of the rules of "${record.game}", and this is version ${ours}.`;
  if (theirs > ours) throw new InputError('newer-rules', `${mismatch} Update the game to open it.`);
  let cause = '';
  try {
    const migrated = game.migrate?.(withoutChecks(record));
    if (migrated) return migrated;
  } catch (error) {
    cause = ` ${messageOf(error)}`;
  }
  throw new InputError('older-rules', `${mismatch} It cannot be carried over.${cause}`);
}

/** Plays a move of a record, and gives the reason if it cannot. */
function tryToPlay<G extends Game>(
  line: GameLine<G>,
  move: unknown,
  seat: number | undefined,
): string | null {
  try {
    const result = line.play(move, seat, Infinity);
    return result.ok ? null : result.message;
  } catch (error) {
    return messageOf(error);
  }
}

/**
 * Plays a record from `setup`, and shows each position to `onPosition`. Throws an `InputError` that names the first
 * move that is refused, or that no longer does what the record says.
 */
export function playRecord<G extends Game>(
  game: G,
  setup: SetupOf<G>,
  record: RecordData,
  onPosition?: (line: GameLine<G>) => void,
): GameLine<G> {
  const line = blameSetup(() => new GameLine(game, setup));
  if (ownChecksOf(record)) line.checks.keep();
  const drift = new DriftDetector(game, record, line);
  drift.compare(() => game.setup(setup));
  onPosition?.(line);
  record.moves.forEach((move, index) => {
    const before = line.state;
    const seat = record.movers?.[index] ?? line.requests[0]?.seat ?? 0;
    drift.expectMove(move, seat);
    const reason = tryToPlay(line, move, seat);
    if (reason !== null) {
      drift.blameRules(reason);
      throw new InputError('illegal-move', `Move ${index + 1} is refused: ${reason}`);
    }
    drift.compare(() => game.apply(before, move, seat).state);
    onPosition?.(line);
  });
  drift.compareResult();
  return line;
}

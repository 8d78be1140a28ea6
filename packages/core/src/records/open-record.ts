import { copyRecordMember } from '../game/copy-json.js';
import { idOf, type Game, type SetupOf } from '../game/game.js';
import { InputError } from '../input/input-error.js';
import type { RecordData } from './record-data.js';
import { ownResultOf, withoutChecks } from './record.js';
import { phrase } from '../words/phrase.js';
import { phraseOf } from '../words/phrase-of.js';

/** Turns whatever `attempt` throws into an `InputError` that blames the record's setup. */
export function blameSetup<Value>(attempt: () => Value): Value {
  try {
    return attempt();
  } catch (error) {
    throw new InputError('bad-setup', phrase('The setup is wrong: {cause}', { cause: phraseOf(error) }));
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

/** No rule decided a result with forfeits, so it outlasts a change of the rules. It counts only beside checks. */
function withForfeitsOf(record: RecordData, migrated: RecordData): RecordData {
  const result = ownResultOf(record);
  if (!result?.forfeits) return migrated;
  return { ...migrated, result, checks: Array<string>(migrated.moves.length + 1).fill('') };
}

/** The record as one of this game and of today's rules. One that cannot be made so is refused by name. */
export function underPresentRules(game: Game, record: RecordData): RecordData {
  if (record.game !== idOf(game)) {
    throw new InputError(
      'wrong-game',
      phrase('This is a record of "{theirs}", not of "{ours}".', { theirs: record.game, ours: idOf(game) }),
    );
  }
  const { rulesVersion: theirs = 1 } = record;
  const { rulesVersion: ours = 1 } = game;
  if (theirs === ours) return record;
  const mismatch = phrase(
    'The record follows version {theirs} of the rules of "{game}", and this is version {ours}.',
    { theirs, ours, game: record.game },
  );
  if (theirs > ours)
    throw new InputError('newer-rules', phrase('{mismatch} Update the game to open it.', { mismatch }));
  const tooOld = phrase('{mismatch} It cannot be carried over.', { mismatch });
  try {
    const migrated = game.migrate?.(withoutChecks(record));
    if (migrated) return withForfeitsOf(record, migrated);
  } catch (error) {
    throw new InputError('older-rules', phrase('{tooOld} {cause}', { tooOld, cause: phraseOf(error) }));
  }
  throw new InputError('older-rules', tooOld);
}

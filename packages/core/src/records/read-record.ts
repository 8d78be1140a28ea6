import { decodeText } from '../input/decode-text.js';
import { InputError } from '../input/input-error.js';
import { parseJson } from '../input/parse-json.js';
import { RECORD_FORMAT, RECORD_VERSION, type GameRecord, type SeatInfo } from './record.js';

const MAX_MOVES = 50_000;

/** Options of `readRecord` and `parseRecord`. */
export interface RecordOptions {
  /** The ids of the games that the caller can play. A record of another is refused. Default: any. */
  readonly games?: readonly string[];
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function notARecord(cause: string): InputError {
  return new InputError('not-a-record', `This is not a game record: ${cause}.`);
}

function damaged(cause: string): InputError {
  return new InputError('bad-record', `The record is damaged: ${cause}.`);
}

function checkVersion(version: unknown): void {
  if (version === RECORD_VERSION) return;
  if (typeof version !== 'number' || version < RECORD_VERSION)
    throw damaged('"version" must be the number 1');
  throw new InputError(
    'newer-version',
    `The record has format version ${version}, and this Turnsmith reads version ${RECORD_VERSION}. Update Turnsmith to open it.`,
  );
}

function parseGame(game: unknown, known: readonly string[] | undefined): string {
  if (typeof game !== 'string') throw damaged('"game" must be the name of a game');
  if (!known || known.includes(game)) return game;
  throw new InputError(
    'unknown-game',
    `The record is of an unknown game, “${game.slice(0, 40)}”. Known games: ${known.join(', ')}.`,
  );
}

function parseMoves(moves: unknown): unknown[] {
  if (!Array.isArray(moves)) throw damaged('"moves" must be a list');
  if (moves.length <= MAX_MOVES) return moves;
  throw new InputError('too-many-moves', `The record has ${moves.length} moves; the limit is 50,000.`);
}

function parseSeat(seat: unknown, index: number): SeatInfo {
  if (!isObject(seat) || typeof seat.name !== 'string') throw damaged(`seat ${index + 1} has no "name"`);
  if (seat.bot === undefined || seat.bot === null) return { name: seat.name };
  if (typeof seat.bot !== 'string') throw damaged(`the "bot" of seat ${index + 1} must be a name`);
  return { name: seat.name, bot: seat.bot };
}

/**
 * Checks that a value, such as one from storage, has the shape of a record, or throws an `InputError`.
 * Its moves are verified when a `Replay` or a `GameSessionManager` opens it.
 */
export function parseRecord(value: unknown, { games }: RecordOptions = {}): GameRecord {
  if (!isObject(value) || value.format !== RECORD_FORMAT)
    throw notARecord(`it lacks "format": "${RECORD_FORMAT}"`);
  checkVersion(value.version);
  const { seats, setup } = value;
  if (seats !== undefined && !Array.isArray(seats)) throw damaged('"seats" must be a list');
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    game: parseGame(value.game, games),
    ...(seats && { seats: seats.map(parseSeat) }),
    setup,
    moves: parseMoves(value.moves),
  };
}

/**
 * Reads a record file in any encoding that `decodeText` takes, and checks it as `parseRecord` does.
 * @example
 * const record = readRecord(await readFile('game.json'), { games: ['nim', 'rummy'] });
 */
export function readRecord(file: string | Uint8Array, options?: RecordOptions): GameRecord {
  const text = decodeText(file);
  const opening = /\S/.exec(text)?.[0];
  if (!opening) throw notARecord('the file is empty');
  if (opening !== '{') throw notARecord('a record is JSON that starts with “{”');
  return parseRecord(parseJson(text), options);
}

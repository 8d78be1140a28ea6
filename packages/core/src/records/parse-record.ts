import { InputError } from '../input/input-error.js';
import type { SeatInfo } from './record-data.js';
import { furtherMembersOf, RECORD_FORMAT, RECORD_VERSION, type GameRecord } from './record.js';
import { phrase, type Phrase } from '../words/phrase.js';

const MAX_MOVES = 50_000;

/** Options of `readRecord` and `parseRecord`. */
export interface RecordOptions {
  /** The ids of the games that the caller can play. A record of another is refused. Default: any. */
  readonly games?: readonly string[];
  /** Lifts the limits of 5 MB and 50,000 moves, for a record that your own program wrote. Default: false. */
  readonly trusted?: boolean;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function notARecord(cause: Phrase): InputError {
  return new InputError('not-a-record', phrase('This is not a game record: {cause}.', { cause }));
}

function damaged(cause: Phrase): InputError {
  return new InputError('bad-record', phrase('The record is damaged: {cause}.', { cause }));
}

function checkVersion(version: unknown): void {
  if (version === RECORD_VERSION) return;
  if (typeof version !== 'number' || version < RECORD_VERSION)
    throw damaged(phrase('"version" must be the number 1'));
  throw new InputError(
    'newer-version',
    phrase(
      'The record has format version {version}, and this Turnsmith reads version {known}. Update Turnsmith to open it.',
      { version, known: RECORD_VERSION },
    ),
  );
}

function parseGame(game: unknown, known: readonly string[] | undefined): string {
  if (typeof game !== 'string') throw damaged(phrase('"game" must be the name of a game'));
  if (!known || known.includes(game)) return game;
  throw new InputError(
    'unknown-game',
    phrase('The record is of an unknown game, “{game}”. Known games: {known}.', {
      game: game.slice(0, 40),
      known: known.join(', '),
    }),
  );
}

function parseMoves(moves: unknown, trusted: boolean): unknown[] {
  if (!Array.isArray(moves)) throw damaged(phrase('"moves" must be a list'));
  if (trusted || moves.length <= MAX_MOVES) return moves;
  throw new InputError(
    'too-many-moves',
    phrase('The record has {count} moves; the limit is {limit, number}.', {
      count: moves.length,
      limit: MAX_MOVES,
    }),
  );
}

function isCountedFrom(least: number, value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= least;
}

function parseRulesVersion(version: unknown): number {
  if (isCountedFrom(1, version)) return version;
  throw damaged(phrase('"rulesVersion" must be a whole number from 1'));
}

function parseMovers(movers: unknown, moveCount: number): number[] {
  const isSeat = (seat: unknown): seat is number => isCountedFrom(0, seat);
  if (Array.isArray(movers) && movers.length === moveCount && movers.every(isSeat)) return movers;
  throw damaged(phrase('"movers" must list one seat, counted from 0, for each move'));
}

function parseSeat(seat: unknown, index: number): SeatInfo {
  if (!isObject(seat) || typeof seat.name !== 'string')
    throw damaged(phrase('seat {seat} has no "name"', { seat: index + 1 }));
  const { name, bot, ...embeddersPart } = seat;
  if (bot === undefined || bot === null) return { name, ...embeddersPart };
  if (typeof bot !== 'string')
    throw damaged(phrase('the "bot" of seat {seat} must be a name', { seat: index + 1 }));
  return { name, bot, ...embeddersPart };
}

/**
 * Checks that a value, such as one from storage, has the shape of a record, or throws an `InputError`.
 * Its moves are verified when a `Replay` or a `GameSessionManager` opens it.
 */
export function parseRecord(value: unknown, { games, trusted = false }: RecordOptions = {}): GameRecord {
  if (!isObject(value) || value.format !== RECORD_FORMAT)
    throw notARecord(phrase('it lacks "format": "{format}"', { format: RECORD_FORMAT }));
  checkVersion(value.version);
  const { rulesVersion, seats, setup, movers } = value;
  if (seats !== undefined && !Array.isArray(seats)) throw damaged(phrase('"seats" must be a list'));
  const game = parseGame(value.game, games);
  const moves = parseMoves(value.moves, trusted);
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    game,
    ...(rulesVersion !== undefined && { rulesVersion: parseRulesVersion(rulesVersion) }),
    ...(seats && { seats: seats.map(parseSeat) }),
    ...furtherMembersOf(value),
    setup,
    ...(movers !== undefined && { movers: parseMovers(movers, moves.length) }),
    moves,
  };
}

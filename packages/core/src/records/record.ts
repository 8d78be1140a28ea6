import { copyData } from '../game/copy-data.js';
import { forfeitsOf } from '../game/forfeits.js';
import { idOf } from '../game/game.js';
import type { Game, GameRequest, MoveOf, Outcome, SetupOf } from '../game/game.js';
import { resultOf, teamsOf } from '../game/teams.js';
import type { Writable } from '../game/writable.js';
import { parseCheck } from './checks.js';
import type { RecordData } from './record-data.js';

/** A whole game as JSON. Undo, resume and replay are built on it. */
export interface GameRecord<G extends Game = Game> extends RecordData {
  /** Exactly the argument of the game's `setup`. */
  readonly setup: SetupOf<G>;
  readonly moves: readonly MoveOf<G>[];
}

/** What a record says that its moves do not change. */
export interface RecordHead<G extends Game> {
  readonly game: G;
  readonly setup: SetupOf<G>;
  readonly seats: RecordData['seats'];
  readonly embeddersPart: object | undefined;
}

interface RecordedMove<G extends Game> {
  readonly request: GameRequest<MoveOf<G>>;
  readonly move: MoveOf<G>;
  readonly simultaneous?: boolean;
}

export const RECORD_FORMAT = 'turnsmith-record';
export const RECORD_VERSION = 1;

const CHECKS_SOURCE = /* @__PURE__ */ Symbol('checks');
/** One getter for all records. A closure for each would keep its whole session from being collected young. */
const LAZY_CHECKS: PropertyDescriptor = {
  enumerable: true,
  configurable: true,
  get(this: { [CHECKS_SOURCE]: () => readonly string[] }) {
    return this[CHECKS_SOURCE]();
  },
};

function looksLikeResult(value: unknown): value is Outcome {
  const { scores, winners, teams, forfeits, ...rest } = Object(value) as Record<string, unknown>;
  const isNumbers = (list: unknown): boolean =>
    Array.isArray(list) && list.every((item) => typeof item === 'number' || item === null);
  if (!isNumbers(scores) || !isNumbers(winners) || Object.keys(rest).length > 0) return false;
  if (forfeits !== undefined && !forfeitsOf({ forfeits })) return false;
  return teams === undefined || teamsOf(value as Outcome) !== undefined;
}

/** The record's `checks`, unless that is an embedder's field of the same name. */
export function ownChecksOf({ checks }: { readonly checks?: unknown }): readonly string[] | undefined {
  if (!Array.isArray(checks) || checks.length === 0) return undefined;
  return checks.some(parseCheck) || checks.every((check) => check === '') ? checks : undefined;
}

/** The record's `result`, unless that is an embedder's field of the same name. Ours comes only with `checks`. */
export function ownResultOf(record: {
  readonly checks?: unknown;
  readonly result?: unknown;
}): Outcome | undefined {
  return ownChecksOf(record) && looksLikeResult(record.result) ? record.result : undefined;
}

/** The record without Turnsmith's `checks` and `result`. */
export function withoutChecks<Data extends object>(record: Data): Data {
  if (!ownChecksOf(record)) return record;
  const { checks: _checks, ...rest } = record as RecordData;
  if (ownResultOf(record)) delete rest.result;
  return rest as Data;
}

/** All but the members that every reader of the format checks: `meta`, `checks`, `result` and an embedder's fields. */
export function furtherMembersOf(record: object): Record<string, unknown> {
  const known = ['format', 'version', 'game', 'rulesVersion', 'seats', 'setup', 'movers', 'moves'];
  return Object.fromEntries(Object.entries(record).filter(([key]) => !known.includes(key)));
}

/** `meta`, and whatever else an embedder has put beside Turnsmith's own members. */
export function embeddersPartOf(record: object): Record<string, unknown> {
  return furtherMembersOf(withoutChecks(record));
}

/** The record shares no object with the game. */
export function createRecord<G extends Game>(
  { game, setup, seats, embeddersPart }: RecordHead<G>,
  played: readonly RecordedMove<G>[],
): GameRecord<G> {
  const record: Partial<Writable<GameRecord<G>>> = {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    game: idOf(game),
  };
  if (game.rulesVersion !== undefined) record.rulesVersion = game.rulesVersion;
  if (seats) record.seats = copyData(seats);
  Object.assign(record, copyData(embeddersPart));
  record.setup = copyData(setup);
  if (played.some(({ simultaneous }) => simultaneous))
    record.movers = played.map(({ request }) => request.seat);
  record.moves = played.map(({ move }) => copyData(move));
  return record as GameRecord<G>;
}

/**
 * Adds the checks and, for a finished game, the result. An embedder's fields of those names stay as they are, and
 * nothing is added that would make them pass for ours.
 */
export function addChecks(
  record: Writable<GameRecord>,
  checks: () => readonly string[],
  outcome?: Outcome,
): void {
  if (record.checks !== undefined || (record.result && looksLikeResult(record.result))) return;
  if (!outcome) return void (record.checks = checks());
  if (record.result === undefined) record.result = resultOf(outcome);
  // A finished game no longer changes, so its checks can wait: many a program reads only the moves.
  Object.defineProperty(record, CHECKS_SOURCE, { value: checks });
  Object.defineProperty(record, 'checks', LAZY_CHECKS);
}

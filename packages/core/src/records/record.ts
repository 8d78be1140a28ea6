import { idOf, type Game, type GameRequest, type MoveOf, type SetupOf } from '../game/game.js';
import type { RecordData } from './record-data.js';

/** A whole game as JSON. Undo, resume and replay are built on it. */
export interface GameRecord<G extends Game = Game> extends RecordData {
  /** Exactly the argument of the game's `setup`. */
  readonly setup: SetupOf<G>;
  readonly moves: readonly MoveOf<G>[];
}

/** All of a record that its moves do not change. */
export type RecordHead<G extends Game> = Omit<GameRecord<G>, 'moves' | 'movers'>;

interface RecordedMove<G extends Game> {
  readonly request: GameRequest<MoveOf<G>>;
  readonly move: MoveOf<G>;
  readonly simultaneous?: boolean;
}

export const RECORD_FORMAT = 'turnsmith-record';
export const RECORD_VERSION = 1;

/** `meta`, and whatever else an embedder has put beside Turnsmith's own members. */
export function embeddersPartOf(record: object): Record<string, unknown> {
  const own = ['format', 'version', 'game', 'rulesVersion', 'seats', 'setup', 'movers', 'moves'];
  return Object.fromEntries(Object.entries(record).filter(([key]) => !own.includes(key)));
}

export function createHead<G extends Game>(
  game: G,
  setup: SetupOf<G>,
  seats: RecordData['seats'],
  embeddersPart: object | undefined,
): RecordHead<G> {
  const { rulesVersion } = game;
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    game: idOf(game),
    ...(rulesVersion !== undefined && { rulesVersion }),
    ...(seats && { seats }),
    ...embeddersPart,
    setup,
  };
}

export function createRecord<G extends Game>(
  head: RecordHead<G>,
  played: readonly RecordedMove<G>[],
): GameRecord<G> {
  const moves = played.map(({ move }) => move);
  if (!played.some(({ simultaneous }) => simultaneous)) return { ...head, moves };
  return { ...head, movers: played.map(({ request }) => request.seat), moves };
}

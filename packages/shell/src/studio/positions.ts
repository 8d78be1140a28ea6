// Plays a list of steps under the rules as they are now, and reads and edits the positions on the way.
import { GameActionProcessor, GameSessionManager, messageOf, requestsOf } from '@turnsmith/core';
import type { Game, GameRequest, Player, SessionOptions } from '@turnsmith/core';
import { isMove, sharedLength, type EditStep, type Step } from './timeline.js';

export interface Position {
  readonly state: unknown;
  readonly requests: readonly GameRequest[];
  /** Of the move that led here, unfiltered. */
  readonly events: readonly unknown[];
}

export interface Playthrough {
  readonly steps: readonly Step[];
  /** The position after each number of steps, as far as they can be played. It is empty if the setup fails. */
  readonly positions: readonly Position[];
  /** Why the next step, or the setup, cannot be played. */
  readonly stop: string | null;
}

type Parts = EditStep['edit'];

/** What a game from the rules kit adds. */
interface KitGame extends Game {
  zonesIn(state: unknown): Parts;
  withZones(state: unknown, zones: Parts): unknown;
  stepIn(state: unknown): string | null;
}

export function isKitGame(game: Game): game is KitGame {
  return 'withZones' in game;
}

export function hasMembers(state: unknown): state is Parts {
  return typeof state === 'object' && state !== null && !Array.isArray(state);
}

/** A kit game's zones, or the members of another game's state. A state that has none is its own one part. */
export function partsOf(game: Game, state: unknown): Parts {
  if (isKitGame(game)) return game.zonesIn(state);
  return hasMembers(state) ? state : { state };
}

function edited(game: Game, state: unknown, parts: Parts): unknown {
  if (isKitGame(game)) return game.withZones(state, parts);
  return hasMembers(state) ? { ...state, ...parts } : parts.state;
}

/** Throws if a seat's view cannot be made, which an edit of a hand-written state may cause. */
function positionOf(game: Game, state: unknown): Position {
  const requests = requestsOf(game, state);
  for (const { seat } of requests) game.view(state, seat);
  return { state, requests, events: [] };
}

/** Throws with the reason if the step cannot be played. */
export function playStep(game: Game, { state }: Position, step: Step): Position {
  if (!isMove(step)) return positionOf(game, edited(game, state, step.edit));
  const processor = new GameActionProcessor(game, state);
  const played = processor.process(step.move, step.seat);
  if (!played.ok) throw new Error(played.message);
  return { state: processor.state, requests: processor.requests, events: played.events };
}

/** `earlier` is a playthrough of the same setup, whose positions are kept as far as its steps are the same. */
export function playSteps(
  game: Game,
  setup: () => unknown,
  steps: readonly Step[],
  earlier?: Playthrough,
): Playthrough {
  const positions = earlier?.positions.slice(0, sharedLength(steps, earlier.steps) + 1) ?? [];
  try {
    if (positions.length === 0) positions.push(positionOf(game, game.setup(setup())));
    for (const step of steps.slice(positions.length - 1))
      positions.push(playStep(game, positions.at(-1)!, step));
    return { steps, positions, stop: null };
  } catch (error) {
    return { steps, positions, stop: messageOf(error) };
  }
}

const never = (): Promise<never> => new Promise(() => {});

/** For a seat whose moves arrive from elsewhere. */
export const SILENT_PLAYER: Player = { getActionAsync: never, getRewardAsync: never };

/** A session that starts at `state`. */
export function sessionFrom(
  game: Game,
  state: unknown,
  options: Pick<SessionOptions<Game>, 'players' | 'seats' | 'actionManager'>,
): GameSessionManager {
  const starting = { ...game, setup: () => state, parseSetup: undefined, resolveSetup: undefined };
  return new GameSessionManager<Game>({ ...options, game: starting, setup: null });
}

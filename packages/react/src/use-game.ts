import {
  GameAbortedError,
  GameSessionManager,
  HumanPlayerActionCreationManager,
  InputError,
  type ActionConstructors,
  type GameOf,
  type SessionOptions,
} from '@turnsmith/core';
import { useLayoutEffect, useState } from 'react';

/** A session and the manager of its human seats: the props of `TurnsmithProvider`. */
export interface RunningGame<C extends ActionConstructors> {
  readonly session: GameSessionManager<GameOf<C>>;
  readonly manager: HumanPlayerActionCreationManager<C>;
}

/** A running game, or why its record was refused. */
export type ResumedGame<C extends ActionConstructors> =
  | { readonly game: RunningGame<C>; readonly error: null }
  | { readonly game: null; readonly error: InputError };

type CreateOptions<C extends ActionConstructors> = (
  manager: HumanPlayerActionCreationManager<C>,
) => SessionOptions<GameOf<C>>;

function createGame<C extends ActionConstructors>(
  constructors: C,
  createOptions: CreateOptions<C>,
): RunningGame<C> {
  const manager = new HumanPlayerActionCreationManager(constructors);
  const session = new GameSessionManager<GameOf<C>>({ ...createOptions(manager), actionManager: manager });
  return { manager, session };
}

function useRunning(session: Pick<GameSessionManager, 'run' | 'abort'> | undefined): void {
  const [failure, setFailure] = useState<{ error: unknown }>();
  // Before the first paint, so that a table in sight is one that takes moves.
  useLayoutEffect(() => {
    session?.run().catch((error: unknown) => {
      if (!(error instanceof GameAbortedError)) setFailure({ error });
    });
    return () => session?.abort();
  }, [session]);
  if (failure) throw failure.error;
}

/**
 * Creates a game once, and runs it while the component is mounted. Change the component's `key` for a new one.
 * `createOptions` is given the manager, so that `pause` can tell whether a plan is running.
 * An error of the game or of a player goes to the nearest error boundary. To open a record, see `useResumedGame`.
 * @example
 * const game = useGame(constructors, () => ({ game: nim, players: [new HumanPlayer(), bot] }));
 * return <TurnsmithProvider {...game}>…</TurnsmithProvider>;
 */
export function useGame<C extends ActionConstructors>(
  constructors: C,
  createOptions: (
    manager: HumanPlayerActionCreationManager<NoInfer<C>>,
  ) => SessionOptions<GameOf<NoInfer<C>>>,
): RunningGame<C> {
  const [game] = useState(() => createGame(constructors, createOptions));
  useRunning(game.session);
  return game;
}

/**
 * As `useGame`, for a record that may be damaged or of other rules: the `InputError` is returned, to be shown,
 * and not thrown. So is one from `readRecord` inside `createOptions`.
 * @example
 * const { game, error } = useResumedGame(constructors, () => ({ game: nim, record: readRecord(text), players }));
 * if (error) return <p role="alert">{error.message}</p>;
 */
export function useResumedGame<C extends ActionConstructors>(
  constructors: C,
  createOptions: (
    manager: HumanPlayerActionCreationManager<NoInfer<C>>,
  ) => SessionOptions<GameOf<NoInfer<C>>>,
): ResumedGame<C> {
  const [resumed] = useState((): ResumedGame<C> => {
    try {
      return { game: createGame(constructors, createOptions), error: null };
    } catch (error) {
      if (error instanceof InputError) return { game: null, error };
      throw error;
    }
  });
  useRunning(resumed.game?.session);
  return resumed;
}

import {
  GameAbortedError,
  GameSessionManager,
  HumanPlayerActionCreationManager,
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

/**
 * Creates a game once, and runs it while the component is mounted. Change the component's `key` for a new one.
 * `createOptions` is given the manager, so that `pause` can tell whether a plan is running.
 * An error of the game or of a player goes to the nearest error boundary.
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
  const [game] = useState(() => {
    const manager = new HumanPlayerActionCreationManager(constructors);
    return {
      manager,
      session: new GameSessionManager<GameOf<C>>({ ...createOptions(manager), actionManager: manager }),
    };
  });
  const [failure, setFailure] = useState<{ error: unknown }>();

  // Before the first paint, so that a table in sight is one that takes moves.
  useLayoutEffect(() => {
    game.session.run().catch((error: unknown) => {
      if (!(error instanceof GameAbortedError)) setFailure({ error });
    });
    return () => game.session.abort();
  }, [game]);

  if (failure) throw failure.error;
  return game;
}

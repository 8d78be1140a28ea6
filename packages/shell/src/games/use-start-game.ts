import { useCallback } from 'react';
import { navigate } from '../app/navigation.js';
import { useServices } from '../app/services.js';
import type { GameEntry, NewGame } from './game-entry.js';
import { progressOfNewGame } from './progress.js';

/**
 * Gives a function that saves a new game and goes to its table, or throws an `InputError` if the game refuses the
 * setup. `extra` is JSON that is kept with the save, and handed to the entry's `setupOf` for a rematch.
 */
export function useStartGame(): (entry: GameEntry, game: NewGame, extra?: unknown) => void {
  const { saves } = useServices();
  return useCallback(
    (entry, game, extra) => navigate(`save=${saves.add(progressOfNewGame(entry, game, { extra }))}`),
    [saves],
  );
}

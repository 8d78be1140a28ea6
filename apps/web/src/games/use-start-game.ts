import { useCallback } from 'react';
import { navigate } from '../app/navigation.js';
import { useServices } from '../app/services.js';
import type { GameEntry, NewGame } from './game-entry.js';
import { progressOfNewGame } from './progress.js';

/** Saves a new game and goes to its table. Throws an `InputError` if the game refuses the setup. */
export function useStartGame(): (entry: GameEntry, game: NewGame) => void {
  const { saves } = useServices();
  return useCallback((entry, game) => navigate(`save=${saves.add(progressOfNewGame(entry, game))}`), [saves]);
}

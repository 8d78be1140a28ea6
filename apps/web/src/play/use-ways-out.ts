import { useMemo } from 'react';
import { navigate } from '../app/navigation.js';
import type { TableProps } from '../games/game-entry.js';
import { randomSeed } from '../games/start-link.js';
import { useStartGame } from '../games/use-start-game.js';
import type { OpenGame } from './open-game.js';

type WaysOut = Pick<TableProps, 'onRematch' | 'onWatchReplay' | 'onExit'>;

export function useWaysOut({ entry, slot, replay }: OpenGame): WaysOut {
  const startGame = useStartGame();
  return useMemo(() => {
    const { setup, seats = [] } = replay.record;
    return {
      onRematch: () => startGame(entry, entry.rematch({ setup, seats }, randomSeed())),
      onWatchReplay: () => navigate(`replay=${slot.held.id}`),
      onExit: () => navigate(''),
    };
  }, [entry, slot, replay, startGame]);
}

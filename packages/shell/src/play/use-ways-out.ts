import { useMemo } from 'react';
import { navigate } from '../app/navigation.js';
import { randomSeed, rematchOf } from '../games/choices.js';
import type { GameEntry, TableProps } from '../games/game-entry.js';
import { withSeats } from '../games/progress.js';
import { useStartGame } from '../games/use-start-game.js';
import type { SaveSlot } from '../saves/save-slot.js';

type WaysOut = Pick<TableProps, 'onRematch' | 'onRestart' | 'onWatchReplay' | 'onExit'>;

export function useWaysOut(entry: GameEntry, slot: SaveSlot): WaysOut {
  const startGame = useStartGame();
  return useMemo(() => {
    const record = withSeats(entry, slot.held.save.record);
    const extra = slot.held.save.origin?.extra;
    return {
      onRematch: () => startGame(entry, rematchOf(entry, record, extra, randomSeed()), extra),
      onRestart: () => startGame(entry, { setup: record.setup, seats: record.seats! }, extra),
      onWatchReplay: () => navigate(`replay=${slot.held.id}`),
      onExit: () => navigate(''),
    };
  }, [entry, slot, startGame]);
}

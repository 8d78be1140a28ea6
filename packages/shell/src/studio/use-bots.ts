import type { PlayerFault } from '@turnsmith/core';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { useServices } from '../app/services.js';
import { seatPlayers } from '../play/seat-players.js';
import { withBots } from './bots.js';
import { followLine } from './follow-line.js';
import { nameOfSeat, type WorkbenchState, type WorkbenchStore } from './workbench-store.js';

export function isAtEnd({ at, playthrough }: WorkbenchState): boolean {
  return at === playthrough.steps.length;
}

/** Bots play only at the end of a branch, so that stepping back changes nothing, and not while a dialog `holds` the position. */
export function useBots(store: WorkbenchStore, holds: boolean): void {
  const { settings } = useServices();
  const mayPlay = useStore(
    store.state,
    (state) => !holds && !state.areBotsPaused && isAtEnd(state) && state.bots.some(Boolean),
  );
  useEffect(() => {
    if (!mayPlay) return undefined;
    const fail = (failure: string): void => {
      store.change({ areBotsPaused: true });
      store.lineSource.fail(failure);
    };
    const onFault = ({ seat, message }: PlayerFault): void =>
      fail(`The bots are paused at ${nameOfSeat(seat)}. ${message}`);
    const seating = {
      settings,
      isFollowing: () => false,
      onFault,
      onStuck: (fault: PlayerFault) => new Promise<void>(() => onFault(fault)),
    };
    // A bot that was thinking may answer before this effect is cleaned up.
    const report = (steps: string): void => {
      const state = store.state.getState();
      if (isAtEnd(state) && !state.areBotsPaused) store.lineSource.report(steps);
    };
    return followLine(
      store.entry.game,
      { ...store.lineSource, report, fail },
      { seat: (seats) => ({ players: seatPlayers(withBots(store.entry), seats, seating) }) },
    );
  }, [store, settings, mayPlay]);
}

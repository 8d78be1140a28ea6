import { GameSessionManager, PlayerMode, type ButtonState } from '@turnsmith/core';
import { useMemo } from 'react';
import { useSession } from './game-hooks.js';
import { missingSession, useTableState } from './table-context.js';
import { NOT_YOUR_TURN } from './bystander.js';

/** Undo or redo, for a button or a shortcut. */
export interface HistoryControl extends ButtonState {
  /** Does nothing unless `enabled`. */
  readonly press: () => void;
}

export function useHistory(direction: 'undo' | 'redo'): HistoryControl {
  const session = useSession();
  const reason = useTableState(({ position, action }) => {
    const verdict = (position ?? missingSession())[direction];
    if (!verdict.ok) return verdict.message;
    return action.playerMode === PlayerMode.Interactive ? null : NOT_YOUR_TURN.message;
  });
  return useMemo(() => {
    const press = (): void => {
      if (reason === null && session instanceof GameSessionManager) session[direction]();
    };
    return { enabled: reason === null, reason, press };
  }, [session, direction, reason]);
}

import type { GameFeed, GamePosition, LogEntry } from '@turnsmith/core';
import { useEffect } from 'react';
import { missingSession, useTable, useTableState } from './table-context.js';
import { useLatest } from './use-latest.js';

export function useSession(): GameFeed {
  return useTable().session ?? missingSession();
}

export function useSeat(): number {
  return useTableState(({ seat }) => seat);
}

export function useView(selector?: (view: unknown) => unknown): unknown {
  return useTableState(({ view }) => {
    if (view === undefined) missingSession();
    return selector ? selector(view) : view;
  });
}

export function usePosition<Slice>(selector: (position: GamePosition) => Slice): Slice {
  return useTableState(({ position }) => selector(position ?? missingSession()));
}

export function useLog(): readonly LogEntry[] {
  const session = useSession();
  const { logs } = useTable();
  return useTableState(({ seat }) => ({ log: logs.read(session, seat) })).log;
}

export function useMoveEvents(onMove: (entry: LogEntry) => void): void {
  const { store } = useTable();
  const session = useSession();
  const latest = useLatest(onMove);
  useEffect(() => {
    const subscription = session.moves$.subscribe(() => {
      for (const entry of session.logFor(store.getState().seat, session.state.moveCount - 1))
        latest.current(entry);
    });
    return () => subscription.unsubscribe();
  }, [session, store, latest]);
}

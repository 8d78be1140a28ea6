import type { FeedSource, GamePosition, LogEntry, SeatFeed } from '@turnsmith/core';
import { useEffect } from 'react';
import { missingSession, useTable, useTableState } from './table-context.js';
import { useLatest } from './use-latest.js';

export function useSession(): FeedSource {
  return useTable().session ?? missingSession();
}

export function useFeed(): SeatFeed {
  return useTableState(({ feed }) => feed ?? missingSession());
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
  return useTableState(({ feed }) => ({ log: (feed ?? missingSession()).log() })).log;
}

export function useMoveEvents(onMove: (entry: LogEntry) => void): void {
  const { store, session = missingSession() } = useTable();
  const latest = useLatest(onMove);
  useEffect(() => {
    // It follows the store and not a render, so that no move is missed just after the shown seat changes.
    const listen = (feed: SeatFeed | null) => feed?.entries$.subscribe((entry) => latest.current(entry));
    let subscription = listen(store.getState().feed);
    const stopFollowing = store.subscribe(({ feed }, before) => {
      if (feed === before.feed) return;
      subscription?.unsubscribe();
      subscription = listen(feed);
    });
    return () => {
      stopFollowing();
      subscription?.unsubscribe();
    };
  }, [session, store, latest]);
}

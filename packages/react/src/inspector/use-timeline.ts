import { messageOf, type FeedSource, type PlayedMove } from '@turnsmith/core';
import { useEffect, useState } from 'react';
import type { Observable, Subscription } from 'rxjs';
import { useTable } from '../table-context.js';

export interface TimelineEntry {
  readonly id: number;
  readonly kind: 'call' | 'move' | 'error';
  readonly name: string;
  readonly detail: unknown;
}

/** A whole game tells each move itself. A seat's feed knows only its events. */
function watchMoves(
  source: FeedSource & { readonly moves$?: Observable<PlayedMove> },
  tell: (seat: number, detail: unknown) => void,
): Subscription {
  if (source.moves$) return source.moves$.subscribe(({ request, move }) => tell(request.seat, move));
  return source.feedFor(source.seat ?? 0).entries$.subscribe(({ seat, events }) => tell(seat, events));
}

/** The newest `limit` notifications, moves and errors, newest first. */
export function useTimeline(limit: number): readonly TimelineEntry[] {
  const { manager, session } = useTable();
  const [entries, setEntries] = useState<readonly TimelineEntry[]>([]);

  useEffect(() => {
    const add = (kind: TimelineEntry['kind'], name: string, detail: unknown): void =>
      setEntries((older) => [{ id: (older[0]?.id ?? 0) + 1, kind, name, detail }, ...older].slice(0, limit));
    const subscription = manager.activity$.subscribe(({ call, detail }) => add('call', call, detail));
    if (session)
      subscription.add(watchMoves(session, (seat, detail) => add('move', `seat ${seat} played`, detail)));
    subscription.add(
      manager.errors$.subscribe((error) => {
        // Listening here switches off the manager's own report to the console.
        console.error(error);
        add('error', 'error', messageOf(error));
      }),
    );
    return () => subscription.unsubscribe();
  }, [manager, session, limit]);

  return entries;
}

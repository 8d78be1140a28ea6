import { useEffect, useState } from 'react';
import { useTable } from '../table-context.js';

export interface TimelineEntry {
  readonly id: number;
  readonly kind: 'call' | 'move' | 'error';
  readonly name: string;
  readonly detail: unknown;
}

/** The newest `limit` notifications, moves and errors, newest first. */
export function useTimeline(limit: number): readonly TimelineEntry[] {
  const { manager, session } = useTable();
  const [entries, setEntries] = useState<readonly TimelineEntry[]>([]);

  useEffect(() => {
    const add = (kind: TimelineEntry['kind'], name: string, detail: unknown): void =>
      setEntries((older) => [{ id: (older[0]?.id ?? 0) + 1, kind, name, detail }, ...older].slice(0, limit));
    const subscription = manager.activity$.subscribe(({ call, detail }) => add('call', call, detail));
    subscription.add(
      session?.moves$.subscribe(({ request, move }) => add('move', `seat ${request.seat} played`, move)),
    );
    subscription.add(
      manager.errors$.subscribe((error) => {
        // Listening here switches off the manager's own report to the console.
        console.error(error);
        add('error', 'error', String(error));
      }),
    );
    return () => subscription.unsubscribe();
  }, [manager, session, limit]);

  return entries;
}

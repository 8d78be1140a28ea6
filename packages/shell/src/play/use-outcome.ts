import type { FeedSource, Outcome } from '@turnsmith/core';
import { useCallback, useSyncExternalStore } from 'react';

/** `null` until the end. */
export function useOutcome(session: FeedSource): Outcome | null {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const subscription = session.state$.subscribe(onChange);
      return () => subscription.unsubscribe();
    },
    [session],
  );
  return useSyncExternalStore(subscribe, () => session.state.outcome);
}

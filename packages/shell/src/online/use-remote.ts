import type { RemoteSession } from '@turnsmith/client';
import { useCallback, useSyncExternalStore } from 'react';

/** One changing part of a remote seat. */
export function useRemote<
  Part extends
    'chat' | 'info' | 'link' | 'clocks' | 'timeout' | 'state' | 'waiting' | 'waitingSince' | 'unplayed',
>(session: RemoteSession, part: Part): RemoteSession[Part] {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const changes: { subscribe(next: () => void): { unsubscribe(): void } } = session[`${part}$`];
      const subscription = changes.subscribe(onChange);
      return () => subscription.unsubscribe();
    },
    [session, part],
  );
  return useSyncExternalStore(subscribe, () => session[part]);
}

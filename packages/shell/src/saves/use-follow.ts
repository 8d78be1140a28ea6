import { useEffect, useEffectEvent } from 'react';
import { useServices } from '../app/services.js';

/**
 * Calls `catchUp` at once, and whenever a save may have changed, one call at a time. A tab out of sight waits until
 * it is seen again.
 */
export function useFollowSaves(catchUp: () => Promise<unknown>): void {
  const { saves } = useServices();
  const latest = useEffectEvent(catchUp);
  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    let [isRunning, isDue] = [false, false];
    const run = async (): Promise<void> => {
      isDue = true;
      if (isRunning) return;
      isRunning = true;
      while (isDue && !signal.aborted) {
        isDue = false;
        // A failure to read is reported by the next write, or by the list.
        await latest().catch(() => {});
      }
      isRunning = false;
    };
    const onChange = (): void => void (document.hidden || run());
    signal.addEventListener('abort', saves.subscribe(onChange));
    document.addEventListener('visibilitychange', onChange, { signal });
    addEventListener('pageshow', onChange, { signal });
    void run();
    return () => mounted.abort();
  }, [saves]);
}

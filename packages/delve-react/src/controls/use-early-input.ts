import { useCallback, useEffect, useRef } from 'react';
import { useManager } from '../hooks.js';

/** More than a quick hand gets in before a server answers. A lost link must not store up a whole walk. */
const MOST_KEPT = 4;

/** Gives a function that keeps input which came while a move was on its way, and acts on it when the hero is asked again. */
export function useEarlyInput(): (input: () => void) => void {
  const manager = useManager();
  const kept = useRef<(() => void)[]>([]);

  useEffect(() => {
    const inputs = kept.current;
    const actOnKept = (): void => {
      while (manager.state.request && inputs.length > 0) inputs.shift()!();
    };
    const subscription = manager.state$.subscribe(({ request, planDropped }) => {
      if (!request || inputs.length === 0) return;
      // Input that was meant to follow a move which came back would start from the wrong place.
      if (planDropped) inputs.length = 0;
      // From inside this callback, the manager would put calls off, and input reads their results.
      else queueMicrotask(actOnKept);
    });
    return () => {
      subscription.unsubscribe();
      inputs.length = 0;
    };
  }, [manager]);

  return useCallback((input) => {
    if (kept.current.length < MOST_KEPT) kept.current.push(input);
  }, []);
}

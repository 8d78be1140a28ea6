import { messageOf } from '@turnsmith/core';
import { useCallback, useEffect, useRef, useState } from 'react';

export interface Attempt {
  readonly isBusy: boolean;
  /** Why the last call failed. */
  readonly problem: string | null;
  /** Calls the server, unless a call is under way. `onDone` is left out if the person has gone elsewhere by then. */
  readonly start: <Answer>(call: () => Promise<Answer>, onDone?: (answer: Answer) => void) => void;
}

export function useAttempt(): Attempt {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const now = useRef({ isBusy: false, isShown: true });
  useEffect(() => {
    const state = now.current;
    state.isShown = true;
    return () => void (state.isShown = false);
  }, []);

  const start = useCallback<Attempt['start']>((call, onDone) => {
    const state = now.current;
    if (state.isBusy) return;
    state.isBusy = true;
    setBusy(true);
    setProblem(null);
    void call()
      .then((answer) => state.isShown && onDone?.(answer))
      .catch((error: unknown) => setProblem(messageOf(error)))
      .finally(() => {
        state.isBusy = false;
        setBusy(false);
      });
  }, []);
  return { isBusy, problem, start };
}

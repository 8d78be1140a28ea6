import type { RemoteSession } from '@turnsmith/client';
import { phraseOf } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { useCallback, useEffect, useRef, useState } from 'react';
import { isPassing } from './failures.js';
import { useRemote } from './use-remote.js';

export interface Attempt {
  readonly isBusy: boolean;
  /** Why the last call failed. */
  readonly problem: string | null;
  /** Calls the server, unless a call is under way. `onDone` is left out if the person has gone elsewhere by then. */
  readonly start: <Answer>(call: () => Promise<Answer>, onDone?: (answer: Answer) => void) => void;
}

/** Each time that `isLinked` turns true, a failure that came of the link is forgotten. */
export function useAttempt(isLinked = true): Attempt {
  const t = useTranslate();
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ readonly error: unknown } | null>(null);
  const [wasLinked, setLinked] = useState(isLinked);
  if (isLinked !== wasLinked) {
    setLinked(isLinked);
    if (isLinked && isPassing(failure?.error)) setFailure(null);
  }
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
    setFailure(null);
    void call()
      .then((answer) => state.isShown && onDone?.(answer))
      .catch((error: unknown) => setFailure({ error }))
      .finally(() => {
        state.isBusy = false;
        setBusy(false);
      });
  }, []);
  return { isBusy, problem: failure && t(phraseOf(failure.error)), start };
}

/** @translate */
const NOT_SENT = 'There is no connection, so nothing was sent. Try again when it is back.';

/**
 * For calls that must not be carried out later, when the person has changed their mind. With the link down it says so
 * at once, and what it said goes when the link is back.
 */
export function useLinkedAttempt(session: RemoteSession): Attempt {
  const t = useTranslate();
  const { status } = useRemote(session, 'link');
  const attempt = useAttempt(status === 'online');
  const [wasTried, setTried] = useState(false);
  if (wasTried && status !== 'offline') setTried(false);
  const { start: startAttempt } = attempt;
  const start = useCallback<Attempt['start']>(
    (call, onDone) => (session.link.status === 'offline' ? setTried(true) : startAttempt(call, onDone)),
    [session, startAttempt],
  );
  return { ...attempt, problem: wasTried ? t(NOT_SENT) : attempt.problem, start };
}

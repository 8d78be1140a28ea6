import type { RemoteSession } from '@turnsmith/client';
import { phraseOf } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { useCallback, useEffect, useRef, useState } from 'react';
import { isPassing, leavesDoubt } from './failures.js';
import { useRemote } from './use-remote.js';

export interface Attempt {
  readonly isBusy: boolean;
  /** Whether the last call failed in a way that leaves open if it was carried out. */
  readonly isInDoubt: boolean;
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
  const isInDoubt = leavesDoubt(failure?.error);
  return { isBusy, isInDoubt, problem: failure && t(phraseOf(failure.error)), start };
}

/** @translate */
const NOT_SENT = 'There is no connection, so nothing was sent. Try again when it is back.';
/** @translate */
const ON_ITS_WAY = 'Waiting for the server. This may still be carried out.';
/** @translate */
const NOT_KNOWN = 'The server has not said whether that was done. You will see once it answers again.';
const SLOW_MS = 4000;

function useIsSlow(isBusy: boolean): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    if (!isBusy) return undefined;
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => {
      clearTimeout(timer);
      setSlow(false);
    };
  }, [isBusy]);
  return isSlow;
}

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
  const isSlow = useIsSlow(attempt.isBusy);
  const ofLink = (attempt.isInDoubt && NOT_KNOWN) || (isSlow && ON_ITS_WAY) || (wasTried && NOT_SENT);
  return { ...attempt, problem: ofLink ? t(ofLink) : attempt.problem, start };
}

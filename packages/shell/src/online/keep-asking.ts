import type { Connection } from '@turnsmith/client';
import { phrase, phraseOf, type Phrase } from '@turnsmith/core';
import { codeOf } from './failures.js';

const ASK_EVERY_MS = 4000;

/** Calls `ask` again and again while the page is in sight. Returns the function that stops, and closes the connection. */
export function keepAsking(
  connection: Connection,
  ask: () => Promise<void>,
  onProblem: (problem: Phrase) => void,
): () => void {
  const askNow = (): void => {
    if (document.hidden || connection.status === 'connecting') return;
    if (connection.status === 'offline') return onProblem(phrase('The server cannot be reached'));
    ask().catch((error: unknown) => {
      if (codeOf(error) !== 'closed') onProblem(phraseOf(error));
    });
  };
  const status = connection.status$.subscribe(askNow);
  const timer = setInterval(askNow, ASK_EVERY_MS);
  document.addEventListener('visibilitychange', askNow);
  return () => {
    status.unsubscribe();
    clearInterval(timer);
    document.removeEventListener('visibilitychange', askNow);
    connection.close();
  };
}

import { useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from 'turnsmith';

export type Task<Result> =
  | { readonly stage: 'running' }
  | { readonly stage: 'done'; readonly result: Result }
  | { readonly stage: 'failed'; readonly cause: string };

/** Runs `work` once, and aborts it when the component goes. */
export function useTask<Result>(work: (signal: AbortSignal) => Promise<Result>): Task<Result> {
  const [task, setTask] = useState<Task<Result>>({ stage: 'running' });
  const start = useEffectEvent(work);
  useEffect(() => {
    const stop = new AbortController();
    const settle = (next: Task<Result>): void => {
      if (!stop.signal.aborted) setTask(next);
    };
    start(stop.signal).then(
      (result) => settle({ stage: 'done', result }),
      (error: unknown) => settle({ stage: 'failed', cause: messageOf(error) }),
    );
    return () => stop.abort();
  }, []);
  return task;
}

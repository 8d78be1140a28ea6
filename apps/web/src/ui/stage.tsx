import type { ReactNode } from 'react';
import { useArrival } from '../app/use-arrival.js';

interface StageProps {
  readonly title: string;
  /** Lies under the table, and takes its room from it. */
  readonly bar?: ReactNode;
  readonly children: ReactNode;
}

/** A page that is exactly as large as the window, for a table. */
export function Stage({ title, bar, children }: StageProps): ReactNode {
  const main = useArrival(title);
  return (
    <main className="stage" ref={main} tabIndex={-1}>
      <h1 className="visually-hidden">{title}</h1>
      <div className="stage-table">{children}</div>
      {bar}
    </main>
  );
}

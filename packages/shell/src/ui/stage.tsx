import { useEffect, useLayoutEffect, useReducer, useRef, type ReactNode } from 'react';
import { useArrival } from '../app/use-arrival.js';

interface StageProps {
  readonly title: string;
  /** Lies under the table, and takes its room from it. */
  readonly bar?: ReactNode;
  readonly children: ReactNode;
}

/**
 * React runs passive effects after the first paint, unless a render is due at once. They subscribe the zones to the game
 * and place the focus, so without this render the table would be in sight for a frame in which it drops keys.
 */
function useEffectsBeforePaint(): void {
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(renderAgain, [renderAgain]);
}

/** A page that is exactly as large as the window, for a table. */
export function Stage({ title, bar, children }: StageProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  useEffectsBeforePaint();
  useEffect(() => {
    // A table's shortcuts work while the focus is in it. One that was drawn afresh has dropped it.
    const table = holder.current?.querySelector<HTMLElement>(':scope > [tabindex]');
    if (document.activeElement === document.body) table?.focus({ preventScroll: true });
  });
  const main = useArrival(title);
  return (
    <main className="stage" ref={main} tabIndex={-1}>
      <h1 className="visually-hidden">{title}</h1>
      <div className="stage-table" ref={holder}>
        {children}
      </div>
      {bar}
    </main>
  );
}

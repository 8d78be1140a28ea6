// What a table can start without. A failed fetch gives `undefined`, since it must not take the table down.
import { useEffect } from 'react';
import type * as Help from '../help/help-panel.js';
import { usePosition } from '../hooks.js';
import type * as Chart from '../score/points-chart.js';

export const fetchHelp = (): Promise<typeof Help | undefined> =>
  import('../help/help-panel.js').catch(() => undefined);

export const fetchChart = (): Promise<typeof Chart | undefined> =>
  import('../score/points-chart.js').catch(() => undefined);

/** Fetches them once a move has been made, so that a game which loses its network later still has them. */
export function useLaterPages(): void {
  const hasBegun = usePosition(({ moveCount }) => moveCount > 0);
  useEffect(() => {
    if (hasBegun) void Promise.all([fetchHelp(), fetchChart()]);
  }, [hasBegun]);
}

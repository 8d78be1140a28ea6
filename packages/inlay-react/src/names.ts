import { useMemo } from 'react';
import { useSession, useView } from './hooks.js';

/** What each seat is called. */
export function useNames(): readonly string[] {
  const { seats } = useSession();
  const count = useView(({ players }) => players.length);
  return useMemo(
    () => Array.from({ length: count }, (_, seat) => seats?.[seat]?.name ?? `Player ${seat + 1}`),
    [seats, count],
  );
}

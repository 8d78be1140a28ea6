import { useEffect, useState } from 'react';
import { useServices } from '../app/services.js';
import type { GameEntry } from '../games/game-entry.js';

/**
 * The entries of some games by id, each as soon as its code has come. One that cannot be fetched is there as `undefined`,
 * and a list serves without it.
 */
export function useEntries(games: readonly string[]): ReadonlyMap<string, GameEntry | undefined> {
  const { catalog } = useServices();
  const [entries, setEntries] = useState<ReadonlyMap<string, GameEntry | undefined>>(new Map());
  const wanted = JSON.stringify(catalog.ids.filter((id) => games.includes(id)));
  useEffect(() => {
    for (const id of JSON.parse(wanted) as string[]) {
      void catalog
        .load(id)
        .catch(() => undefined)
        .then((entry) => setEntries((known) => new Map(known).set(id, entry)));
    }
  }, [catalog, wanted]);
  return entries;
}

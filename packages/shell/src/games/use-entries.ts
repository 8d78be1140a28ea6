import { useEffect, useState } from 'react';
import { useServices } from '../app/services.js';
import type { GameEntry } from '../games/game-entry.js';

/** The entries of some games by id, each as soon as its code has come. A list serves without one that does not. */
export function useEntries(games: readonly string[]): ReadonlyMap<string, GameEntry> {
  const { catalog } = useServices();
  const [entries, setEntries] = useState<ReadonlyMap<string, GameEntry>>(new Map());
  const wanted = JSON.stringify(catalog.ids.filter((id) => games.includes(id)));
  useEffect(() => {
    for (const id of JSON.parse(wanted) as string[]) {
      catalog.load(id).then(
        (entry) => setEntries((known) => new Map(known).set(id, entry)),
        () => {},
      );
    }
  }, [catalog, wanted]);
  return entries;
}

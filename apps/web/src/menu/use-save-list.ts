import { useCallback, useEffect, useState } from 'react';
import { useServices } from '../app/services.js';
import type { SaveList } from '../saves/save-store.js';

/** The saved games, read again whenever the tab comes back into view. */
export function useSaveList(): [list: SaveList | undefined, refresh: () => void] {
  const { saves } = useServices();
  const [list, setList] = useState<SaveList>();
  const refresh = useCallback(() => void saves.list().then(setList), [saves]);
  useEffect(() => {
    refresh();
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  }, [refresh]);
  return [list, refresh];
}

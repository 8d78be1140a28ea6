import { useEffect, useState } from 'react';
import { useServices } from '../app/services.js';
import type { SaveList } from '../saves/save-store.js';
import { useFollowSaves } from '../saves/use-follow.js';

const RETRY_MS = 3000;

/** The saved games, as they are in every tab. */
export function useSaveList(): SaveList | undefined {
  const { saves } = useServices();
  const [list, setList] = useState<SaveList>();
  useFollowSaves(() => saves.list().then(setList));
  useEffect(() => {
    if (!list?.failure) return undefined;
    const timer = setTimeout(() => void saves.list().then(setList), RETRY_MS);
    return () => clearTimeout(timer);
  }, [saves, list]);
  return list;
}

import type { GameFeed } from '@turnsmith/core';
import { useEffect, useLayoutEffect } from 'react';
import { rewriteAddress, showAgain } from '../app/navigation.js';
import { useServices } from '../app/services.js';
import { progressOf } from '../games/progress.js';
import type { OpenGame } from './open-game.js';

/** Saves each position as it comes about, and keeps the address on that save. */
export function useAutosave({ entry, slot }: OpenGame, session: GameFeed): void {
  const { saves } = useServices();

  useEffect(() => {
    const opened = session.state;
    const saving = session.state$.subscribe((position) => {
      if (position !== opened) slot.write(progressOf(entry, session));
    });
    return () => saving.unsubscribe();
  }, [entry, slot, session]);

  // A passive effect could run after a quick Back, and rewrite the address of the page before.
  useLayoutEffect(() => {
    const point = (): void => {
      const query = new URLSearchParams(location.search);
      if (query.get('save') === slot.held.id) return;
      query.set('save', slot.held.id);
      rewriteAddress(query.toString().replaceAll('%2C', ','));
    };
    point();
    return slot.state.subscribe(point);
  }, [slot]);

  useEffect(() => {
    const mounted = new AbortController();
    const catchUp = async (): Promise<void> => {
      if (!document.hidden && (await saves.isOutdated(slot)) && !mounted.signal.aborted) showAgain();
    };
    document.addEventListener('visibilitychange', () => void catchUp(), { signal: mounted.signal });
    return () => mounted.abort();
  }, [saves, slot]);
}

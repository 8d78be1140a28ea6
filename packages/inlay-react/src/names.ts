import { ONLOOKER } from '@turnsmith/core';
import { useMemo } from 'react';
import { useFeed, useMatSeat, useSeat, useView } from './hooks.js';
import { possessive } from './wording.js';

/** What each seat is called. */
export function useNames(): readonly string[] {
  const { seats } = useFeed();
  const count = useView(({ players }) => players.length);
  return useMemo(
    () => Array.from({ length: count }, (_, seat) => seats?.[seat]?.name ?? `Player ${seat + 1}`),
    [seats, count],
  );
}

/** Whose the mat is, such as "Player 2’s". `toViewer` is "Your" for anyone who plays on it. */
export function useMatOwner(): { readonly byName: string; readonly toViewer: string } {
  const byName = possessive(useNames()[useMatSeat()]!);
  return { byName, toViewer: useSeat() === ONLOOKER ? byName : 'Your' };
}

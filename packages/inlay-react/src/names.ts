import { nameOfSeat, ONLOOKER } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { useMemo } from 'react';
import { useFeed, useMatSeat, useSeat, useView } from './hooks.js';
import { isYou } from './wording.js';

/** What each seat is called. */
export function useNames(): readonly string[] {
  const t = useTranslate();
  const { seats } = useFeed();
  const count = useView(({ players }) => players.length);
  return useMemo(
    () => Array.from({ length: count }, (_, seat) => nameOfSeat(t, seat, seats?.[seat])),
    [t, seats, count],
  );
}

interface MatOwner {
  readonly name: string;
  /** Whether the name is “You”. */
  readonly you: boolean;
  /** Whether the viewer plays on the mat, under whatever name. */
  readonly isViewer: boolean;
}

/** Whose the mat is. */
export function useMatOwner(): MatOwner {
  const t = useTranslate();
  const name = useNames()[useMatSeat()]!;
  const you = isYou(t, name);
  return { name, you, isViewer: useSeat() !== ONLOOKER || you };
}

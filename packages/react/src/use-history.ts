import { PlayerMode, type ButtonState, type Verdict } from '@turnsmith/core';
import { useMemo } from 'react';
import { useFeed } from './game-hooks.js';
import { refusalOf } from './rewording.js';
import { missingSession, useTableState } from './table-context.js';
import type { TableState } from './table-store.js';

/** Undo or redo, for a button or a shortcut. */
export interface HistoryControl extends ButtonState {
  /** Does nothing unless `enabled`. */
  readonly press: () => void;
}

const NOT_ASKED = /* @__PURE__ */ refusalOf('not-asked', 'It is not your turn.');

function judge(direction: 'undo' | 'redo', { position, action, feed, seat, rewording }: TableState): Verdict {
  const { [direction]: verdict, requests } = position ?? missingSession();
  if (!verdict.ok || action.playerMode === PlayerMode.Interactive) return verdict;
  // A person who has finished before the others may still think again.
  const hasFinished = feed?.people.includes(seat) && !requests.some((request) => request.seat === seat);
  return hasFinished ? verdict : rewording.verdict(NOT_ASKED);
}

export function useHistory(direction: 'undo' | 'redo'): HistoryControl {
  const feed = useFeed();
  const verdict = useTableState((state) => judge(direction, state));
  return useMemo(() => {
    if (verdict.ok) return { enabled: true, reason: null, press: () => void feed[direction]() };
    return { enabled: false, reason: verdict.message, code: verdict.code, refusal: verdict, press: () => {} };
  }, [feed, direction, verdict]);
}

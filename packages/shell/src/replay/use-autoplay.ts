import type { Replay } from '@turnsmith/core';
import { useEffect, useState } from 'react';
import { TIME_SCALES } from '../settings/settings.js';
import { useSettings } from '../settings/use-settings.js';

const STEP_MS = 800;
/** Even at the fastest speed each position has to be drawn. */
const LEAST_STEP_MS = 100;

export function useAutoplay(replay: Replay): [isPlaying: boolean, setPlaying: (isPlaying: boolean) => void] {
  const [isPlaying, setPlaying] = useState(false);
  const interval = Math.max(LEAST_STEP_MS, STEP_MS * TIME_SCALES[useSettings().speed]);

  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setInterval(() => {
      replay.seek(replay.state.moveCount + 1);
      if (replay.state.moveCount === replay.length) setPlaying(false);
    }, interval);
    return () => clearInterval(timer);
  }, [replay, isPlaying, interval]);

  return [isPlaying, setPlaying];
}

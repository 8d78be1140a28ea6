import { useEffect, useState } from 'react';
import { useMoveEvents, useSeat } from '../hooks.js';
import { melodyOf } from './melodies.js';
import { Speaker } from './speaker.js';

const GESTURES = ['pointerup', 'keydown'];

/** Gives each move a quiet sound, once a person has touched the page. */
export function useSounds(enabled: boolean): void {
  const [speaker] = useState(() => new Speaker());
  const seat = useSeat();

  useEffect(() => {
    if (!enabled) return undefined;
    const wake = (): void => speaker.wake();
    for (const gesture of GESTURES) window.addEventListener(gesture, wake, true);
    if (navigator.userActivation?.hasBeenActive) wake();
    return () => {
      for (const gesture of GESTURES) window.removeEventListener(gesture, wake, true);
      speaker.close();
    };
  }, [enabled, speaker]);

  useMoveEvents(({ events }) => speaker.play(events.flatMap((event) => melodyOf(event, seat))));
}

import { useSpeaker } from '@turnsmith/table';
import { useMoveEvents, useSeat } from '../hooks.js';
import { melodyOf } from './melodies.js';

/** Gives each move a quiet sound. */
export function useSounds(enabled: boolean): void {
  const speaker = useSpeaker(enabled);
  const seat = useSeat();
  useMoveEvents(({ events }) => speaker.play(events.flatMap((event) => melodyOf(event, seat))));
}

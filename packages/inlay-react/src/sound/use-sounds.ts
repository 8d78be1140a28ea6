import { useSpeaker } from '@turnsmith/table';
import { useFeed, useMoveEvents, useSeat, withTrueWinners } from '../hooks.js';
import { melodyOf } from './melodies.js';

/** Gives each move a quiet sound. */
export function useSounds(enabled: boolean): void {
  const speaker = useSpeaker(enabled);
  const seat = useSeat();
  const feed = useFeed();
  useMoveEvents(({ events }) =>
    speaker.play(events.flatMap((event) => melodyOf(withTrueWinners(event, feed.state.outcome), seat))),
  );
}

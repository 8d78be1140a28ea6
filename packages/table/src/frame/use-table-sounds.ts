import { hooks } from '../context.js';
import { SOUNDS } from '../parts/sounds.js';
import { useSpeaker } from '../parts/speaker.js';

/** A knock for a move of pieces, a chime when the turn comes to the seat, and a phrase for the end. */
export function useTableSounds(enabled: boolean): void {
  const speaker = useSpeaker(enabled);
  const feed = hooks.useFeed();
  hooks.useMoveEvents(({ seat: mover, events }) => {
    const { outcome, requests } = feed.state;
    if (events.some(({ type }) => type === 'moved')) speaker.play(SOUNDS.move);
    if (outcome) speaker.play(outcome.winners.includes(feed.seat) ? SOUNDS.win : SOUNDS.loss);
    else if (mover !== feed.seat && requests.length === 1 && requests[0]!.seat === feed.seat)
      speaker.play(SOUNDS.turn);
  });
}

import { hooks } from '../context.js';
import { useSpeaker, type Note } from './speaker.js';

const KNOCK: Note = { pitch: 330, length: 0.09, voice: 'knock' };
const chimes = (...pitches: number[]): Note[] =>
  pitches.map((pitch) => ({ pitch, length: 0.35, voice: 'chime' }));
const [C5, D5, E5, G5, C6] = [523.3, 587.3, 659.3, 784, 1046.5];

/** A knock for a move of pieces, a chime when the turn comes to the seat, and a phrase for the end. */
export function useTableSounds(enabled: boolean): void {
  const speaker = useSpeaker(enabled);
  const feed = hooks.useFeed();
  hooks.useMoveEvents(({ seat: mover, events }) => {
    const { outcome, requests } = feed.state;
    if (events.some(({ type }) => type === 'moved')) speaker.play([KNOCK]);
    if (outcome)
      speaker.play(outcome.winners.includes(feed.seat) ? chimes(C5, E5, G5, C6) : chimes(G5, E5, C5));
    else if (mover !== feed.seat && requests.length === 1 && requests[0]!.seat === feed.seat)
      speaker.play(chimes(D5));
  });
}

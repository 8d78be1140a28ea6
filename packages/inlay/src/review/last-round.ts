import { SOLO_CARDS_A_ROUND } from '../bots/situation.js';
import { WEIGHTS } from '../bots/weights.js';
import { activeSeats, markersAt } from '../rules/relay.js';
import type { InlayView } from '../rules/view.js';

/** The round expected to be the last, as a fraction. It is exact once the end is triggered. */
export function expectedLastRound(view: InlayView): number {
  const { phase, round, deckSizes, players, relay } = view;
  if (phase !== 'normal') return phase === 'endTriggered' ? round + 1 : round;
  if (view.solo) return round + Math.max(1, 0.5 + (deckSizes.white + deckSizes.black) / SOLO_CARDS_A_ROUND);
  const played = relay ? 2 * Math.min(relay.left.seat, relay.right.seat) : view.activeSeat;
  const building = Math.max(0, WEIGHTS.buildRounds - round);
  const toTrigger = building + (played + deckSizes.black / WEIGHTS.blackRate) / players.length;
  return round + Math.max(1, 0.5 + toTrigger);
}

/** `supposed`, or the last round that the table has made certain or the earliest that it still allows. */
export function lastRoundGiven(view: InlayView, supposed: number): number {
  return view.phase === 'normal' ? Math.max(supposed, view.round + 1) : expectedLastRound(view);
}

/** How many turns a seat has left, one that is under way included, if a whole `lastRound` is the last. */
export function turnsLeft(view: InlayView, seat: number, lastRound: number): number {
  const { phase, relay, players } = view;
  if (phase === 'finishingTouches' || phase === 'finished') return 0;
  if (!relay) return lastRound - view.round + Number(seat >= view.activeSeat);
  let turns = Number(activeSeats(view).includes(seat));
  for (let round = view.round, step = 1; ; step++) {
    const { left, right } = markersAt((relay.left.seat + step) % players.length, players.length);
    if (left.seat === 0 || right.seat === 0) round++;
    if (round > lastRound) return turns;
    if (left.seat === seat || right.seat === seat) turns++;
  }
}

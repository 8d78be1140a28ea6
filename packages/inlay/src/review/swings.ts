import type { JudgedTurn } from './judge.js';
import { toTenth, type InlayForecast, type InlaySwing, type InlayTurnReview } from './results.js';

/** A lead that moves this far in one turn needs explaining. */
const LARGE_SWING = 3;

/**
 * The swing between two forecasts, if it is large or if a mistake was followed by a rise.
 * @param judged The game's turns, up to the one that follows `after` at the least.
 */
export function swingBetween(
  before: InlayForecast,
  after: InlayForecast,
  judged: readonly JudgedTurn[],
): InlaySwing | undefined {
  const changes = after.leads.map((lead, seat) => toTenth(lead - before.leads[seat]!));
  // Relay has two turns between its forecasts.
  const between = judged.filter(
    ({ review }) => review.moveCount >= before.moveCount && review.moveCount < after.moveCount,
  );
  const turns = between
    .map(({ review }) => review)
    .sort((a, b) => Math.abs(changes[b.seat]!) - Math.abs(changes[a.seat]!));
  const isLarge = changes.some((change) => Math.abs(change) >= LARGE_SWING);
  const turn = isLarge ? turns[0] : turns.find(({ better, seat }) => better && changes[seat]! > 0);
  if (!turn) return undefined;

  const change = changes[turn.seat]!;
  const revealed = between.some((each) => each.revealed);
  const swing = (cause: InlaySwing['cause'], { seat, round }: InlayTurnReview = turn): InlaySwing => ({
    moveCount: before.moveCount,
    changes,
    cause,
    seat,
    round,
  });
  // What no choice of turn accounts for is down to the cards that came up.
  const accountsForIt = (points: number): boolean => !revealed || points >= Math.abs(change) / 2;
  if (change < 0 && turn.better && accountsForIt(turn.loss)) return swing('mistake');
  if (change > 0 && !turn.better && accountsForIt(turn.strong?.gain ?? 0)) return swing('strong-turn');
  // A forecast supposes the best turn next, so a strong answer moves the lead just before it is played.
  const answer = judged.find(({ review }) => review.moveCount === after.moveCount)?.review;
  if (answer?.strong && changes[answer.seat]! > 0 && accountsForIt(answer.strong.gain)) {
    return swing('strong-turn', answer);
  }
  return swing(revealed ? 'luck' : 'unclear');
}

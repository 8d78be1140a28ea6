import { toTenth, type InlayForecast, type InlaySwing, type InlayTurnReview } from './results.js';

/** A lead that moves this far in one turn needs explaining. */
export const LARGE_SWING = 3;

/** A turn between two forecasts. */
export interface JudgedTurn {
  readonly review: InlayTurnReview;
  /** Whether a card came off a deck during it. */
  readonly revealed: boolean;
}

function causeOf(change: number, { better, loss, strong }: InlayTurnReview, revealed: boolean): InlaySwing['cause'] {
  // What the choice of turn cannot account for is down to the cards that came up.
  const accountsForIt = (points: number): boolean => !revealed || points >= Math.abs(change) / 2;
  if (change < 0 && better && accountsForIt(loss)) return 'mistake';
  if (change > 0 && !better && accountsForIt(strong?.gain ?? 0)) return 'strong-turn';
  return revealed ? 'luck' : 'unclear';
}

/**
 * The swing between two forecasts, if it is large or if a mistake was followed by a rise.
 * @param turns Those played between them: one, or two in Relay.
 */
export function swingBetween(
  before: InlayForecast,
  after: InlayForecast,
  turns: readonly JudgedTurn[],
): InlaySwing | undefined {
  const changes = after.leads.map((lead, seat) => toTenth(lead - before.leads[seat]!));
  const size = ({ review }: JudgedTurn): number => Math.abs(changes[review.seat]!);
  const rewarded = turns.find(({ review }) => review.better && changes[review.seat]! > 0);
  const isLarge = changes.some((change) => Math.abs(change) >= LARGE_SWING);
  const turn = isLarge ? turns.toSorted((a, b) => size(b) - size(a))[0] : rewarded;
  if (!turn) return undefined;
  const { seat, round, moveCount } = turn.review;
  const revealed = turns.some((each) => each.revealed);
  return { seat, round, moveCount, changes, cause: causeOf(changes[seat]!, turn.review, revealed) };
}

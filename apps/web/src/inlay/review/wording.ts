import type { InlaySwing, InlayTurnReview } from 'turnsmith/inlay/bots';

export function tenths(points: number): string {
  return points.toFixed(1).replace('-', '−');
}

export function signed(points: number): string {
  return points > 0 ? `+${tenths(points)}` : tenths(points);
}

export function stageName(round: number | null): string {
  return round === null ? 'Finishing touches' : `Round ${round}`;
}

export function praise(gain: number): string {
  return `A strong turn, ${tenths(gain)} points better than the Hard bot’s.`;
}

/** What moved the lead, as `seat` sees it. */
export function describeSwing(swing: InlaySwing, seat: number): string {
  switch (swing.cause) {
    case 'mistake':
      return swing.seat === seat ? 'A mistake.' : 'A rival’s mistake.';
    case 'strong-turn':
      return swing.seat === seat ? 'A strong turn.' : 'A rival’s strong turn.';
    case 'luck':
      return swing.changes[seat]! > 0
        ? 'Good luck with the cards that came up.'
        : 'Bad luck with the cards that came up.';
    case 'unclear':
      return 'The review changed its estimate here.';
  }
}

export interface Verdict {
  readonly isSound: boolean;
  readonly headline: string;
  readonly detail: string;
}

/** How a second try compares with the turn played. A difference within the noise of either is none. */
export function verdictOn(attempt: InlayTurnReview, played: InlayTurnReview): Verdict {
  const before = `The turn played lost ${tenths(played.loss)}`;
  const gain = played.loss - attempt.loss;
  const isClear = Math.abs(gain) > Math.max(attempt.noise, played.noise);
  if (!attempt.better) {
    const detail = `The review finds no turn that is clearly better than this try. ${before} points.`;
    return { isSound: true, headline: isClear || attempt.loss === 0 ? 'Well found' : 'Good enough', detail };
  }
  const change = gain > 0 ? 'Better, but there is more' : 'That costs more';
  return {
    isSound: false,
    headline: isClear ? change : 'About the same',
    detail: `This try loses about ${tenths(attempt.loss)} points. ${before}.`,
  };
}

import type { Phrase, Translate } from 'turnsmith';
import type { InlaySwing, InlayTurnReview } from 'turnsmith/inlay/bots';

export function decimal(t: Translate, points: number, digits: number = 1): string {
  return points
    .toLocaleString(t.language, {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      signDisplay: 'negative',
    })
    .replace('-', '−');
}

export function signed(t: Translate, points: number): string {
  return points > 0 ? `+${decimal(t, points)}` : decimal(t, points);
}

export function stageName(t: Translate, round: number | null): string {
  return round === null ? t('Finishing touches') : t('Round {round}', { round });
}

export function describeLoss(t: Translate, { loss }: InlayTurnReview): string {
  return t('{points} points lost', { points: decimal(t, loss) });
}

export function paragraph(t: Translate, sentences: readonly Phrase[]): string {
  return sentences.map((sentence) => t(sentence)).join(' ');
}

export function praise(t: Translate, gain: number): string {
  return t('A strong turn, {points} points better than the Hard bot’s.', { points: decimal(t, gain) });
}

/** What moved the lead, as `seat` sees it. */
export function describeSwing(t: Translate, swing: InlaySwing, seat: number): string {
  switch (swing.cause) {
    case 'mistake':
      return swing.seat === seat ? t('A mistake.') : t('A rival’s mistake.');
    case 'strong-turn':
      return swing.seat === seat ? t('A strong turn.') : t('A rival’s strong turn.');
    case 'luck':
      return swing.changes[seat]! > 0
        ? t('Good luck with the cards that came up.')
        : t('Bad luck with the cards that came up.');
    case 'unclear':
      return t('The review changed its estimate here.');
  }
}

export interface Verdict {
  readonly isSound: boolean;
  readonly headline: string;
  readonly detail: string;
}

/** How a second try compares with the turn played. A difference within the noise of either is none. */
export function verdictOn(t: Translate, attempt: InlayTurnReview, played: InlayTurnReview): Verdict {
  const before = decimal(t, played.loss);
  const gain = played.loss - attempt.loss;
  const isClear = Math.abs(gain) > Math.max(attempt.noise, played.noise);
  if (!attempt.better) {
    return {
      isSound: true,
      headline: isClear || attempt.loss === 0 ? t('Well found') : t('Good enough'),
      detail: t(
        'The review finds no turn that is clearly better than this try. The turn played lost {before} points.',
        { before },
      ),
    };
  }
  const change = gain > 0 ? t('Better, but there is more') : t('That costs more');
  return {
    isSound: false,
    headline: isClear ? change : t('About the same'),
    detail: t('This try loses about {points} points. The turn played lost {before}.', {
      points: decimal(t, attempt.loss),
      before,
    }),
  };
}

// The ways to end a running game, or to get it going again without someone.
import { PROTOCOL, type RemoteSession } from '@turnsmith/client';
import { useTranslate } from '@turnsmith/react';
import { useState, type ReactNode } from 'react';
import { useNow } from '../../menu/time-ago.js';
import { Question } from '../question.js';
import { useLinkedAttempt } from '../use-attempt.js';
import { useRemote } from '../use-remote.js';

interface SessionProps {
  readonly session: RemoteSession;
}

/** The question before resigning, or before calling a game off. Which of the two it asks never changes while it is open. */
export function GiveUpDialog({
  session,
  onClose,
}: SessionProps & { readonly onClose: () => void }): ReactNode {
  const t = useTranslate();
  const [{ canBeCalledOff, seats, hasNoBots }] = useState(session.info);
  if (canBeCalledOff)
    return (
      <Question
        {...{ session, onClose }}
        title={t('Call the game off?')}
        text={t('Not everyone has moved yet, so it ends for all with no result.')}
        yes={t('Call off')}
        no={t('Play on')}
        act={() => session.callOff()}
      />
    );
  const amongMany = hasNoBots
    ? t(
        'You can no longer win. If one side is left, the game ends at once, and otherwise it stops when it needs your move.',
      )
    : t(
        'You can no longer win. If one side is left, the game ends at once, and otherwise a bot carries on for you.',
      );
  const effect = seats.length > 2 ? amongMany : t('The game ends at once, and you lose.');
  return (
    <Question
      {...{ session, onClose }}
      title={t('Resign?')}
      text={[effect, t('This cannot be taken back.')].join(' ')}
      yes={t('Resign')}
      no={t('Play on')}
      act={() => session.resign()}
    />
  );
}

/** At a table with no clock, it offers to go on without each person who has kept the game waiting for a day. */
export function HandOverOffers({ session }: SessionProps): ReactNode {
  const t = useTranslate();
  const { seats, clock, hasNoBots } = useRemote(session, 'info');
  const { requests } = useRemote(session, 'state');
  const waitingSince = useRemote(session, 'waitingSince');
  const { isBusy, problem, start } = useLinkedAttempt(session);
  const now = useNow();
  const own = seats[session.seat];
  if (clock || !own || own.away || now - waitingSince < PROTOCOL.handOverAfterMs) return null;
  const absent = requests.filter(
    ({ seat, optional }) => !optional && seat !== session.seat && !seats[seat]!.bot && !seats[seat]!.away,
  );
  return absent.map(({ seat }) => (
    <div key={seat} className="notice">
      <p role="status">{problem ?? t('{name} has not moved for over a day.', { name: seats[seat]!.name })}</p>
      <button
        type="button"
        className="button"
        aria-disabled={isBusy}
        onClick={() => start(() => session.handOver(seat))}
      >
        {hasNoBots ? t('End the game') : t('Let a bot play for them')}
      </button>
    </div>
  ));
}

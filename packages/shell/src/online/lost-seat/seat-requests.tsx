import type { RemoteSession, SeatRequest } from '@turnsmith/client';
import { nameOfSeat } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { useNow } from '../../menu/time-ago.js';
import { Offer } from '../table/offer.js';
import { useLinkedAttempt } from '../use-attempt.js';
import { useRemote } from '../use-remote.js';
import { describeProgress } from './progress.js';

interface RequestProps {
  readonly session: RemoteSession;
  readonly request: SeatRequest;
}

function Request({ session, request }: RequestProps): ReactNode {
  const t = useTranslate();
  const { seats } = useRemote(session, 'info');
  const { isBusy, problem, start } = useLinkedAttempt(session);
  const now = useNow();
  const { seat, code, needs, agreed } = request;
  const name = nameOfSeat(t, seat, seats[seat]);
  const answer = (isAgreed: boolean) => (): void => start(() => session.answerSeatRequest(code, isAgreed));
  const withProblem = (text: string): string => (problem ? `${text} ${problem}` : text);
  if (needs.includes(session.seat))
    return (
      <Offer
        text={withProblem(
          t('Someone asks for the seat of {name}. Agree only if {name} tells you the code {code}.', {
            name,
            code,
          }),
        )}
        label={t('Let them in')}
        isBusy={isBusy}
        onAccept={answer(true)}
        refusal={{ label: t('Refuse'), onRefuse: answer(false) }}
      />
    );
  if (!agreed.includes(session.seat)) return null;
  const progress = describeProgress(request, seats, session.seat, now, t);
  return (
    <div className="notice">
      <p role="status">
        {withProblem(
          t('The seat of {name} is asked for with the code {code}. {progress}', { name, code, progress }),
        )}
      </p>
      <button type="button" className="button" aria-disabled={isBusy} onClick={answer(false)}>
        {t('Refuse')}
      </button>
    </div>
  );
}

/** Asks a player about each seat that someone says they have lost. */
export function SeatRequests({ session }: { readonly session: RemoteSession }): ReactNode {
  const { seatRequests = [] } = useRemote(session, 'info');
  return seatRequests.map((request) => <Request key={request.code} {...{ session, request }} />);
}

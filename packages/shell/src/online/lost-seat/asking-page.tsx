import type { SeatRequest, TableSummary } from '@turnsmith/client';
import { nameOfSeat, ONLOOKER } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { useNow } from '../../menu/time-ago.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { useAttempt } from '../use-attempt.js';
import { describeProgress } from './progress.js';

interface AskingPageProps {
  readonly summary: TableSummary;
  readonly request: SeatRequest;
  readonly onWithdraw: () => Promise<void>;
}

/** What someone sees while the others decide whether to let them into a seat. */
export function AskingPage({ summary: { seats }, request, onWithdraw }: AskingPageProps): ReactNode {
  const t = useTranslate();
  const now = useNow();
  const { isBusy, problem, start } = useAttempt();
  return (
    <Page title={t('Back to your seat')}>
      <div className="setup">
        <section className="panel stack setup-form" aria-label={t('Your request')}>
          <h2>
            {t('You have asked for the seat of {name}', {
              name: nameOfSeat(t, request.seat, seats[request.seat]),
            })}
          </h2>
          <p>{t('Tell the other players this code, by voice if you can, so that they know it is you.')}</p>
          <p className="seat-code" dir="ltr">
            {request.code}
          </p>
          <p className="online-news" role="status">
            {describeProgress(request, seats, ONLOOKER, now, t)}
          </p>
          <p className="field-note">
            {t('You can close this page, and open the invite again in this browser.')}
          </p>
          <div className="row">
            <button type="button" className="button" aria-disabled={isBusy} onClick={() => start(onWithdraw)}>
              {t('Withdraw')}
            </button>
          </div>
          <Problem text={problem} />
        </section>
      </div>
    </Page>
  );
}

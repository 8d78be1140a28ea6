import type { SeatRequest, TableSummary } from '@turnsmith/client';
import { ONLOOKER } from '@turnsmith/core';
import type { ReactNode } from 'react';
import { useNow } from '../../menu/time-ago.js';
import { Page } from '../../ui/page.js';
import { describeProgress } from './progress.js';

interface AskingPageProps {
  readonly summary: TableSummary;
  readonly request: SeatRequest;
}

/** What someone sees while the others decide whether to let them into a seat. */
export function AskingPage({ summary: { seats }, request }: AskingPageProps): ReactNode {
  const now = useNow();
  return (
    <Page title="Back to your seat">
      <div className="setup">
        <section className="panel stack setup-form" aria-label="Your request">
          <h2>{`You have asked for the seat of ${seats[request.seat]?.name}`}</h2>
          <p>Tell the other players this code, by voice if you can, so that they know it is you.</p>
          <p className="seat-code">{request.code}</p>
          <p className="online-news" role="status">
            {describeProgress(request, seats, ONLOOKER, now)}
          </p>
          <p className="field-note">You can close this page, and open the invite again in this browser.</p>
        </section>
      </div>
    </Page>
  );
}

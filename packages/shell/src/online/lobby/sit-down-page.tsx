import type { Connection, TableSummary } from '@turnsmith/client';
import { useTranslate } from '@turnsmith/react';
import { useState, type ReactNode } from 'react';
import type { GameEntry } from '../../games/game-entry.js';
import { tidyName } from '../../games/seats.js';
import { DeadEnd } from '../../ui/dead-end.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { LostSeatButton, seatsToAskFor } from '../lost-seat/lost-seat-button.js';
import { NameField, NO_NAME, useOwnName } from '../name-field.js';
import { SEAT_LOSSES, type SeatLoss } from '../seat-loss.js';
import { useAttempt } from '../use-attempt.js';
import { describeRules } from '../table-rules.js';
import { SET_ASIDE } from '../wording.js';
import { SeatList } from './seat-list.js';

interface SitDownPageProps {
  readonly entry: GameEntry;
  readonly connection: Connection;
  readonly summary: TableSummary;
  readonly loss: SeatLoss | null;
  readonly onSitDown: (name: string) => Promise<void>;
}

/** What an invite shows to someone who has no seat. */
export function SitDownPage({ entry, connection, summary, loss, onSitDown }: SitDownPageProps): ReactNode {
  const t = useTranslate();
  const [name, setName] = useOwnName();
  const [wasPressed, setPressed] = useState(false);
  const { isBusy, problem, start } = useAttempt();
  if (summary.reason && summary.isSetAside)
    return (
      <DeadEnd
        title={t('This table is paused')}
        cause={t(summary.reasonPhrase ?? summary.reason)}
        advice={t(SET_ASIDE)}
      />
    );
  if (summary.reason)
    return <DeadEnd title={t('This table is closed')} cause={t(summary.reasonPhrase ?? summary.reason)} />;
  if (!summary.seats.includes(null))
    return (
      <DeadEnd
        title={t('This table is full')}
        cause={t('Every seat is taken, and {title} cannot be watched.', { title: t(entry.title) })}
        advice={loss ? t(SEAT_LOSSES[loss]) : undefined}
      >
        {seatsToAskFor(summary).length > 0 && <LostSeatButton connection={connection} table={summary} />}
      </DeadEnd>
    );

  const sitDown = (event: { preventDefault(): void }): void => {
    event.preventDefault();
    setPressed(true);
    if (tidyName(name)) start(() => onSitDown(tidyName(name)));
  };
  return (
    <Page title={t('Join a game of {title}', { title: t(entry.title) })}>
      <div className="setup">
        <form className="panel stack setup-form" onSubmit={sitDown}>
          {loss && (
            <p className="online-warning" role="alert">
              {t(SEAT_LOSSES[loss])}
            </p>
          )}
          <SeatList info={summary} />
          <p className="field-note">{describeRules(entry, summary, t)}</p>
          <NameField name={name} onChange={setName} />
          <Problem text={wasPressed && !tidyName(name) ? t(NO_NAME) : problem} />
          <button type="submit" className="button primary" aria-disabled={isBusy}>
            {isBusy ? t('Sitting down…') : t('Sit down')}
          </button>
        </form>
      </div>
    </Page>
  );
}

import type { OnlineSeat, TableInfo } from '@turnsmith/client';
import { nameOfSeat } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { presenceOf, PRESENCES } from '../wording.js';

interface SeatListProps {
  readonly info: Pick<TableInfo, 'status' | 'seats' | 'host'>;
  readonly own?: number;
  /** Left out where it is not known who is connected. */
  readonly isLinked?: boolean;
  readonly controlFor?: (seat: number, who: OnlineSeat | null) => ReactNode;
}

export function SeatList({ info, own, isLinked = false, controlFor }: SeatListProps): ReactNode {
  const t = useTranslate();
  const { seats, host } = info;
  return (
    <ol className="seats online-seats" aria-label={t('Seats')}>
      {seats.map((who, seat) => {
        const presence = who && presenceOf(who, info, isLinked);
        const notes = [
          seat === own && t('you'),
          seat === host && t('host'),
          who?.wasReadmitted && t('let in again'),
          presence !== 'unknown' && presence && t(PRESENCES[presence]),
        ];
        return (
          <li key={seat} tabIndex={controlFor && -1}>
            <p>
              <strong className={who ? undefined : 'soft'}>
                <bdi>{who ? nameOfSeat(t, seat, who) : t('Open seat')}</bdi>
              </strong>{' '}
              <small data-presence={presence ?? undefined}>{notes.filter(Boolean).join(' · ')}</small>
            </p>
            {controlFor?.(seat, who)}
          </li>
        );
      })}
    </ol>
  );
}

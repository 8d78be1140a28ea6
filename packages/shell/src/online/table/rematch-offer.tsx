import type { TableInfo, TableSummary } from '@turnsmith/client';
import { nameOfSeat } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { useEffect, useState, type ReactNode } from 'react';
import { navigate } from '../../app/navigation.js';
import { useServices } from '../../app/services.js';
import { isSeated } from '../seat-taker.js';
import type { OpenTable } from '../table-connection.js';
import { Tickets } from '../tickets.js';
import type { Attempt } from '../use-attempt.js';
import { Offer } from './offer.js';

const LOOK_AGAIN_MS = 1500;

/** How the rematch's own table stands. If it starts with this person in it, the page goes there. */
function useNextTable({ connection, ticket }: OpenTable, table: string): TableSummary | null | undefined {
  const { memory } = useServices();
  const token = ticket?.token;
  const [next, setNext] = useState<TableSummary | null>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isShown = true;
    let wasWaiting = false;
    const look = async (): Promise<void> => {
      const [summary] = await connection.describeTables([{ table, token }]).catch(() => []);
      if (!isShown) return;
      if (summary !== undefined) setNext(summary);
      if (token && wasWaiting && summary?.status === 'playing' && summary.seat !== null) {
        const tickets = new Tickets(memory);
        const own = { table, token, seat: summary.seat };
        tickets.keep(own);
        return navigate(tickets.linkTo(own));
      }
      // The last table names the next a moment before that is set up.
      if (summary && summary.status !== 'waiting') return;
      wasWaiting ||= summary?.status === 'waiting';
      timer = setTimeout(() => void look(), LOOK_AGAIN_MS);
    };
    void look();
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, [connection, table, token, memory]);
  return next;
}

interface RematchOfferProps {
  readonly openTable: OpenTable;
  readonly rematch: NonNullable<TableInfo['rematch']>;
  readonly attempt: Attempt;
  readonly onRematch: () => void;
}

/** Says at a finished table what has become of its rematch. */
export function RematchOffer({ openTable, rematch, attempt, onRematch }: RematchOfferProps): ReactNode {
  const t = useTranslate();
  const { session, ticket } = openTable;
  const { isBusy, start } = attempt;
  const next = useNextTable(openTable, rematch.table);
  if (next === undefined || rematch.declined?.includes(session.seat)) return null;
  if (next?.status === 'stopped' && next.seats.some((who) => !who || who.invited))
    return (
      ticket && (
        <Offer
          text={t('The rematch did not start.')}
          label={t('Rematch')}
          isBusy={isBusy}
          onAccept={onRematch}
        />
      )
    );
  if (next && next.status !== 'waiting') {
    const isOwn = next.seat !== null;
    const started =
      isOwn || !ticket ? t('The rematch has started.') : t('The rematch has started without you.');
    return (
      <Offer
        text={next.status === 'playing' ? started : t('The rematch has ended.')}
        label={t('Go to it')}
        isBusy={isBusy}
        onAccept={isOwn ? onRematch : () => navigate(`table=${rematch.table}`)}
      />
    );
  }

  const isAsker = rematch.by === session.seat;
  const asked = t('{name} has asked for a rematch.', {
    name: nameOfSeat(t, rematch.by, session.info.seats[rematch.by]),
  });
  if (!ticket) return <Offer text={asked} label={t('Watch it')} isBusy={isBusy} onAccept={onRematch} />;
  const isIn = isAsker || isSeated(next);
  const waiting = isAsker ? t('You have asked for a rematch.') : t('You have agreed to a rematch.');
  return (
    <Offer
      text={isIn ? waiting : asked}
      label={isIn ? t('Go to it') : t('Accept')}
      isBusy={isBusy}
      onAccept={onRematch}
      refusal={{
        label: isIn ? t('Withdraw') : t('Decline'),
        onRefuse: () => start(() => session.declineRematch()),
      }}
    />
  );
}

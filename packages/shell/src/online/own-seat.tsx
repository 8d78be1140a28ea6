import type { TableInfo } from '@turnsmith/client';
import type { Translate } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { navigate } from '../app/navigation.js';
import { useServices } from '../app/services.js';
import { Dialog } from '../ui/dialog.js';
import { Problem } from '../ui/problem.js';
import { AlertFields } from './alerts/alert-fields.js';
import { PrivateLink } from './devices/private-link.js';
import { hostedBots } from './hosted-bots.js';
import { Question } from './question.js';
import { Tickets, type Ticket } from './tickets.js';
import { useRemote } from './use-remote.js';
import type { OpenTable } from './table-connection.js';
import { areBotsPlaying } from './wording.js';

/** @translate */
export const SEAT_NOT_STORED =
  'This browser cannot store your seat. Keep your private link, or a reload will lose the seat.';

export type SeatQuestion = 'device' | 'leave';

interface SeatDialogProps {
  readonly openTable: OpenTable;
  readonly ticket: Ticket;
  readonly onClose: () => void;
}

function costOfLeaving(
  { server, entry, session }: OpenTable,
  { status, host, seats }: TableInfo,
  t: Translate,
): string {
  if (status === 'waiting')
    return session.seat === host
      ? t('You are the host, so the table closes for everyone.')
      : t('Your seat opens for someone else.');
  if (hostedBots(server, entry).length === 0)
    return t('No bot can play this game, so it ends for everyone as soon as it needs your move.');
  if (!areBotsPlaying({ status, seats: seats.with(session.seat, null) }))
    return t('No other person is playing, so the game waits until someone takes their seat back.');
  return t(
    'A bot carries on for you. You can take the seat back until the game ends, and cannot win unless you do.',
  );
}

function LeaveDialog({ openTable, ticket, onClose }: SeatDialogProps): ReactNode {
  const t = useTranslate();
  const { session } = openTable;
  const info = useRemote(session, 'info');
  const tickets = new Tickets(useServices().memory);
  const leave = async (): Promise<void> => {
    const address = location.href;
    await session.leave();
    if (session.info.status === 'waiting' || (info.status === 'waiting' && session.info.status === 'stopped'))
      tickets.forget(ticket);
    // Leaving may have taken this dialog away, so the address tells whether the person is still here.
    if (location.href === address) navigate('');
  };
  return (
    <Question
      {...{ session, onClose }}
      title={t('Leave the table?')}
      text={costOfLeaving(openTable, info, t)}
      note={t('For a break, just close the page. The seat stays yours, and any clock runs on.')}
      yes={t('Leave')}
      no={t('Stay')}
      act={leave}
    />
  );
}

interface OwnSeatDialogProps extends Omit<SeatDialogProps, 'ticket'> {
  readonly question: SeatQuestion;
}

/** The dialog that `OwnSeat` has asked for. It is apart, so that it can take the place of a dialog that holds `OwnSeat`. */
export function OwnSeatDialog({ openTable, question, onClose }: OwnSeatDialogProps): ReactNode {
  const t = useTranslate();
  const { server, ticket } = openTable;
  if (!ticket) return null;
  return question === 'leave' ? (
    <LeaveDialog {...{ openTable, ticket, onClose }} />
  ) : (
    <Dialog title={t('Play on another device')} onClose={onClose}>
      <PrivateLink server={server} ticket={ticket} />
    </Dialog>
  );
}

interface OwnSeatProps {
  readonly openTable: OpenTable;
  readonly onAsk: (question: SeatQuestion) => void;
}

/** What a person can do about their own seat, before the start and after it. */
export function OwnSeat({ openTable: { session, ticket }, onAsk }: OwnSeatProps): ReactNode {
  const t = useTranslate();
  const { status, seats } = useRemote(session, 'info');
  const { areStored } = new Tickets(useServices().memory);
  if (!ticket) return null;
  const isGoingOn = status === 'waiting' || status === 'playing';
  return (
    <div className="stack own-seat">
      <Problem text={areStored ? null : t(SEAT_NOT_STORED)} />
      {isGoingOn && <AlertFields />}
      <div className="row">
        <button type="button" className="button" onClick={() => onAsk('device')}>
          {t('Play on another device')}
        </button>
        {isGoingOn && !seats[session.seat]?.away && (
          <button type="button" className="button" onClick={() => onAsk('leave')}>
            {t('Leave the table')}
          </button>
        )}
      </div>
    </div>
  );
}

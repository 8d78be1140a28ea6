import type { TableInfo } from '@turnsmith/client';
import { useState, type ReactNode } from 'react';
import { navigate } from '../app/navigation.js';
import { useServices } from '../app/services.js';
import { Dialog } from '../ui/dialog.js';
import { Problem } from '../ui/problem.js';
import { privateLink } from './addresses.js';
import { AlertFields } from './alerts/alert-fields.js';
import { hostedBots } from './hosted-bots.js';
import { LinkBox } from './lobby/link-box.js';
import { LocalOnly } from './lobby/local-only.js';
import { Tickets, type Ticket } from './tickets.js';
import { useLinkedAttempt } from './use-attempt.js';
import { useRemote } from './use-remote.js';
import type { OpenTable } from './table-connection.js';
import { areBotsPlaying } from './wording.js';

export const SEAT_NOT_STORED =
  'This browser cannot store your seat. Keep your private link, or a reload will lose the seat.';

interface SeatDialogProps {
  readonly openTable: OpenTable;
  readonly ticket: Ticket;
  readonly onClose: () => void;
}

function PrivateLinkDialog({ openTable: { server }, ticket, onClose }: SeatDialogProps): ReactNode {
  return (
    <Dialog title="Play on another device" onClose={onClose}>
      <p>Open this link there. Both devices then play your seat. Show it to no one else.</p>
      <LocalOnly server={server} />
      <LinkBox label="Private link" url={privateLink(server, ticket)} hasQrCode={!server.isLocalOnly} />
    </Dialog>
  );
}

function costOfLeaving({ server, entry, session }: OpenTable, { status, host, seats }: TableInfo): string {
  if (status === 'waiting')
    return session.seat === host
      ? 'You are the host, so the table closes for everyone.'
      : 'Your seat opens for someone else.';
  if (hostedBots(server, entry).length === 0)
    return 'No bot can play this game, so it ends for everyone as soon as it needs your move.';
  if (!areBotsPlaying({ status, seats: seats.with(session.seat, null) }))
    return 'No other person is playing, so the game waits until someone takes their seat back.';
  return 'A bot carries on for you. You can take the seat back until the game ends, and cannot win unless you do.';
}

function LeaveDialog({ openTable, ticket, onClose }: SeatDialogProps): ReactNode {
  const { session } = openTable;
  const info = useRemote(session, 'info');
  const tickets = new Tickets(useServices().memory);
  const { isBusy, problem, start } = useLinkedAttempt(session);
  const leave = async (): Promise<void> => {
    const address = location.href;
    await session.leave();
    if (session.info.status === 'waiting' || (info.status === 'waiting' && session.info.status === 'stopped'))
      tickets.forget(ticket);
    // Leaving may have taken this dialog away, so the address tells whether the person is still here.
    if (location.href === address) navigate('');
  };
  return (
    <Dialog title="Leave the table?" onClose={onClose}>
      <p>{costOfLeaving(openTable, info)}</p>
      <p className="soft">For a break, just close the page. The seat stays yours, and any clock runs on.</p>
      <Problem text={problem} />
      <div className="row end">
        <button type="button" className="button" onClick={onClose}>
          Stay
        </button>
        <button type="button" className="button danger" aria-disabled={isBusy} onClick={() => start(leave)}>
          Leave
        </button>
      </div>
    </Dialog>
  );
}

/** What a person can do about their own seat, before the start and after it. */
export function OwnSeat({ openTable }: { readonly openTable: OpenTable }): ReactNode {
  const { session, ticket } = openTable;
  const { status, seats } = useRemote(session, 'info');
  const { areStored } = new Tickets(useServices().memory);
  const [asking, setAsking] = useState<'device' | 'leave' | null>(null);
  if (!ticket) return null;
  const isGoingOn = status === 'waiting' || status === 'playing';
  const dialog = { openTable, ticket, onClose: () => setAsking(null) };
  return (
    <div className="stack own-seat">
      <Problem text={areStored ? null : SEAT_NOT_STORED} />
      {isGoingOn && <AlertFields />}
      <div className="row">
        <button type="button" className="button" onClick={() => setAsking('device')}>
          Play on another device
        </button>
        {isGoingOn && !seats[session.seat]?.away && (
          <button type="button" className="button" onClick={() => setAsking('leave')}>
            Leave the table
          </button>
        )}
      </div>
      {asking === 'device' && <PrivateLinkDialog {...dialog} />}
      {asking === 'leave' && <LeaveDialog {...dialog} />}
    </div>
  );
}

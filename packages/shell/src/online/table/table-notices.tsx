import { useEffect, useState, type ReactNode } from 'react';
import { useServices } from '../../app/services.js';
import { Notice } from '../../play/notices.js';
import { SEAT_NOT_STORED } from '../own-seat.js';
import { Tickets } from '../tickets.js';
import type { Attempt } from '../use-attempt.js';
import { useRemote } from '../use-remote.js';
import type { Place } from '../visit.js';
import { LOST_SEAT } from '../wording.js';

const AWAY = {
  timeout: 'Your time ran out, so a bot is playing for you.',
  left: 'You left, so a bot is playing for you.',
};

/** The reason why the server refused the last undo or redo. A refused move's is shown by the game's own table. */
function useRefusedUndo({ session }: Place): string | null {
  const [message, setMessage] = useState<string | null>(null);
  useEffect(() => {
    const refusals = session.refusals$.subscribe(
      (refused) => refused.move === null && setMessage(refused.message),
    );
    const steps = session.link$.subscribe(({ isSending }) => isSending && setMessage(null));
    return () => [refusals, steps].forEach((subscription) => subscription.unsubscribe());
  }, [session]);
  return message;
}

interface OfferProps {
  readonly text: string;
  readonly label: string;
  readonly isBusy: boolean;
  readonly onAccept: () => void;
}

function Offer({ text, label, isBusy, onAccept }: OfferProps): ReactNode {
  return (
    <div className="notice">
      <p role="alert">{text}</p>
      <button type="button" className="button primary" aria-disabled={isBusy} onClick={onAccept}>
        {label}
      </button>
    </div>
  );
}

interface TableNoticesProps {
  readonly place: Place;
  readonly attempt: Attempt;
  readonly onRematch: () => void;
}

export function TableNotices({ place, attempt, onRematch }: TableNoticesProps): ReactNode {
  const { session, ticket } = place;
  const { status, reason, seats, rematch } = useRemote(session, 'info');
  const { areStored } = new Tickets(useServices().memory);
  const refusedUndo = useRefusedUndo(place);
  const { isBusy, problem, start } = attempt;
  const away = status === 'playing' && seats[session.seat]?.away;
  const asker = rematch?.by === session.seat ? 'You have' : `${rematch && seats[rematch.by]?.name} has`;
  return (
    <div>
      {ticket && !areStored && <Notice text={SEAT_NOT_STORED} />}
      {place.hasLostSeat && <Notice text={LOST_SEAT} />}
      {problem && <Notice key={problem} text={problem} />}
      {refusedUndo && <Notice key={refusedUndo} text={refusedUndo} />}
      {away && (
        <Offer
          text={AWAY[away]}
          label="Take my seat back"
          isBusy={isBusy}
          onAccept={() => start(() => session.takeSeatBack())}
        />
      )}
      {rematch && (
        <Offer
          text={`${asker} asked for a rematch.`}
          label={ticket ? 'Join the rematch' : 'Watch it'}
          isBusy={isBusy}
          onAccept={onRematch}
        />
      )}
      {status === 'stopped' && !rematch && (
        <Offer
          text={`The game has ended early. ${reason ?? ''}`}
          label={ticket ? 'Rematch' : 'Set up a table'}
          isBusy={isBusy}
          onAccept={onRematch}
        />
      )}
    </div>
  );
}

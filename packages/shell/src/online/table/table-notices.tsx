import type { ReactNode } from 'react';
import { useServices } from '../../app/services.js';
import { describeForfeits } from '../../play/forfeits.js';
import { Notice } from '../../play/notices.js';
import { SEAT_NOT_STORED } from '../own-seat.js';
import { Tickets } from '../tickets.js';
import type { Attempt } from '../use-attempt.js';
import { useRemote } from '../use-remote.js';
import type { OpenTable } from '../table-connection.js';
import { areBotsPlaying, describeBotFailures, ENDS_IF_NEEDED, SET_ASIDE } from '../wording.js';
import { MoveNotices } from './move-notices.js';
import { Offer } from './offer.js';
import { RematchOffer } from './rematch-offer.js';

const AWAY = { timeout: 'Your time ran out', left: 'You left', absent: 'You did not move for a day' };
const ALL_AWAY = 'Everyone is away, so the game waits.';

/** A notice that stays for as long as it is true. */
function Condition({ text }: { readonly text: string }): ReactNode {
  return (
    <div className="notice">
      <p role="alert">{text}</p>
    </div>
  );
}

interface TableNoticesProps {
  readonly openTable: OpenTable;
  readonly attempt: Attempt;
  readonly onRematch: () => void;
}

export function TableNotices({ openTable, attempt, onRematch }: TableNoticesProps): ReactNode {
  const { session, ticket } = openTable;
  const info = useRemote(session, 'info');
  const { status, reason, isSetAside, seats, rematch } = info;
  const { areStored } = new Tickets(useServices().memory);
  const { isBusy, problem, start } = attempt;
  const away = status === 'playing' && seats[session.seat]?.away;
  const isIdle = status === 'playing' && !areBotsPlaying(info);
  const botFailures = seats.flatMap((who) => (who && describeBotFailures(who)) ?? []).join(' ');
  const others = seats.flatMap((who, seat) =>
    who?.away && seat !== session.seat ? [{ seat, cause: who.away }] : [],
  );
  const standIns =
    areBotsPlaying(info) &&
    !info.hasNoBots &&
    describeForfeits({ forfeits: others }, (seat) => seats[seat]!.name)
      .map((told) => `${told}, so a bot plays that seat.`)
      .join(' ');
  return (
    <div>
      {ticket && !areStored && <Notice text={SEAT_NOT_STORED} />}
      {openTable.whyUnseated && <Notice text={openTable.whyUnseated} />}
      {problem && <Notice key={problem} text={problem} />}
      <MoveNotices openTable={openTable} />
      {botFailures && <Notice key={botFailures} text={botFailures} />}
      {isSetAside && <Condition text={`This table is paused. ${reason ?? ''} ${SET_ASIDE}`} />}
      {isIdle && !away && <Condition text={ALL_AWAY} />}
      {standIns && <Notice key={standIns} text={standIns} />}
      {away === 'resigned' && <Condition text="You have resigned. The others play on." />}
      {away && away !== 'resigned' && (
        <Offer
          text={
            isIdle || info.hasNoBots
              ? `${AWAY[away]}. ${isIdle ? ALL_AWAY : ENDS_IF_NEEDED}`
              : `${AWAY[away]}, so a bot is playing for you.`
          }
          label="Take my seat back"
          isBusy={isBusy}
          onAccept={() => start(() => session.takeSeatBack())}
        />
      )}
      {rematch && <RematchOffer key={rematch.table} {...{ openTable, rematch, attempt, onRematch }} />}
      {status === 'stopped' && !isSetAside && !rematch && (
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

import { english, nameOfSeat, type Translate } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { useServices } from '../../app/services.js';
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

/** @translate */
const AWAY = { timeout: 'Your time ran out.', left: 'You left.', absent: 'You did not move for a day.' };
/** @translate */
const OWN_STAND_IN = {
  timeout: 'Your time ran out, so a bot is playing for you.',
  left: 'You left, so a bot is playing for you.',
  absent: 'You did not move for a day, so a bot is playing for you.',
};
/** @translate */
const STAND_IN = {
  resigned: '{name} resigned, so a bot plays that seat.',
  timeout: '{name} ran out of time, so a bot plays that seat.',
  left: '{name} left, so a bot plays that seat.',
  absent: '{name} did not move for a day, so a bot plays that seat.',
};
/** @translate */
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
  const t = useTranslate();
  const { session, ticket } = openTable;
  const info = useRemote(session, 'info');
  const { status, isSetAside, seats, rematch } = info;
  const reason = t(info.reasonPhrase ?? info.reason ?? '');
  const { areStored } = new Tickets(useServices().memory);
  const { isBusy, problem, start } = attempt;
  const away = status === 'playing' && seats[session.seat]?.away;
  const isIdle = status === 'playing' && !areBotsPlaying(info);
  // A notice's key is its English, so that one which was dismissed stays so in another language.
  const botFailures = (t: Translate): string =>
    seats.flatMap((who) => (who && describeBotFailures(who, t)) ?? []).join(' ');
  const standIns = (t: Translate): string =>
    seats
      .flatMap((who, seat) =>
        who?.away && seat !== session.seat ? t(STAND_IN[who.away], { name: nameOfSeat(t, seat, who) }) : [],
      )
      .join(' ');
  const hasStandIns = areBotsPlaying(info) && !info.hasNoBots && standIns(english) !== '';
  return (
    <div>
      {ticket && !areStored && <Notice text={t(SEAT_NOT_STORED)} />}
      {openTable.whyUnseated && <Notice text={t(openTable.whyUnseated)} />}
      {problem && <Notice key={problem} text={problem} />}
      <MoveNotices openTable={openTable} />
      {botFailures(english) && <Notice key={botFailures(english)} text={botFailures(t)} />}
      {isSetAside && <Condition text={[t('This table is paused.'), reason, t(SET_ASIDE)].join(' ')} />}
      {isIdle && !away && <Condition text={t(ALL_AWAY)} />}
      {hasStandIns && <Notice key={standIns(english)} text={standIns(t)} />}
      {away === 'resigned' && (
        <Condition
          text={
            isIdle ? `${t('You have resigned.')} ${t(ALL_AWAY)}` : t('You have resigned. The others play on.')
          }
        />
      )}
      {away && away !== 'resigned' && (
        <Offer
          text={
            isIdle || info.hasNoBots
              ? `${t(AWAY[away])} ${isIdle ? t(ALL_AWAY) : t(ENDS_IF_NEEDED)}`
              : t(OWN_STAND_IN[away])
          }
          label={t('Take my seat back')}
          isBusy={isBusy}
          onAccept={() => start(() => session.takeSeatBack())}
        />
      )}
      {rematch && <RematchOffer key={rematch.table} {...{ openTable, rematch, attempt, onRematch }} />}
      {status === 'stopped' && !isSetAside && !rematch && (
        <Offer
          text={t('The game has ended early. {reason}', { reason })}
          label={ticket ? t('Rematch') : t('Set up a table')}
          isBusy={isBusy}
          onAccept={onRematch}
        />
      )}
    </div>
  );
}

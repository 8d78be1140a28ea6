import type { RemoteSession, SeatClock } from '@turnsmith/client';
import { nameOfSeat } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { useEffect, useState, type ReactNode } from 'react';
import { MAY_ANSWER } from '../../play/optional-answers.js';
import { Icon } from '../../ui/icon.js';
import { useRemote } from '../use-remote.js';
import { LINK_DOWN, presenceOf, PRESENCES, timeLeft } from '../wording.js';

const TICK_MS = 250;
const LOW_MS = 20_000;

function Clock({ clock: { left, endsAt } }: { readonly clock: SeatClock }): ReactNode {
  const t = useTranslate();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (endsAt === null) return undefined;
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [endsAt]);
  const ms = endsAt === null ? left : Math.min(left, endsAt - now);
  return (
    <span role="timer" data-running={endsAt === null ? undefined : ms < LOW_MS ? 'low' : ''}>
      {timeLeft(ms, t)}
    </span>
  );
}

/** Says that the seat's request is optional, or counts its timeout down. */
export function RequestTerms({ session }: { readonly session: RemoteSession }): ReactNode {
  const t = useTranslate();
  const { requests } = useRemote(session, 'state');
  const { seats } = useRemote(session, 'info');
  const timeout = useRemote(session, 'timeout');
  const isOptional = requests.some(({ seat, optional }) => seat === session.seat && optional);
  if (seats[session.seat]?.away || (!isOptional && !timeout)) return null;
  return (
    <div className="notice answers">
      <p role="status">{isOptional ? t(MAY_ANSWER) : t('Time left to answer')}</p>
      {timeout && <Clock key={timeout.endsAt} clock={timeout} />}
    </div>
  );
}

/** One line under any game's table: who is there, their clocks, and how the link stands. It holds no control. */
export function Strip({ session }: { readonly session: RemoteSession }): ReactNode {
  const t = useTranslate();
  const info = useRemote(session, 'info');
  const { seats, onlookers } = info;
  const { status, isSending } = useRemote(session, 'link');
  const clocks = useRemote(session, 'clocks');
  const isLinked = status === 'online';
  const isOnlooker = session.people.length === 0;
  return (
    <section className="online-strip" aria-label={t('Who is here')} data-link={status}>
      <p role="status" className="online-link">
        {isLinked ? '' : isSending ? t('No connection. Your move is on hold…') : t(LINK_DOWN)}
      </p>
      <ul>
        {seats.map((who, seat) => {
          if (!who) return null;
          const presence = presenceOf(who, info, isLinked);
          const name = nameOfSeat(t, seat, who);
          const clock = who.bot === undefined && !who.away && clocks?.[seat];
          return (
            <li
              key={seat}
              data-presence={presence}
              data-own={seat === session.seat ? '' : undefined}
              title={`${name}: ${t(PRESENCES[presence])}`}
            >
              <bdi>{presence === 'stand-in' ? t('Bot for {name}', { name }) : name}</bdi>
              <span className="visually-hidden">
                {presence === 'stand-in' ? '' : `, ${t(PRESENCES[presence])} `}
              </span>
              {clock && <Clock key={clock.endsAt} clock={clock} />}
            </li>
          );
        })}
      </ul>
      {isLinked && isOnlooker && <p className="online-watching">{t('You are watching')}</p>}
      {isLinked && !isOnlooker && onlookers > 0 && (
        <p className="online-onlookers" title={t('{count} watching', { count: onlookers })}>
          <Icon name="eye" />
          <span aria-hidden="true">{onlookers}</span>
          <span className="visually-hidden">{t('{count} watching', { count: onlookers })}</span>
        </p>
      )}
      {isLinked && isSending && <p className="online-sending online-patience">{t('Sending your move…')}</p>}
    </section>
  );
}

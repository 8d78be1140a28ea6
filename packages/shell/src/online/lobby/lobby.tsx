import type { OnlineSeat } from '@turnsmith/client';
import { useTranslate } from '@turnsmith/react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { inviteLink } from '../addresses.js';
import { LobbyChat } from '../chat/lobby-chat.js';
import { canChat } from '../chat/use-chat.js';
import { hostedBots } from '../hosted-bots.js';
import { OwnSeat, OwnSeatDialog, type SeatQuestion } from '../own-seat.js';
import { Question } from '../question.js';
import { useLinkedAttempt } from '../use-attempt.js';
import { useRemote } from '../use-remote.js';
import type { OpenTable } from '../table-connection.js';
import { describeRules } from '../table-rules.js';
import { LINK_DOWN } from '../wording.js';
import { ListingToggle, StartNow } from './host-controls.js';
import { LinkBox } from './link-box.js';
import { LocalOnly } from './local-only.js';
import { SeatList } from './seat-list.js';

interface SeatControlProps {
  readonly openTable: OpenTable;
  readonly seat: number;
  readonly who: OnlineSeat | null;
  readonly onChange: (bot: { readonly name: string; readonly bot: string } | null) => void;
}

function SeatControl({ openTable: { server, entry }, seat, who, onChange }: SeatControlProps): ReactNode {
  const t = useTranslate();
  const bots = hostedBots(server, entry);
  if (who) {
    return (
      <button
        type="button"
        className="button"
        aria-label={t('Free seat {number}', { number: seat + 1 })}
        onClick={() => onChange(null)}
      >
        {t('Free seat')}
      </button>
    );
  }
  if (bots.length === 0) return null;
  // Buttons and no list: the last seat starts the game, and an arrow key in a closed list would choose.
  return (
    <div
      className="online-bots"
      role="group"
      aria-label={t('Put a bot in seat {number}', { number: seat + 1 })}
    >
      {bots.map(([bot, name]) => (
        <button key={bot} type="button" className="button" onClick={() => onChange({ name, bot })}>
          {`+ ${t(name)}`}
        </button>
      ))}
    </div>
  );
}

/** A table that waits for its people. */
export function Lobby({ openTable }: { readonly openTable: OpenTable }): ReactNode {
  const t = useTranslate();
  const { entry, server, session } = openTable;
  const info = useRemote(session, 'info');
  const isLinked = useRemote(session, 'link').status === 'online';
  const { problem, start } = useLinkedAttempt(session);
  const [question, setQuestion] = useState<SeatQuestion | null>(null);
  const [freeing, setFreeing] = useState<{ readonly seat: number; readonly name: string } | null>(null);
  // The question is about one person, so it goes if they do.
  if (freeing && info.seats[freeing.seat]?.name !== freeing.name) setFreeing(null);
  const panel = useRef<HTMLElement>(null);
  const lastChanged = useRef<number>(null);
  // A seat's buttons go when it changes, and would take the focus with them.
  useEffect(() => {
    if (lastChanged.current === null || document.activeElement !== document.body) return;
    panel.current?.querySelectorAll('li')[lastChanged.current]?.focus({ preventScroll: true });
  });
  const isHost = session.seat === info.host;
  const missing = info.seats.filter((who) => !who || who.invited).length;
  const controlFor = (seat: number, who: OnlineSeat | null): ReactNode =>
    isHost &&
    seat !== info.host && (
      <SeatControl
        openTable={openTable}
        seat={seat}
        who={who}
        onChange={(bot) => {
          lastChanged.current = seat;
          if (who && who.bot === undefined) setFreeing({ seat, name: who.name });
          else start(() => session.setSeat(seat, bot));
        }}
      />
    );
  const invite = info.seats.includes(null) && (
    <section className="panel stack lobby-invite" aria-label={t('Invite')}>
      <h2>{t('Invite your friends')}</h2>
      <LinkBox
        label={t('Invite link')}
        url={inviteLink(server, info.table)}
        message={t('Play {title} with me.', { title: t(entry.title) })}
        hasQrCode={!server.isLocalOnly}
      />
      <small className="field-note">
        {t('Whoever has the link can take an open seat. No one needs an account.')}
      </small>
      {isHost && server.hasOpenTables && <ListingToggle session={session} />}
    </section>
  );

  return (
    <Page title={t('{title} online', { title: t(entry.title) })}>
      <Problem text={isLinked ? null : t(LINK_DOWN)} />
      <LocalOnly server={server} />
      <div className="setup">
        {isHost && invite}
        <section className="panel stack setup-form" aria-label={t('Table')} ref={panel}>
          <div>
            <h2 aria-live="polite">
              {t('Waiting for {count, plural, one {# more player} other {# more players}}', {
                count: missing,
              })}
            </h2>
            <p className="field-note">{t('The game starts when every seat is taken.')}</p>
          </div>
          <SeatList info={info} own={session.seat} isLinked={isLinked} controlFor={controlFor} />
          <p className="field-note">{describeRules(entry, info, t, session.people.length > 0)}</p>
          <Problem text={problem} />
          {isHost && <StartNow entry={entry} session={session} />}
          <OwnSeat openTable={openTable} onAsk={setQuestion} />
        </section>
        {canChat(openTable) && <LobbyChat openTable={openTable} />}
        {!isHost && invite}
      </div>
      {question && <OwnSeatDialog {...{ openTable, question }} onClose={() => setQuestion(null)} />}
      {freeing && (
        <Question
          session={session}
          title={t('Free this seat?')}
          text={t('{name} loses the seat, and can sit down again while one is open.', { name: freeing.name })}
          yes={t('Free the seat')}
          no={t('Keep it')}
          act={() => session.setSeat(freeing.seat, null)}
          onClose={() => setFreeing(null)}
        />
      )}
    </Page>
  );
}

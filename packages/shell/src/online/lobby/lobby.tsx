import { counted } from '@turnsmith/core';
import type { OnlineSeat } from '@turnsmith/client';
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
  const bots = hostedBots(server, entry);
  if (who) {
    return (
      <button
        type="button"
        className="button"
        aria-label={`Free seat ${seat + 1}`}
        onClick={() => onChange(null)}
      >
        Free seat
      </button>
    );
  }
  if (bots.length === 0) return null;
  // Buttons and no list: the last seat starts the game, and an arrow key in a closed list would choose.
  return (
    <div className="online-bots" role="group" aria-label={`Put a bot in seat ${seat + 1}`}>
      {bots.map(([bot, name]) => (
        <button key={bot} type="button" className="button" onClick={() => onChange({ name, bot })}>
          {`+ ${name}`}
        </button>
      ))}
    </div>
  );
}

/** A table that waits for its people. */
export function Lobby({ openTable }: { readonly openTable: OpenTable }): ReactNode {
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
    <section className="panel stack" aria-label="Invite">
      <h2>Invite your friends</h2>
      <LinkBox
        label="Invite link"
        url={inviteLink(server, info.table)}
        message={`Play ${entry.title} with me.`}
        hasQrCode={!server.isLocalOnly}
      />
      <small className="field-note">
        Whoever has the link can take an open seat. No one needs an account.
      </small>
      {isHost && server.hasOpenTables && <ListingToggle session={session} />}
    </section>
  );

  return (
    <Page title={`${entry.title} online`}>
      <Problem text={isLinked ? null : LINK_DOWN} />
      <LocalOnly server={server} />
      <div className="setup">
        {isHost && invite}
        <section className="panel stack setup-form" aria-label="Table" ref={panel}>
          <div>
            <h2 aria-live="polite">{`Waiting for ${counted(missing, 'more player')}`}</h2>
            <p className="field-note">The game starts when every seat is taken.</p>
          </div>
          <SeatList info={info} own={session.seat} isLinked={isLinked} controlFor={controlFor} />
          <p className="field-note">{describeRules(entry, info, session.people.length > 0)}</p>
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
          title="Free this seat?"
          text={`${freeing.name} loses the seat, and can sit down again while one is open.`}
          yes="Free the seat"
          no="Keep it"
          act={() => session.setSeat(freeing.seat, null)}
          onClose={() => setFreeing(null)}
        />
      )}
    </Page>
  );
}

import { counted } from '@turnsmith/core';
import type { OnlineSeat } from '@turnsmith/client';
import type { ReactNode } from 'react';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { inviteLink } from '../addresses.js';
import { hostedBots } from '../hosted-bots.js';
import { OwnSeat } from '../own-seat.js';
import { useAttempt } from '../use-attempt.js';
import { useRemote } from '../use-remote.js';
import type { OpenTable } from '../table-connection.js';
import { describeRules, LINK_DOWN } from '../wording.js';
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
  const { problem, start } = useAttempt();
  const isHost = session.seat === info.host;
  const missing = info.seats.filter((who) => !who || who.invited).length;
  const controlFor = (seat: number, who: OnlineSeat | null): ReactNode =>
    isHost &&
    seat !== info.host && (
      <SeatControl
        openTable={openTable}
        seat={seat}
        who={who}
        onChange={(bot) => start(() => session.setSeat(seat, bot))}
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
    </section>
  );

  return (
    <Page title={`${entry.title} online`}>
      <Problem text={isLinked ? null : LINK_DOWN} />
      <LocalOnly server={server} />
      <div className="setup">
        {isHost && invite}
        <section className="panel stack setup-form" aria-label="Table">
          <div>
            <h2 aria-live="polite">{`Waiting for ${counted(missing, 'more player')}`}</h2>
            <p className="field-note">The game starts when every seat is taken.</p>
          </div>
          <SeatList info={info} own={session.seat} isLinked={isLinked} controlFor={controlFor} />
          <p className="field-note">{describeRules(entry, info)}</p>
          <Problem text={problem} />
          <OwnSeat openTable={openTable} />
        </section>
        {!isHost && invite}
      </div>
    </Page>
  );
}

// The ways to end a running game, or to get it going again without someone.
import { PROTOCOL, type RemoteSession } from '@turnsmith/client';
import { useState, type ReactNode } from 'react';
import { useNow } from '../../menu/time-ago.js';
import { Question } from '../question.js';
import { useLinkedAttempt } from '../use-attempt.js';
import { useRemote } from '../use-remote.js';

interface SessionProps {
  readonly session: RemoteSession;
}

/** The question before resigning, or before calling a game off. Which of the two it asks never changes while it is open. */
export function GiveUpDialog({
  session,
  onClose,
}: SessionProps & { readonly onClose: () => void }): ReactNode {
  const [{ canBeCalledOff, seats, hasNoBots }] = useState(session.info);
  if (canBeCalledOff)
    return (
      <Question
        {...{ session, onClose }}
        title="Call the game off?"
        text="Not everyone has moved yet, so it ends for all with no result."
        yes="Call off"
        no="Play on"
        act={() => session.callOff()}
      />
    );
  const otherwise = hasNoBots ? 'it stops when it needs your move' : 'a bot carries on for you';
  const effect =
    seats.length > 2
      ? `You can no longer win. If one side is left, the game ends at once, and otherwise ${otherwise}.`
      : 'The game ends at once, and you lose.';
  return (
    <Question
      {...{ session, onClose }}
      title="Resign?"
      text={`${effect} This cannot be taken back.`}
      yes="Resign"
      no="Play on"
      act={() => session.resign()}
    />
  );
}

/** At a table with no clock, it offers to go on without each person who has kept the game waiting for a day. */
export function HandOverOffers({ session }: SessionProps): ReactNode {
  const { seats, clock, hasNoBots } = useRemote(session, 'info');
  const { requests } = useRemote(session, 'state');
  const waitingSince = useRemote(session, 'waitingSince');
  const { isBusy, problem, start } = useLinkedAttempt(session);
  const now = useNow();
  const own = seats[session.seat];
  if (clock || !own || own.away || now - waitingSince < PROTOCOL.handOverAfterMs) return null;
  const absent = requests.filter(
    ({ seat, optional }) => !optional && seat !== session.seat && !seats[seat]!.bot && !seats[seat]!.away,
  );
  return absent.map(({ seat }) => (
    <div key={seat} className="notice">
      <p role="status">{problem ?? `${seats[seat]!.name} has not moved for over a day.`}</p>
      <button
        type="button"
        className="button"
        aria-disabled={isBusy}
        onClick={() => start(() => session.handOver(seat))}
      >
        {hasNoBots ? 'End the game' : 'Let a bot play for them'}
      </button>
    </div>
  ));
}

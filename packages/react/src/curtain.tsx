import { findSecret, GameFeed, nameOfSeat, type FeedSource } from '@turnsmith/core';
import { useLayoutEffect, useMemo, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { useTranslate } from './language/language-provider.js';
import { useTable, useTableState } from './table-context.js';

/** What a curtain of your own is given. */
export interface CurtainProps {
  /** Who is to take the screen. */
  readonly seat: number;
  /** Their name, or "Player 2" if the game has none. */
  readonly name: string;
  /** Opens the curtain. */
  readonly reveal: () => void;
}

const CENTERED: CSSProperties = {
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  gap: 16,
  boxSizing: 'border-box',
  height: '100%',
  minHeight: '16rem',
  padding: 24,
  textAlign: 'center',
  overflowWrap: 'anywhere',
  outline: 'none',
};

function PlainCurtain({ name, reveal }: CurtainProps): ReactNode {
  const t = useTranslate();
  const section = useRef<HTMLElement>(null);
  // Neither the focus nor a double click goes to the button: the press that ended a turn must not open the next.
  useLayoutEffect(() => section.current?.focus(), []);
  return (
    <section
      ref={section}
      tabIndex={-1}
      aria-label={t('Pass to {name}', { name })}
      data-turnsmith-curtain=""
      style={CENTERED}
    >
      <h2 style={{ margin: 0 }}>{t('Pass to {name}', { name })}</h2>
      <button type="button" style={{ minHeight: 44 }} onClick={({ detail }) => detail < 2 && reveal()}>
        {t('I am {name}', { name })}
      </button>
    </section>
  );
}

/** Where it cannot be told, the answer is yes. */
function hasSecrets(session: FeedSource): boolean {
  if (session.game.perfectInformation) return false;
  if (!(session instanceof GameFeed)) return true;
  try {
    return findSecret(session.game, session.line.state, session.people) !== null;
  } catch {
    return true;
  }
}

/** Whether the people have had secrets from each other, at the position that is being drawn or an earlier one. */
function useSecrets(session: FeedSource | undefined): boolean {
  const position = useTableState((state) => session && state.feed?.state);
  const [secretive, setSecretive] = useState<FeedSource>();
  const found = useMemo(
    () => session !== undefined && (secretive === session || hasSecrets(session)),
    // oxlint-disable-next-line react/exhaustive-deps -- the session's state changes with the position
    [session, secretive, position],
  );
  if (found && secretive !== session) setSecretive(session);
  return found;
}

interface Props {
  /** Left out, the plain curtain is drawn if people have secrets from each other. */
  readonly draw: true | ((props: CurtainProps) => ReactNode) | undefined;
  readonly children: ReactNode;
}

/** Stands in for the table from the moment that it would show another person's side, until they say so. */
export function Curtain({ draw, children }: Props): ReactNode {
  const { session, seat: fixedSeat } = useTable();
  const t = useTranslate();
  const isShared = fixedSeat === undefined && session?.isLive && session.people.length > 1;
  const isNeeded = useSecrets(isShared && !draw ? session : undefined) || draw !== undefined;
  const { seat, isOver } = useTableState(({ seat, position }) => ({ seat, isOver: !position?.request }));
  const [revealedTo, setRevealedTo] = useState<number | null>(null);
  if (revealedTo !== null && revealedTo !== seat) setRevealedTo(null);
  if (!isShared || !isNeeded || isOver || revealedTo === seat) return children;
  const props = {
    seat,
    name: nameOfSeat(t, seat, session.seats?.[seat]),
    reveal: () => setRevealedTo(seat),
  };
  return typeof draw === 'function' ? draw(props) : <PlainCurtain key={seat} {...props} />;
}

import { markerOf, type RelaySide } from '@turnsmith/inlay';
import { useTranslate } from '@turnsmith/react';
import { Icon, SeatPanel } from '@turnsmith/table';
import type { ReactNode } from 'react';
import { INLAY_ICONS } from '../art/icons.js';
import { useIsAhead, useMatSeat, usePosition, useView } from '../hooks.js';
import { useNames } from '../names.js';
import { flag, spot } from '../table/spots.js';
import { signed } from '../wording.js';
import { Board } from './board.js';
import { Marker } from './marker.js';

/** A longer name would not fit on two lines, where five or six stand side by side on a phone. */
const LONGEST_WHOLE_NAME = 15;

interface PlayerProps {
  readonly seat: number | null;
  readonly name: string;
  readonly score: number;
  readonly isActive?: boolean;
  /** Whether a small screen brings this board up. */
  readonly isWatched?: boolean;
  readonly marker?: RelaySide | null;
  readonly locks?: number;
  readonly onOpen: (seat: number | null) => void;
  readonly children?: ReactNode;
}

function Player({
  seat,
  name,
  score,
  isActive = false,
  isWatched = false,
  marker,
  locks,
  onOpen,
  children,
}: PlayerProps): ReactNode {
  const t = useTranslate();
  const facts = [
    name,
    t('{score, plural, one {# point} other {# points}}', { score }),
    locks !== undefined && t('{locks, plural, one {# lock} other {# locks}}', { locks }),
    marker && t('{side, select, left {left} other {right}} marker', { side: marker }),
  ];
  return (
    <SeatPanel
      className="inlay-player"
      name={name}
      score={signed(score)}
      isActive={isActive}
      mark={marker && <Marker side={marker} />}
      note={
        locks !== undefined && (
          <span className="inlay-locks">
            <Icon path={INLAY_ICONS.lock} />
            <span>{locks}</span>
          </span>
        )
      }
      button={{
        'aria-label': facts.filter(Boolean).join(', '),
        'aria-haspopup': 'dialog',
        onClick: () => onOpen(seat),
        ...spot('player', seat ?? 'opponent'),
      }}
      data-long-name={flag(name.length > LONGEST_WHOLE_NAME)}
      data-watched={flag(isWatched)}
    >
      {children}
    </SeatPanel>
  );
}

/** Every score, with the other players' boards where there is room. A press on a player shows the whole board. */
export function Players({ onOpen }: Pick<PlayerProps, 'onOpen'>): ReactNode {
  const t = useTranslate();
  const view = useView();
  const { players, solo, activeSeat, phase } = view;
  const hasMarkers = phase !== 'finishingTouches' && phase !== 'finished';
  const shownSeat = useMatSeat();
  const asked = usePosition(({ requests }) => requests.map(({ seat }) => seat));
  const names = useNames();
  // The watched board would lie over the pieces that the person is trying out.
  const isWatching = !useIsAhead();
  return (
    <section className="inlay-players" data-zone="players" aria-label={t('Players')}>
      <ol>
        {players.map(({ score }, seat) => (
          <Player
            key={seat}
            seat={seat}
            name={names[seat]!}
            score={score}
            marker={hasMarkers ? markerOf(view, seat) : null}
            isActive={asked.includes(seat)}
            isWatched={isWatching && asked.includes(seat) && seat === activeSeat}
            onOpen={onOpen}
          >
            {seat !== shownSeat && <Board seat={seat} />}
          </Player>
        ))}
        {solo && (
          <Player
            seat={null}
            name={t('Opponent')}
            score={solo.opponentScore}
            locks={solo.opponentLocks}
            onOpen={onOpen}
          />
        )}
      </ol>
    </section>
  );
}

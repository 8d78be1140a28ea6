import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Replay, type GameRecord, type Phrase } from 'turnsmith';
import { inlay } from 'turnsmith/inlay';
import { InlayTable, type HostedGame } from 'turnsmith/inlay/react';
import { useTranslate } from 'turnsmith/react';
import { useTableOptions } from '../use-table-options.js';
import { PuzzleLabels } from './puzzle-labels.js';

interface LayoutProps {
  /** On a phone, a `brief` panel leaves most of the screen to the table. A `task` gives it the keys as well. */
  readonly size: 'full' | 'brief' | 'task';
  readonly game: HostedGame;
  readonly seat: number;
  readonly menu: ReactNode;
  /** What the panel says. The table labels the puzzles that are named in it. */
  readonly sentences?: readonly Phrase[];
  readonly children: ReactNode;
}

/** The table, with a panel beside it or under it. */
export function Layout({ size, game, seat, menu, sentences, children }: LayoutProps): ReactNode {
  const t = useTranslate();
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (size === 'task')
      table.current?.querySelector<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
  }, [size]);
  return (
    <div className="review" data-size={size}>
      <div className="review-table" ref={table}>
        <InlayTable {...useTableOptions()} {...game} seat={seat} controls={menu}>
          {sentences && <PuzzleLabels stage={table} sentences={sentences} />}
        </InlayTable>
      </div>
      <section className="review-panel" aria-label={t('Review')}>
        {children}
      </section>
    </div>
  );
}

/** The panel's title. It takes the focus, since the button that led here is gone. */
export function Heading({ children }: { readonly children: ReactNode }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <h2 ref={heading} tabIndex={-1}>
      {children}
    </h2>
  );
}

export function BackButton({ onClick }: { readonly onClick: () => void }): ReactNode {
  const t = useTranslate();
  return (
    <button type="button" className="button square" aria-label={t('Back to the review')} onClick={onClick}>
      <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M19 12H5m6-7-7 7 7 7" />
      </svg>
    </button>
  );
}

/** A replay of the record that the component began with, at `moveCount` or else at its end. */
export function useReplay(record: GameRecord, moveCount: number = record.moves.length): HostedGame {
  const [game] = useState(() => {
    const session = new Replay(inlay, record);
    session.seek(moveCount);
    return { session };
  });
  useEffect(() => game.session.seek(moveCount), [game, moveCount]);
  return game;
}

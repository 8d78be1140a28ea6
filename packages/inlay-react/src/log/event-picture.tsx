import { recessCells, type InlayEvent, type Puzzle } from '@turnsmith/inlay';
import { memo, type NamedExoticComponent, type ReactNode } from 'react';
import { outline } from '../art/outline.js';
import { PieceIcon } from '../art/piece.js';

function Thumbnail({ puzzle }: { readonly puzzle: Puzzle }): ReactNode {
  return (
    <svg className="inlay-log-card" data-color={puzzle.color} viewBox="-0.7 -0.7 6.4 6.4" aria-hidden="true">
      <path d={outline(recessCells(puzzle), 0, 0.2)} />
    </svg>
  );
}

/** The piece or card that an event is about, if there is one. */
export const EventPicture: NamedExoticComponent<{ readonly event: InlayEvent }> = memo(function EventPicture({
  event,
}) {
  if ('piece' in event) return <PieceIcon piece={event.piece} />;
  if ('take' in event) return <PieceIcon piece={event.take} />;
  return 'puzzle' in event ? <Thumbnail puzzle={event.puzzle} /> : null;
});

import type { InlayEvent, Piece } from '@turnsmith/inlay';
import type { ReactNode } from 'react';
import { CardFace } from '../art/card.js';
import { PieceIcon } from '../art/piece.js';
import { findSpots, type SpotKind } from '../table/spots.js';

/** Candidates in order of preference: a small screen shows less of the table. */
type Places = (root: Element) => readonly (Element | null | undefined)[];

/** Something that crosses the table. `from` is looked up before the move is drawn, and `to` after. */
export interface Trip {
  readonly picture: ReactNode;
  readonly from: Places;
  readonly to: Places;
  /** Whether its first choice of `to` is the thing itself, which then stays hidden until it lands. */
  readonly becomes?: boolean;
  /** A completed puzzle is shown off before it leaves. */
  readonly lingers?: boolean;
  /** Whether it is in sight until it leaves. What comes out of a pile or a deck is not. */
  readonly waits?: boolean;
  /** In beats after the trip before it. */
  readonly after: number;
}

const at =
  (kind: SpotKind, name?: string | number, inner?: string): Places =>
  (root) =>
    findSpots(root, kind, name).map((element) => (inner ? element.querySelector(inner) : element));

const either =
  (...places: readonly Places[]): Places =>
  (root) =>
    places.flatMap((place) => place(root));

const deckOf = (color: string): Places => either(at('deck', color), at('deck'));

export function tripsOf(event: InlayEvent): Trip[] {
  const pileOf = (seat: number, piece: Piece): Places =>
    either(
      (root) =>
        findSpots(findSpots(root, 'pieces', seat)[0] ?? null, 'supply', piece).map(
          (pile) => pile.firstElementChild,
        ),
      at('pieces', seat),
      at('player', seat),
    );
  const trade = (seat: number, piece: Piece, isGain: boolean, after: number): Trip => {
    const [reserve, supply] = [at('reserve', piece, 'svg'), pileOf(seat, piece)];
    return {
      picture: <PieceIcon piece={piece} />,
      from: isGain ? reserve : supply,
      to: isGain ? supply : reserve,
      after,
    };
  };

  switch (event.type) {
    case 'takePuzzle': {
      const { puzzle, seat } = event;
      const from = event.from === 'deck' ? deckOf(puzzle.color) : at('card', puzzle.id);
      const to = either(at('puzzle', puzzle.id), at('player', seat));
      return [{ picture: <CardFace puzzle={puzzle} />, from, to, becomes: true, waits: true, after: 0 }];
    }
    case 'opponentTake':
      return [
        {
          picture: <CardFace puzzle={event.puzzle} />,
          from: at('card', event.puzzle.id),
          to: at('player', 'opponent'),
          lingers: true,
          waits: true,
          after: 1,
        },
      ];
    case 'refill': {
      const { color, id } = event.puzzle;
      return [
        {
          picture: <CardFace puzzle={event.puzzle} />,
          from: deckOf(color),
          to: at('card', id),
          becomes: true,
          after: 0.3,
        },
      ];
    }
    case 'recycle':
      return event.puzzles.flatMap((puzzle) =>
        puzzle
          ? [
              {
                picture: <CardFace puzzle={puzzle} />,
                from: at('card', puzzle.id),
                to: deckOf(event.row),
                waits: true,
                after: 0.05,
              },
            ]
          : [],
      );
    case 'takePiece':
      return [trade(event.seat, event.piece, true, 0)];
    case 'reward':
      return [trade(event.seat, event.piece, true, 0.6)];
    case 'exchangePiece':
      return [trade(event.seat, event.give, false, 0), trade(event.seat, event.take, true, 0.3)];
    case 'place': {
      const { seat, puzzle, piece, cells } = event;
      const to = at('puzzle', puzzle, `[data-at="${cells[0]}"]:not(.inlay-card-reward *)`);
      // A piece that the player drafted lies in its place already.
      const from = either(to, pileOf(seat, piece));
      return [
        {
          picture: <PieceIcon piece={piece} cells={cells} />,
          from,
          to,
          becomes: true,
          after: 0.15,
        },
      ];
    }
    case 'complete': {
      const { seat, puzzle, placed } = event;
      const from = either(at('puzzle', puzzle.id), at('player', seat));
      return [
        {
          picture: <CardFace puzzle={{ ...puzzle, placed }} />,
          from,
          to: at('player', seat, 'strong'),
          lingers: true,
          waits: true,
          after: 0.1,
        },
      ];
    }
    default:
      return [];
  }
}

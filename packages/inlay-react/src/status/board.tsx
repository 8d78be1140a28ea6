import { PIECES, type Puzzle } from '@turnsmith/inlay';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { CardFace, faceUpName, heldName } from '../art/card.js';
import { PieceIcon } from '../art/piece.js';
import { useView } from '../hooks.js';
import { useNames } from '../names.js';
import { spot } from '../table/spots.js';
import { PIECE_TITLES } from '../wording.js';

/** A player's puzzles and pieces, to look at. */
export function Board({ seat }: { readonly seat: number }): ReactNode {
  const t = useTranslate();
  const { puzzles, supply } = useView((view) => view.players[seat]!);
  const name = useNames()[seat];
  return (
    <div className="inlay-board" data-name={name}>
      <div className="inlay-board-cards">
        {puzzles.length === 0 && <span className="inlay-none">{t('No puzzles')}</span>}
        {puzzles.map((puzzle) => (
          <div key={puzzle.id} {...spot('puzzle', puzzle.id)}>
            <CardFace puzzle={puzzle} label={heldName(t, puzzle)} />
          </div>
        ))}
      </div>
      <div className="inlay-board-pieces" {...spot('pieces', seat)}>
        {PIECES.filter((piece) => supply[piece] > 0).map((piece) => (
          <span key={piece} role="img" aria-label={`${t(PIECE_TITLES[piece])}, ${supply[piece]}`}>
            <PieceIcon piece={piece} />
            {supply[piece] > 1 && <span>{`×${supply[piece]}`}</span>}
          </span>
        ))}
      </div>
    </div>
  );
}

function Completed({ puzzles }: { readonly puzzles: readonly Puzzle[] }): ReactNode {
  const t = useTranslate();
  return (
    <div className="inlay-completed">
      {puzzles.length === 0 && <span className="inlay-none">{t('None yet')}</span>}
      {puzzles.map((puzzle) => (
        <CardFace key={puzzle.id} puzzle={puzzle} label={faceUpName(t, puzzle)} />
      ))}
    </div>
  );
}

/** All that a player has. `null` is the solo opponent. */
export function FullBoard({ seat }: { readonly seat: number | null }): ReactNode {
  const t = useTranslate();
  const completed = useView((view) =>
    seat === null ? view.solo!.opponentCompleted : view.players[seat]!.completed,
  );
  return (
    <div className="inlay-full-board">
      {seat !== null && <Board seat={seat} />}
      <h3 className="inlay-caption">{t('Completed puzzles')}</h3>
      <Completed puzzles={completed} />
    </div>
  );
}

import { levelOf, pieceName, PIECES, type PlacedPiece, type Puzzle } from '@turnsmith/inlay';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { CardBack, CardFace } from '../art/card.js';
import { PieceIcon } from '../art/piece.js';

const SAMPLE: Puzzle = {
  id: 'sample',
  color: 'white',
  points: 2,
  reward: 'T',
  rows: ['#####', '#..##', '#...#', '#####', '#####'],
};
const CORNER: PlacedPiece = { piece: 'L2', cells: [6, 7, 11] };
const DOMINO: PlacedPiece = { piece: 'I2', cells: [12, 13] };

function Arrow(): ReactNode {
  return (
    <svg className="inlay-help-arrow" viewBox="0 0 16 16" aria-hidden="true">
      <path d="M2 8h12M9 3l5 5-5 5" />
    </svg>
  );
}

export function Goal(): ReactNode {
  const t = useTranslate();
  return (
    <div
      className="inlay-help-goal"
      role="img"
      aria-label={t('An empty puzzle is filled by a corner and a domino')}
    >
      <CardFace puzzle={SAMPLE} />
      <Arrow />
      <CardFace puzzle={{ ...SAMPLE, placed: [CORNER, DOMINO] }} />
    </div>
  );
}

export type PicturedAction = 'takePuzzle' | 'takePiece' | 'exchangePiece' | 'place' | 'master' | 'recycle';

export function ActionPicture({ action }: { readonly action: PicturedAction }): ReactNode {
  const pictures: Record<PicturedAction, ReactNode> = {
    takePuzzle: <CardFace puzzle={SAMPLE} />,
    takePiece: <PieceIcon piece="O1" />,
    exchangePiece: (
      <>
        <PieceIcon piece="O1" />
        <Arrow />
        <PieceIcon piece="I2" cells={[0, 5]} />
      </>
    ),
    place: <CardFace puzzle={{ ...SAMPLE, placed: [CORNER] }} />,
    master: (
      <>
        <CardFace puzzle={{ ...SAMPLE, placed: [CORNER] }} />
        <CardFace puzzle={{ ...SAMPLE, color: 'black', points: 3, placed: [DOMINO] }} />
      </>
    ),
    recycle: <CardBack color="white" />,
  };
  return <span className="inlay-help-picture">{pictures[action]}</span>;
}

export function Levels(): ReactNode {
  const t = useTranslate();
  return (
    <ul className="inlay-help-levels">
      {[1, 2, 3, 4].map((level) => {
        const pieces = PIECES.filter((piece) => levelOf(piece) === level);
        return (
          <li key={level}>
            {t('Level {level}', { level })}
            <span role="img" aria-label={pieces.map((piece) => t(pieceName(piece))).join(', ')}>
              {pieces.map((piece) => (
                <PieceIcon key={piece} piece={piece} />
              ))}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

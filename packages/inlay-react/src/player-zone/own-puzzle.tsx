import { recessCells, type HeldPuzzle, type Placement } from '@turnsmith/inlay';
import { useTranslate } from '@turnsmith/react';
import {
  useState,
  type FocusEvent,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { CardFace, heldName } from '../art/card.js';
import { SIDE } from '../art/outline.js';
import { aimAtCell, REACH, type Aim } from '../hand/hand.js';
import { pointOnGrid } from '../hand/survey.js';
import { flag, spot } from '../table/spots.js';
import { useSurface } from '../table/surface-context.js';
import { cellName, cellOf } from './cells.js';
import { Ghost } from './ghost.js';
import { LoosePiece } from './loose-piece.js';

export interface DraftedPiece extends Placement {
  readonly fits: boolean;
}

interface OwnPuzzleProps {
  readonly puzzle: HeldPuzzle;
  readonly drafted: readonly DraftedPiece[];
  /** Confirmed, and not yet placed. */
  readonly waiting: readonly Placement[];
  /** The cells that the held piece can cover. */
  readonly targets: ReadonlySet<number>;
  /** `cell` is missing for a press on the card's head or rim. */
  readonly onPress: (aim: Aim, cell: number | undefined) => void;
  readonly onGrab: (event: PointerEvent, cell: number) => void;
}

const LINES = [0, 1, 2, 3, 4];

/** One of the player's puzzles: its picture, with a grid of cells over it for pointers, keys and screen readers. */
export function OwnPuzzle({ puzzle, drafted, waiting, targets, onPress, onGrab }: OwnPuzzleProps): ReactNode {
  const t = useTranslate();
  const { hand, pointer } = useSurface();
  const [tabStop, setTabStop] = useState(() => recessCells(puzzle)[0]!);

  function onClick(event: MouseEvent): void {
    const cell = cellOf(event.target);
    const grid = event.currentTarget.querySelector('[role="grid"]')!;
    const point = pointOnGrid(grid.getBoundingClientRect(), { x: event.clientX, y: event.clientY });
    const reach = hand.isTouch ? REACH.touchTap : REACH.exact;
    // A screen reader's click names a cell but has no position.
    const hasPosition = event.detail > 0 && Number.isFinite(point.x);
    onPress(
      hasPosition ? { puzzle: puzzle.id, ...point, reach } : aimAtCell(puzzle.id, cell ?? tabStop),
      cell,
    );
  }

  function onPointerDown(event: PointerEvent): void {
    const cell = cellOf(event.target);
    if (cell !== undefined) onGrab(event, cell);
  }

  function onFocus({ target }: FocusEvent): void {
    const cell = cellOf(target)!;
    setTabStop(cell);
    if (!target.matches(':focus-visible')) return;
    pointer.rest();
    hand.aim(aimAtCell(puzzle.id, cell));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onPress(aimAtCell(puzzle.id, tabStop), tabStop);
  }

  return (
    <div
      className="inlay-own"
      data-press-once
      data-target={flag(targets.size > 0)}
      data-drafted={flag(drafted.length > 0)}
      {...spot('puzzle', puzzle.id)}
      onClick={onClick}
      onPointerDown={onPointerDown}
    >
      <CardFace puzzle={puzzle}>
        {drafted.map((placement, index) => (
          <LoosePiece key={index} {...placement} kind="drafted" />
        ))}
        {waiting.map((placement, index) => (
          <LoosePiece key={index} {...placement} kind="waiting" fits />
        ))}
      </CardFace>
      <div
        className="inlay-grid"
        role="grid"
        aria-label={heldName(t, puzzle)}
        onFocus={onFocus}
        onBlur={() => hand.aim()}
        onKeyDown={onKeyDown}
      >
        {LINES.map((row) => (
          <div key={row} role="row">
            {LINES.map((column) => row * SIDE + column).map((cell) => (
              <div
                key={cell}
                role="gridcell"
                tabIndex={cell === tabStop ? 0 : -1}
                aria-label={cellName(t, puzzle, drafted, waiting, cell)}
                data-cell={cell}
                data-target={flag(targets.has(cell))}
                data-loose={flag(drafted.some(({ cells }) => cells.includes(cell)))}
              />
            ))}
          </div>
        ))}
      </div>
      <Ghost puzzle={puzzle.id} />
    </div>
  );
}

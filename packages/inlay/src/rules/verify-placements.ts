import { OK, refuse, type Refusal, type Verdict } from '@turnsmith/core';
import { CELLS, maskOfRows } from '../board/mask.js';
import { isPiece, levelOf, pieceName } from '../board/pieces.js';
import { slotOf } from '../board/puzzle.js';
import { PIECE_BY_MASK } from '../board/shapes.js';
import type { Placement } from './moves.js';
import { activePlayer, MAX_PUZZLES, type InlayPlayer, type InlayView } from './view.js';

/** A move that is not yet known to be well formed. */
export type Fields = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

export function malformed(message: string): Refusal {
  return refuse('malformed', message);
}

export function unknownPiece(): Refusal {
  return refuse('unknown-piece', 'There is no such piece.');
}

/** -1 if any of them is not a cell. */
function maskOfUnknown(cells: readonly unknown[]): number {
  let mask = 0;
  for (const cell of cells) {
    if (typeof cell !== 'number' || !Number.isInteger(cell) || cell < 0 || cell >= CELLS) return -1;
    mask |= 1 << cell;
  }
  return mask;
}

export function verifyPlacement(player: InlayPlayer, { puzzle: id, piece, cells }: Fields): Verdict {
  if (typeof id !== 'string' || !Array.isArray(cells)) {
    return malformed('A placement needs a puzzle, a piece and its cells.');
  }
  if (!isPiece(piece)) return unknownPiece();
  const slot = slotOf(player.puzzles, id);
  if (slot < 0) return refuse('not-your-puzzle', 'You can only place pieces on your own unfinished puzzles.');
  if (player.supply[piece] === 0)
    return refuse('not-in-supply', `You have no ${pieceName(piece)} to place.`, { piece });

  const mask = maskOfUnknown(cells);
  if (mask < 0) return refuse('off-card', 'The piece must lie wholly on the card.');
  if (cells.length !== levelOf(piece) || PIECE_BY_MASK.get(mask) !== piece) {
    return refuse('wrong-shape', `Those cells are not the shape of the ${pieceName(piece)}.`, { piece });
  }
  const puzzle = player.puzzles[slot]!;
  if ((mask & ~puzzle.open) === 0) return OK;
  return (mask & ~maskOfRows(puzzle.rows)) === 0
    ? refuse('overlap', 'Another piece is in the way.')
    : refuse('outside-recess', 'The piece must fit inside the recess.');
}

export function verifyMaster(view: InlayView, { placements }: Fields): Verdict {
  if (view.masterUsed) return refuse('master-used', 'You have already used Master this turn.');
  if (!Array.isArray(placements)) return malformed('Master needs a list of placements.');
  if (placements.length === 0) return refuse('master-empty', 'Master must place at least one piece.');
  if (placements.length > MAX_PUZZLES)
    return refuse('master-too-many', 'Master places at most four pieces.', { most: MAX_PUZZLES });

  const player = activePlayer(view);
  for (let index = 0; index < placements.length; index++) {
    const placement: unknown = placements[index];
    const verdict = verifyPlacement(player, isObject(placement) ? placement : {});
    if (!verdict.ok) return verdict;
    const { puzzle, piece } = placement as Placement;
    let left = player.supply[piece];
    for (let before = 0; before < index; before++) {
      const earlier = placements[before] as Placement;
      if (earlier.puzzle === puzzle) return refuse('one-per-puzzle', 'Master places one piece per puzzle.');
      if (earlier.piece === piece) left--;
    }
    if (left === 0)
      return refuse('too-few-pieces', `You have no other ${pieceName(piece)} to place.`, { piece });
  }
  return OK;
}

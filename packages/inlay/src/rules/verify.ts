import { OK, refuse, type Refusal, type Verdict } from '@turnsmith/core';
import { CELLS, maskOfRows } from '../board/mask.js';
import { isPiece, levelOf, pieceName, type Piece } from '../board/pieces.js';
import { isColor, slotOf, type PuzzleColor } from '../board/puzzle.js';
import { PIECE_BY_MASK } from '../board/shapes.js';
import type { Placement } from './moves.js';
import { markerOf, puzzlesOnOffer, recyclableRow } from './relay.js';
import { exchangeOptions, takePieceOptions } from './substitutes.js';
import {
  activePlayer,
  drawableDecks,
  faceUpPuzzles,
  MAX_PUZZLES,
  type InlayPlayer,
  type InlayView,
  type OpenReward,
} from './view.js';

/** A move that is not yet known to be well formed. */
export type Fields = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

function malformed(message: string): Refusal {
  return refuse('malformed', message);
}

function unknownPiece(): Refusal {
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

function verifyMaster(view: InlayView, { placements }: Fields): Verdict {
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

function oneOf(pieces: readonly Piece[]): string {
  const names = pieces.map(pieceName);
  const last = names.pop()!;
  return names.length > 0 ? `the ${names.join(', ')} or ${last}` : `the ${last}`;
}

function outOfStock(piece: Piece): Refusal {
  return refuse('out-of-stock', `The reserve has no ${pieceName(piece)} left.`, { piece });
}

function verifyBlackLimit(view: InlayView, color: PuzzleColor): Verdict {
  if (color === 'white' || !view.blackTaken) return OK;
  return refuse('one-black-a-turn', 'Now that the end is near, you may take only one black puzzle a turn.');
}

function holdsRightMarker({ relay, activeSeat }: InlayView): boolean {
  return relay?.right.seat === activeSeat;
}

function isAcrossTheTable(view: InlayView, id: unknown): boolean {
  return slotOf(faceUpPuzzles(view), id) >= 0 && slotOf(puzzlesOnOffer(view), id) < 0;
}

function verifyDraw(view: InlayView, deck: unknown): Verdict {
  if (!isColor(deck)) return malformed('The deck must be white or black.');
  if (holdsRightMarker(view))
    return refuse('left-draws', 'Only the holder of the left marker may draw from a deck.');
  if (view.deckSizes[deck] === 0)
    return refuse('deck-empty', `No ${deck} cards are left to draw.`, { color: deck });
  if (!drawableDecks(view).includes(deck)) return refuse('not-on-top', 'The top card of the deck is white.');
  return verifyBlackLimit(view, deck);
}

function verifyTakePuzzle(view: InlayView, { puzzle, deck }: Fields): Verdict {
  if ((puzzle === undefined) === (deck === undefined)) return malformed('Name either a puzzle or a deck.');
  if (activePlayer(view).puzzles.length >= MAX_PUZZLES) {
    return refuse('too-many-puzzles', 'You already have four unfinished puzzles. Complete one first.', {
      most: MAX_PUZZLES,
    });
  }
  if (deck !== undefined) return verifyDraw(view, deck);
  if (view.relay && isAcrossTheTable(view, puzzle)) {
    const side = markerOf(view, view.activeSeat)!;
    return refuse('other-side', `You hold the ${side} marker: take a puzzle from the ${side} side.`, {
      side,
    });
  }
  if (slotOf(view.solo?.grid ?? view.rows.white, puzzle) >= 0) return OK;
  if (slotOf(view.rows.black, puzzle) >= 0) return verifyBlackLimit(view, 'black');
  return refuse('not-on-offer', 'That puzzle is not face up on the table.');
}

function verifyRecycle(view: InlayView, { row, order }: Fields): Verdict {
  if (view.solo) return refuse('no-solo-recycle', 'You cannot recycle in the solo game.');
  if (holdsRightMarker(view))
    return refuse('left-recycles', 'Only the holder of the left marker may recycle.');
  if (!isColor(row) || !Array.isArray(order)) return malformed('Recycling needs a row and an order.');
  let cards = 0;
  let listed = 0;
  for (const puzzle of recyclableRow(view, row)) {
    if (puzzle) cards++;
    if (puzzle && order.includes(puzzle.id)) listed++;
  }
  if (cards === 0) return refuse('row-empty', `The ${row} row has no cards to recycle.`, { color: row });
  if (listed === cards && order.length === cards) return OK;
  return refuse('wrong-order', `Put every card of the ${row} row in order, each once.`, { color: row });
}

function verifyTakePiece({ reserve }: InlayView, { piece }: Fields): Verdict {
  if (!isPiece(piece)) return unknownPiece();
  const options = takePieceOptions(reserve);
  if (options.includes(piece)) return OK;
  if (options.length === 0) return refuse('reserve-empty', 'The reserve is empty.');
  if (reserve[piece] === 0) return outOfStock(piece);
  return refuse('not-smallest', `You can only take ${oneOf(options)}. Exchange to get larger pieces.`, {
    options: options.join(),
  });
}

function verifyExchange(view: InlayView, { give, take }: Fields): Verdict {
  if (!isPiece(give) || !isPiece(take)) return unknownPiece();
  if (activePlayer(view).supply[give] === 0) {
    return refuse('nothing-to-give', `You have no ${pieceName(give)} to exchange.`, { piece: give });
  }
  if (give === take) return refuse('same-shape', 'Exchange it for a different shape.');
  if (view.reserve[take] === 0) return outOfStock(take);
  if (levelOf(take) <= levelOf(give) + 1) return OK;
  // A level that is out of stock is skipped.
  if (exchangeOptions(view.reserve, give).includes(take)) return OK;
  return refuse(
    'level-too-high',
    `The ${pieceName(take)} is too large: an exchange goes up one level at most.`,
    { piece: take },
  );
}

function verifyReward({ options }: OpenReward, { type, piece }: Fields): Verdict {
  if (type !== 'chooseReward') return refuse('reward-first', 'Choose your reward first.');
  if (!isPiece(piece)) return unknownPiece();
  return options.includes(piece)
    ? OK
    : refuse('not-the-reward', `Your reward is ${oneOf(options)}.`, { options: options.join() });
}

function verifyTouch(view: InlayView, move: Fields): Verdict {
  if (move.type === 'place') return verifyPlacement(activePlayer(view), move);
  if (move.type === 'endFinishingTouches') return OK;
  return refuse('touches-only', 'During finishing touches you can only place pieces.');
}

function verifyAction(view: InlayView, move: Fields): Verdict {
  switch (move.type) {
    case 'place':
      return verifyPlacement(activePlayer(view), move);
    case 'master':
      return verifyMaster(view, move);
    case 'takePuzzle':
      return verifyTakePuzzle(view, move);
    case 'recycle':
      return verifyRecycle(view, move);
    case 'takePiece':
      return verifyTakePiece(view, move);
    case 'exchangePiece':
      return verifyExchange(view, move);
    case 'pass':
      return OK;
    case 'chooseReward':
      return refuse('no-reward', 'You have no reward to choose.');
    case 'endFinishingTouches':
      return refuse('not-touches-yet', 'Finishing touches come after the final round.');
    default:
      return refuse('unknown-move', 'There is no such move in Inlay.');
  }
}

export function verify(view: InlayView, move: unknown): Verdict {
  if (view.phase === 'finished') return refuse('game-over', 'The game is over.');
  if (view.seat !== view.activeSeat) return refuse('not-your-turn', 'It is not your turn.');
  if (!isObject(move)) return malformed('A move is an object with a type.');
  try {
    if (view.reward) return verifyReward(view.reward, move);
    return view.phase === 'finishingTouches' ? verifyTouch(view, move) : verifyAction(view, move);
  } catch {
    // Reading a field can throw: the move may be a proxy, or have getters.
    return malformed('That move cannot be read.');
  }
}

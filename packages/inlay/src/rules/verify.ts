import { OK, phrase, refuse, type Phrase, type Refusal, type Verdict } from '@turnsmith/core';
import { CELLS, maskOfRows } from '../board/mask.js';
import { isPiece, levelOf, piecePhrase, type Piece } from '../board/pieces.js';
import { isColor, slotOf, type PuzzleColor } from '../board/puzzle.js';
import { PIECE_BY_MASK } from '../board/shapes.js';
import { joined } from '../narration/joined.js';
import type { Placement } from './moves.js';
import { kept, pieceRefusal } from './kept-refusals.js';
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
  type RelaySide,
} from './view.js';

/** A move that is not yet known to be well formed. */
export type Fields = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

const notInSupply = pieceRefusal('not-in-supply', /* @translate */ 'You have no {piece} to place.');
const wrongShape = pieceRefusal(
  'wrong-shape',
  /* @translate */ 'Those cells are not the shape of the {piece}.',
);
const tooFewPieces = pieceRefusal('too-few-pieces', /* @translate */ 'You have no other {piece} to place.');
const outOfStock = pieceRefusal('out-of-stock', /* @translate */ 'The reserve has no {piece} left.');
const nothingToGive = pieceRefusal('nothing-to-give', /* @translate */ 'You have no {piece} to exchange.');
const levelTooHigh = pieceRefusal(
  'level-too-high',
  /* @translate */ 'The {piece} is too large: an exchange goes up one level at most.',
);
const notSmallest = kept((options: string) =>
  refuse(
    'not-smallest',
    phrase('You can only take the {pieces}. Exchange to get larger pieces.', {
      pieces: oneOf(options.split(',') as Piece[]),
    }),
    {
      options,
    },
  ),
);
const deckEmpty = kept((color: PuzzleColor) =>
  refuse(
    'deck-empty',
    phrase('No {color, select, white {white} other {black}} cards are left to draw.', { color }),
  ),
);
const rowEmpty = kept((color: PuzzleColor) =>
  refuse(
    'row-empty',
    phrase('The {color, select, white {white} other {black}} row has no cards to recycle.', { color }),
  ),
);
const otherSide = kept((side: RelaySide) =>
  refuse(
    'other-side',
    phrase(
      'You hold the {side, select, left {left} other {right}} marker: take a puzzle from the {side, select, left {left} other {right}} side.',
      { side },
    ),
  ),
);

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
    return malformed(/* @translate */ 'A placement needs a puzzle, a piece and its cells.');
  }
  if (!isPiece(piece)) return unknownPiece();
  const slot = slotOf(player.puzzles, id);
  if (slot < 0) return refuse('not-your-puzzle', 'You can only place pieces on your own unfinished puzzles.');
  if (player.supply[piece] === 0) return notInSupply(piece);

  const mask = maskOfUnknown(cells);
  if (mask < 0) return refuse('off-card', 'The piece must lie wholly on the card.');
  if (cells.length !== levelOf(piece) || PIECE_BY_MASK.get(mask) !== piece) {
    return wrongShape(piece);
  }
  const puzzle = player.puzzles[slot]!;
  if ((mask & ~puzzle.open) === 0) return OK;
  return (mask & ~maskOfRows(puzzle.rows)) === 0
    ? refuse('overlap', 'Another piece is in the way.')
    : refuse('outside-recess', 'The piece must fit inside the recess.');
}

function verifyMaster(view: InlayView, { placements }: Fields): Verdict {
  if (view.masterUsed) return refuse('master-used', 'You have already used Master this turn.');
  if (!Array.isArray(placements)) return malformed(/* @translate */ 'Master needs a list of placements.');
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
    if (left === 0) return tooFewPieces(piece);
  }
  return OK;
}

function oneOf(pieces: readonly Piece[]): Phrase {
  const names = pieces.map(piecePhrase);
  const last = names.pop()!;
  return names.length > 0 ? phrase('{others} or {last}', { others: joined(names, ', '), last }) : last;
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
  if (!isColor(deck)) return malformed(/* @translate */ 'The deck must be white or black.');
  if (holdsRightMarker(view))
    return refuse('left-draws', 'Only the holder of the left marker may draw from a deck.');
  if (view.deckSizes[deck] === 0) return deckEmpty(deck);
  if (!drawableDecks(view).includes(deck)) return refuse('not-on-top', 'The top card of the deck is white.');
  return verifyBlackLimit(view, deck);
}

function verifyTakePuzzle(view: InlayView, { puzzle, deck }: Fields): Verdict {
  if ((puzzle === undefined) === (deck === undefined))
    return malformed(/* @translate */ 'Name either a puzzle or a deck.');
  if (activePlayer(view).puzzles.length >= MAX_PUZZLES) {
    return refuse('too-many-puzzles', 'You already have four unfinished puzzles. Complete one first.', {
      most: MAX_PUZZLES,
    });
  }
  if (deck !== undefined) return verifyDraw(view, deck);
  if (view.relay && isAcrossTheTable(view, puzzle)) {
    const side = markerOf(view, view.activeSeat)!;
    return otherSide(side);
  }
  if (slotOf(view.solo?.grid ?? view.rows.white, puzzle) >= 0) return OK;
  if (slotOf(view.rows.black, puzzle) >= 0) return verifyBlackLimit(view, 'black');
  return refuse('not-on-offer', 'That puzzle is not face up on the table.');
}

function verifyRecycle(view: InlayView, { row, order }: Fields): Verdict {
  if (view.solo) return refuse('no-solo-recycle', 'You cannot recycle in the solo game.');
  if (holdsRightMarker(view))
    return refuse('left-recycles', 'Only the holder of the left marker may recycle.');
  if (!isColor(row) || !Array.isArray(order))
    return malformed(/* @translate */ 'Recycling needs a row and an order.');
  let cards = 0;
  let listed = 0;
  for (const puzzle of recyclableRow(view, row)) {
    if (puzzle) cards++;
    if (puzzle && order.includes(puzzle.id)) listed++;
  }
  if (cards === 0) return rowEmpty(row);
  if (listed === cards && order.length === cards) return OK;
  return refuse(
    'wrong-order',
    phrase('Put every card of the {color, select, white {white} other {black}} row in order, each once.', {
      color: row,
    }),
  );
}

function verifyTakePiece({ reserve }: InlayView, { piece }: Fields): Verdict {
  if (!isPiece(piece)) return unknownPiece();
  const options = takePieceOptions(reserve);
  if (options.includes(piece)) return OK;
  if (options.length === 0) return refuse('reserve-empty', 'The reserve is empty.');
  if (reserve[piece] === 0) return outOfStock(piece);
  return notSmallest(options.join());
}

function verifyExchange(view: InlayView, { give, take }: Fields): Verdict {
  if (!isPiece(give) || !isPiece(take)) return unknownPiece();
  if (activePlayer(view).supply[give] === 0) {
    return nothingToGive(give);
  }
  if (give === take) return refuse('same-shape', 'Exchange it for a different shape.');
  if (view.reserve[take] === 0) return outOfStock(take);
  if (levelOf(take) <= levelOf(give) + 1) return OK;
  // A level that is out of stock is skipped.
  if (exchangeOptions(view.reserve, give).includes(take)) return OK;
  return levelTooHigh(take);
}

function verifyReward({ options }: OpenReward, { type, piece }: Fields): Verdict {
  if (type !== 'chooseReward') return refuse('reward-first', 'Choose your reward first.');
  if (!isPiece(piece)) return unknownPiece();
  return options.includes(piece)
    ? OK
    : refuse('not-the-reward', phrase('Your reward is the {pieces}.', { pieces: oneOf(options) }), {
        options: options.join(),
      });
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
  if (!isObject(move)) return malformed(/* @translate */ 'A move is an object with a type.');
  try {
    if (view.reward) return verifyReward(view.reward, move);
    return view.phase === 'finishingTouches' ? verifyTouch(view, move) : verifyAction(view, move);
  } catch {
    // Reading a field can throw: the move may be a proxy, or have getters.
    return malformed(/* @translate */ 'That move cannot be read.');
  }
}

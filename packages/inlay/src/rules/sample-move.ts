import type { Random } from '@turnsmith/core';
import { PIECES, type Piece } from '../board/pieces.js';
import { COLORS, legalPlacements, type HeldPuzzle } from '../board/puzzle.js';
import type { InlayMove, Placement } from './moves.js';
import { puzzlesOnOffer, recyclableRow } from './relay.js';
import { exchangeOptions, takePieceOptions } from './substitutes.js';
import { verify } from './verify.js';
import { activePlayer, drawableDecks, type InlayView } from './view.js';

type Sampler = (view: InlayView, random: Random) => InlayMove[];

function owned(view: InlayView): Piece[] {
  return PIECES.filter((piece) => activePlayer(view).supply[piece] > 0);
}

function placementsOn(puzzle: HeldPuzzle, pieces: readonly Piece[]): Placement[] {
  return pieces.flatMap((piece) =>
    legalPlacements(puzzle, piece).map((cells) => ({ puzzle: puzzle.id, piece, cells })),
  );
}

const places: Sampler = (view) =>
  activePlayer(view)
    .puzzles.flatMap((puzzle) => placementsOn(puzzle, owned(view)))
    .map((placement) => ({ type: 'place', ...placement }));

const masters: Sampler = (view, random) => {
  const left = { ...activePlayer(view).supply };
  const placements = random.shuffle(activePlayer(view).puzzles).flatMap((puzzle) => {
    const options = placementsOn(
      puzzle,
      PIECES.filter((piece) => left[piece] > 0),
    );
    if (options.length === 0) return [];
    const placement = random.pick(options);
    left[placement.piece]--;
    return [placement];
  });
  return [{ type: 'master', placements }];
};

const takes: Sampler = (view) => [
  ...puzzlesOnOffer(view).map(({ id }) => ({ type: 'takePuzzle', puzzle: id }) as const),
  ...drawableDecks(view).map((deck) => ({ type: 'takePuzzle', deck }) as const),
];

const newPieces: Sampler = (view) =>
  takePieceOptions(view.reserve).map((piece) => ({ type: 'takePiece', piece }));

const exchanges: Sampler = (view) =>
  owned(view).flatMap((give) =>
    exchangeOptions(view.reserve, give).map((take) => ({ type: 'exchangePiece', give, take })),
  );

const recycles: Sampler = (view, random) =>
  COLORS.map((row) => ({
    type: 'recycle',
    row,
    order: random.shuffle(recyclableRow(view, row).flatMap((puzzle) => (puzzle ? [puzzle.id] : []))),
  }));

const passes: Sampler = () => [{ type: 'pass' }];

const PROGRESS = [places, masters, takes, newPieces];
const MARKING_TIME = [exchanges, exchanges, recycles, passes];

/** Mostly makes progress, and passes when it cannot, so that a game of sampled moves comes to an end. */
export function sampleMove(view: InlayView, random: Random): InlayMove {
  if (view.reward) return { type: 'chooseReward', piece: random.pick(view.reward.options) };
  if (view.phase === 'finishingTouches') {
    const touches = random.int(3) > 0 ? places(view, random) : [];
    return touches.length > 0 ? random.pick(touches) : { type: 'endFinishingTouches' };
  }
  for (const sampler of random.shuffle(random.int(4) > 0 ? PROGRESS : MARKING_TIME)) {
    const legal = sampler(view, random).filter((move) => verify(view, move).ok);
    if (legal.length > 0) return random.pick(legal);
  }
  return { type: 'pass' };
}

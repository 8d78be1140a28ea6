// Inlay for the search bot and for `turnsmith playtest`, from the public imports alone.
import type { Random } from 'turnsmith';
import {
  BUILT_IN_DECK,
  exchangeOptions,
  faceUpPuzzles,
  inlay,
  legalPlacements,
  levelOf,
} from 'turnsmith/inlay';
import { openCells, PIECES, puzzlesOnOffer, takePieceOptions } from 'turnsmith/inlay';
import type {
  HeldPuzzle,
  InlayMove,
  InlayState,
  InlayView,
  Piece,
  PieceCounts,
  Placement,
} from 'turnsmith/inlay';
import { defineSearch } from 'turnsmith/search';

export const game = inlay;
export const setup = (seed: number) => ({ players: 2, seed });

/** Fills a puzzle cell by cell, each with the largest piece that fits. A cell left over costs two actions. */
function planFor(puzzle: HeldPuzzle, supply: PieceCounts) {
  const left = { ...supply };
  const placements: Placement[] = [];
  let [open, actions] = [puzzle.open, 0];
  for (const cell of openCells(puzzle)) {
    if (!(open & (1 << cell))) continue;
    const fit = (piece: Piece) =>
      legalPlacements({ ...puzzle, open }, piece).find(([first]) => first === cell);
    const piece = PIECES.findLast((owned) => left[owned] > 0 && fit(owned));
    const cells = piece ? fit(piece)! : [cell];
    for (const filled of cells) open &= ~(1 << filled);
    actions += piece ? 1 : 2;
    if (piece && left[piece]--) placements.push({ puzzle: puzzle.id, piece, cells });
  }
  return { placements, actions };
}

function turnsLeft({ phase, round, activeSeat }: InlayView, seat: number): number {
  if (phase === 'normal') return Math.max(3, 12 - round);
  if (phase === 'endTriggered') return seat >= activeSeat ? 2 : 1;
  return phase === 'finalRound' && seat >= activeSeat ? 1 : 0;
}

/** Its points and reward less its work. One that is out of reach needs finishing touches, or costs its points. */
function worthOf(puzzle: HeldPuzzle, pieces: PieceCounts, turns: number): number {
  const { placements, actions } = planFor(puzzle, pieces);
  if (turns === 0 && actions === placements.length)
    return Math.max(-puzzle.points, puzzle.points - actions - 0.1);
  if (actions > 3 * turns) return -puzzle.points;
  return 0.7 * puzzle.points + 0.08 * turns * levelOf(puzzle.reward) - 0.3 * actions;
}

/** A short list matters most: the three best puzzles, the next piece of each plan, and upgrades. */
function moves(view: InlayView): InlayMove[] {
  const { supply, puzzles } = view.players[view.seat]!;
  const takes = puzzlesOnOffer(view)
    .map((card) => ({
      ...card,
      placed: [],
      open: openCells(card).reduce((open, cell) => open | (1 << cell), 0),
    }))
    .map((card) => ({ id: card.id, worth: worthOf(card, supply, turnsLeft(view, view.seat)) }))
    .sort((a, b) => b.worth - a.worth);
  const left = { ...supply };
  const master = puzzles.flatMap((puzzle) => {
    const [placement] = planFor(puzzle, left).placements;
    if (placement) left[placement.piece]--;
    return placement ?? [];
  });
  const places = puzzles.flatMap((puzzle) => planFor(puzzle, supply).placements.slice(0, 1));
  const upgrades = PIECES.filter((give) => supply[give] > 0).flatMap((give) =>
    exchangeOptions(view.reserve, give)
      .filter((take) => levelOf(take) > levelOf(give) && supply[take] === 0)
      .slice(-1)
      .map((take): InlayMove => ({ type: 'exchangePiece', give, take })),
  );
  const wishes: InlayMove[] = [
    ...takes.slice(0, 3).map(({ id }): InlayMove => ({ type: 'takePuzzle', puzzle: id })),
    ...takePieceOptions(view.reserve).map((piece): InlayMove => ({ type: 'takePiece', piece })),
    ...places.map((placement): InlayMove => ({ type: 'place', ...placement })),
    ...upgrades,
    { type: 'master', placements: master },
    { type: 'endFinishingTouches' },
  ];
  const legal = wishes.filter((move) => inlay.verify(view, move).ok);
  return legal.length > 0 ? legal : [{ type: 'pass' }];
}

/** Only the decks are hidden. They hold cards that no one has seen, in any order. */
function guess(view: InlayView, random: Random): InlayState {
  const taken = view.players.flatMap(({ puzzles, completed }) => [...puzzles, ...completed]);
  const seen = new Set([...faceUpPuzzles(view), ...taken].map(({ id }) => id));
  const unseen = random.shuffle(BUILT_IN_DECK.filter(({ id }) => !seen.has(id)));
  const deck = (color: 'white' | 'black') =>
    unseen.filter((card) => card.color === color).slice(0, view.deckSizes[color]);
  return { table: view, decks: { white: deck('white'), black: deck('black') } };
}

/** In points: the score, the puzzles in hand, and the pieces for as long as there are turns to use them in. */
function evaluate({ table }: InlayState, seat: number): number {
  const { score, supply, puzzles } = table.players[seat]!;
  if (table.phase === 'finished') return score;
  const turns = turnsLeft(table, seat);
  if (table.phase === 'finishingTouches' && seat < table.activeSeat)
    return puzzles.reduce((sum, { points }) => sum - points, score);
  const owned = { ...supply };
  for (const { placed } of puzzles) for (const { piece } of placed) owned[piece]++;
  const strength = PIECES.reduce((sum, piece) => sum + levelOf(piece) * (1 - 0.6 ** owned[piece]), 0);
  const inHand = puzzles.reduce((sum, puzzle) => sum + worthOf(puzzle, turns > 0 ? owned : supply, turns), 0);
  return score + inHand + 0.33 * turns * strength * (1 - strength / 50);
}

export const search = defineSearch(game, { moves, guess, evaluate, turns: 1 });

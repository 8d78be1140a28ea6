// Inlay for the search bot and for `turnsmith playtest`, from the public imports alone.
import { exchangeOptions, guessInlayState, inlay, legalPlacements } from 'turnsmith/inlay';
import { levelOf, openCells, PIECES, puzzlesOnOffer, takePieceOptions } from 'turnsmith/inlay';
import type { HeldPuzzle, InlayMove, InlayState, InlayView, PieceCounts, Placement } from 'turnsmith/inlay';
import { defineSearch } from 'turnsmith/search';

export const game = inlay;
export const setup = (seed: number) => ({ players: 2, seed });

type Plan = { placements: Placement[]; actions: number };
const maskOf = (cells: readonly number[]) => cells.reduce((mask, cell) => mask | (1 << cell), 0);
/** A search asks for the same few plans again and again. */
const plans = new Map<string, Plan>();

/** The cheapest way to fill a puzzle: its cost in actions, and its placements from `supply`. A lacking piece costs more. */
function planFor(puzzle: HeldPuzzle, supply: PieceCounts): Plan {
  const key = `${puzzle.id} ${puzzle.open} ${Object.values(supply).join()}`;
  if (plans.has(key)) return plans.get(key)!;
  const fits = PIECES.toReversed()
    .filter((piece) => supply[piece] > 0 || levelOf(piece) < 4)
    .flatMap((piece) =>
      legalPlacements(puzzle, piece).map((cells) => ({ piece, cells, mask: maskOf(cells) })),
    );
  const left = { ...supply };
  let best: Plan = { placements: [], actions: Infinity };
  function fill(open: number, size: number, stock: number, placements: Placement[], actions: number): void {
    // At best an action fills four cells, and only one once the supply is spent.
    if (actions + size - 0.75 * Math.min(size, stock) >= best.actions) return;
    if (open === 0) best = { placements, actions };
    for (const { piece, cells, mask } of fits) {
      if (!(mask & open & -open) || mask & ~open) continue;
      const [rest, level] = [open ^ mask, cells.length];
      const placement = { puzzle: puzzle.id, piece, cells };
      if (left[piece]-- > 0) fill(rest, size - level, stock - level, [...placements, placement], actions + 1);
      else fill(rest, size - level, stock, placements, actions + 1.6 + 0.5 * level);
      left[piece]++;
    }
  }
  const stock = PIECES.reduce((sum, piece) => sum + supply[piece] * levelOf(piece), 0);
  fill(puzzle.open, openCells(puzzle).length, stock, [], 0);
  best.placements.sort((a, b) => b.cells.length - a.cells.length);
  if (plans.size > 10_000) plans.clear();
  plans.set(key, best);
  return best;
}

function turnsLeft({ phase, round, activeSeat, deckSizes }: InlayView, seat: number): number {
  if (phase === 'normal') return Math.max(3, Math.min(12 - round, 4 + deckSizes.black));
  if (phase === 'endTriggered') return seat >= activeSeat ? 2 : 1;
  return phase === 'finalRound' && seat >= activeSeat ? 1 : 0;
}

/** Its points and reward less its work. One that is out of reach needs finishing touches, or costs its points. */
function worthOf(puzzle: HeldPuzzle, pieces: PieceCounts, turns: number): number {
  const { placements, actions } = planFor(puzzle, pieces);
  if (turns === 0 && actions === placements.length)
    return Math.max(-puzzle.points, puzzle.points - actions - 0.1);
  if (actions > 2.5 * turns) return -puzzle.points;
  return 0.8 * puzzle.points + 0.08 * turns * levelOf(puzzle.reward) - 0.5 * actions;
}

/** A short list matters most: the three best puzzles, the next piece of each plan, and upgrades. */
function moves(view: InlayView): InlayMove[] {
  const { supply, puzzles } = view.players[view.seat]!;
  const takes = puzzlesOnOffer(view)
    .map((card) => ({ ...card, placed: [], open: maskOf(openCells(card)) }))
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
      .slice(-2)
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

/** In points: the score, the puzzles in hand, and the pieces for as long as there are turns to use them in. */
function evaluate({ table }: InlayState, seat: number): number {
  const { score, supply, puzzles } = table.players[seat]!;
  if (table.phase === 'finished') return score;
  const turns = turnsLeft(table, seat);
  if (table.phase === 'finishingTouches' && seat < table.activeSeat)
    return puzzles.reduce((sum, { points }) => sum - points, score);
  // The easiest puzzle is finished first, and its pieces come back for the next.
  const owned = { ...supply };
  let worth = score;
  for (const puzzle of puzzles.toSorted((a, b) => planFor(a, supply).actions - planFor(b, supply).actions)) {
    worth += worthOf(puzzle, turns > 0 ? owned : supply, turns);
    for (const { piece } of puzzle.placed) owned[piece]++;
  }
  const strength = PIECES.reduce((sum, piece) => sum + levelOf(piece) * (1 - 0.6 ** owned[piece]), 0);
  return worth + 0.36 * turns * strength * (1 - strength / 50);
}

export const search = defineSearch(game, { moves, guess: guessInlayState, evaluate, turns: 1 });

import { cellsOf, maskOf } from '../board/mask.js';
import { adjust, type PieceCounts } from '../board/pieces.js';
import { cardOf, held, slotOf, type Puzzle } from '../board/puzzle.js';
import type { Placement } from './moves.js';
import { setPlayer, withItem, type MoveContext } from './move-context.js';
import { rewardOptions } from './substitutes.js';
import { activePlayer, type OpenReward } from './view.js';

type PlacedBy = 'action' | 'master' | 'touch';

function put({ table, events }: MoveContext, placement: Placement, by: PlacedBy): void {
  const { score, supply, puzzles, completed, touches } = activePlayer(table);
  const { piece } = placement;
  const slot = slotOf(puzzles, placement.puzzle);
  const puzzle = puzzles[slot]!;
  const mask = maskOf(placement.cells);
  const cells = cellsOf(mask);
  const cost = by === 'touch' ? 1 : 0;
  setPlayer(table, {
    score: score - cost,
    supply: adjust(supply, piece, -1),
    puzzles: withItem(puzzles, slot, held(puzzle, [...puzzle.placed, { piece, cells }], puzzle.open & ~mask)),
    completed,
    touches: touches + cost,
  });
  events.push({ type: 'place', seat: table.activeSeat, puzzle: puzzle.id, piece, cells, by });
}

function completeIfFull({ table, events }: MoveContext, id: string, by: PlacedBy): Puzzle | null {
  const player = activePlayer(table);
  const full = player.puzzles[slotOf(player.puzzles, id)]!;
  if (full.open !== 0) return null;
  const puzzle = cardOf(full);
  const score = player.score + puzzle.points;
  let { supply } = player;
  if (by !== 'touch') for (const { piece } of full.placed) supply = adjust(supply, piece, 1);
  setPlayer(table, {
    score,
    supply,
    puzzles: player.puzzles.filter((other) => other !== full),
    completed: [...player.completed, puzzle],
    touches: player.touches,
  });
  events.push({ type: 'complete', seat: table.activeSeat, puzzle, placed: full.placed, score });
  return puzzle;
}

/** The reward of the first of these puzzles. An empty reserve pays none of them. */
export function openReward(reserve: PieceCounts, earned: readonly Puzzle[]): OpenReward | null {
  const puzzle = earned[0];
  if (!puzzle) return null;
  const options = rewardOptions(reserve, puzzle.reward);
  return options.length > 0 ? { puzzle, options, waiting: earned.slice(1) } : null;
}

export function place(context: MoveContext, placements: readonly Placement[], by: PlacedBy): void {
  for (const placement of placements) put(context, placement, by);
  const earned: Puzzle[] = [];
  for (const placement of placements) {
    const puzzle = completeIfFull(context, placement.puzzle, by);
    if (puzzle) earned.push(puzzle);
  }
  // A preview leaves rewards out: it cannot know what the player will choose.
  if (by !== 'touch' && context.decks) context.table.reward = openReward(context.table.reserve, earned);
}

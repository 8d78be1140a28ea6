import { maskOfRows } from '../board/mask.js';
import { held, slotOf, type Puzzle, type PuzzleColor } from '../board/puzzle.js';
import type { RecycleMove, TakePuzzleMove } from './moves.js';
import { recyclableRow } from './relay.js';
import { vacateGrid } from './solo.js';
import { draw, setPlayer, withColor, withItem, type MoveContext } from './move-context.js';
import { activePlayer } from './view.js';

function receive(
  context: MoveContext,
  puzzle: Puzzle,
  from: 'row' | 'grid' | 'deck',
  slot: number | null,
): void {
  const { table } = context;
  const { score, supply, puzzles, completed, touches } = activePlayer(table);
  const taken = held(puzzle, [], maskOfRows(puzzle.rows));
  setPlayer(table, { score, supply, puzzles: [...puzzles, taken], completed, touches });
  if (puzzle.color === 'black' && table.phase !== 'normal' && !table.solo) table.blackTaken = true;
  context.events.push({ type: 'takePuzzle', seat: table.activeSeat, puzzle, from, slot });
}

function takeFromRow(context: MoveContext, color: PuzzleColor, slot: number): void {
  const { table } = context;
  const row = table.rows[color];
  receive(context, row[slot]!, 'row', slot);
  const puzzle = draw(context, color);
  table.rows = withColor(table.rows, color, withItem(row, slot, puzzle));
  if (puzzle) context.events.push({ type: 'refill', puzzle, to: 'row', slot });
}

export function takePuzzle(context: MoveContext, move: TakePuzzleMove): void {
  const { solo, rows } = context.table;
  if (move.deck !== undefined) {
    const puzzle = draw(context, move.deck);
    if (puzzle) receive(context, puzzle, 'deck', null);
  } else if (solo) {
    const slot = slotOf(solo.grid, move.puzzle);
    receive(context, solo.grid[slot]!, 'grid', slot);
    vacateGrid(context, solo, slot);
  } else {
    const slot = slotOf(rows.white, move.puzzle);
    if (slot >= 0) takeFromRow(context, 'white', slot);
    else takeFromRow(context, 'black', slotOf(rows.black, move.puzzle));
  }
}

/** A row has gaps only while its deck is empty, so recycling never changes the size of a deck. */
export function recycle(context: MoveContext, { row: color, order }: RecycleMove): void {
  const { table, decks, events } = context;
  const puzzles = recyclableRow(table, color);
  const { length } = puzzles;
  events.push({ type: 'recycle', seat: table.activeSeat, row: color, puzzles, order: order.slice() });
  if (table.deckSizes[color] > 0) context.revealed = true;

  const deck = decks ? decks[color] : [];
  const rest = deck.slice(length);
  const row: (Puzzle | null)[] = deck.slice(0, length);
  for (const id of order) (row.length < length ? row : rest).push(puzzles[slotOf(puzzles, id)]!);
  for (let slot = 0; slot < row.length; slot++) {
    events.push({ type: 'refill', puzzle: row[slot]!, to: 'row', slot });
  }
  while (row.length < length) row.push(null);
  table.rows = withColor(table.rows, color, row.concat(table.rows[color].slice(length)));
  if (decks) context.decks = withColor(decks, color, rest);
}

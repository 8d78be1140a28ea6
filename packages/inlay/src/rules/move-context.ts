import type { PieceCounts } from '../board/pieces.js';
import type { Puzzle, PuzzleColor } from '../board/puzzle.js';
import type { InlayEvent } from './events.js';
import {
  activePlayer,
  type InlayPhase,
  type InlayPlayer,
  type InlayState,
  type WritableView,
} from './view.js';

/**
 * A move being played. `table` is a fresh shallow copy: the rules assign to its fields,
 * and never write into what those point to, which earlier states share.
 */
export interface MoveContext {
  readonly table: WritableView;
  /** `null` in a preview, which knows no hidden card. */
  decks: InlayState['decks'] | null;
  readonly events: InlayEvent[];
  revealed: boolean;
}

export function withColor<Value>(
  pair: Readonly<Record<PuzzleColor, Value>>,
  color: PuzzleColor,
  value: Value,
): Record<PuzzleColor, Value> {
  return color === 'white' ? { white: value, black: pair.black } : { white: pair.white, black: value };
}

export function withItem<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}

export function setPlayer(table: WritableView, player: InlayPlayer): void {
  table.players = withItem(table.players, table.activeSeat, player);
}

export function setSupply(table: WritableView, supply: PieceCounts): void {
  const { score, puzzles, completed, touches } = activePlayer(table);
  setPlayer(table, { score, supply, puzzles, completed, touches });
}

export function setPhase(context: MoveContext, phase: InlayPhase): void {
  context.table.phase = phase;
  context.events.push({ type: 'phase', phase });
}

/** The top card of a deck. `null` if it is empty, or in a preview, which `revealed` then voids. */
export function draw(context: MoveContext, color: PuzzleColor): Puzzle | null {
  const { table, decks } = context;
  if (table.deckSizes[color] === 0) return null;
  context.revealed = true;
  if (!decks) return null;
  const deck = decks[color];
  context.decks = withColor(decks, color, deck.slice(1));
  table.deckSizes = withColor(table.deckSizes, color, deck.length - 1);
  return deck[0]!;
}

import { propose, refuse, type ActionConstructor } from '@turnsmith/core';
import { COLORS, slotOf, type PuzzleColor } from '../board/puzzle.js';
import type { Inlay } from '../inlay.js';
import type { RecycleMove } from '../rules/moves.js';
import { recyclableRow } from '../rules/relay.js';
import type { InlayView } from '../rules/view.js';

/** A row, and the cards that were picked to come back first. The others follow as they lie. */
export interface RecycleDraft {
  readonly row: PuzzleColor | null;
  readonly order: readonly string[];
}

/** The types of `recycle`. `{ row }` chooses a row; `{ puzzle }` makes a card the next in order, or unpicks it. */
export interface RecycleAction {
  readonly game: Inlay;
  readonly draft: RecycleDraft;
  readonly modification: { readonly row: PuzzleColor } | { readonly puzzle: string };
}

function unpicked(view: InlayView, row: PuzzleColor, order: readonly string[]): string[] {
  return recyclableRow(view, row).flatMap((puzzle) =>
    puzzle && !order.includes(puzzle.id) ? [puzzle.id] : [],
  );
}

function moveOf(view: InlayView, row: PuzzleColor, order: readonly string[] = []): RecycleMove {
  return { type: 'recycle', row, order: [...order, ...unpicked(view, row, order)] };
}

function pick(draft: RecycleDraft, id: string, view: InlayView): RecycleDraft {
  const row = COLORS.find((color) => slotOf(recyclableRow(view, color), id) >= 0);
  if (!row) return draft;
  const order = row === draft.row ? draft.order : [];
  return { row, order: order.includes(id) ? order.filter((other) => other !== id) : [...order, id] };
}

/** Puts a row under its deck, in an order of the player's choice. */
export const RecycleActionConstructor: ActionConstructor<RecycleAction> = {
  label: 'Recycle',
  start: () => ({ row: null, order: [] }),
  modify: (draft, modification, { view }) =>
    'row' in modification ? { row: modification.row, order: [] } : pick(draft, modification.puzzle, view),
  getAction: ({ row, order }, { view }) =>
    row ? propose(moveOf(view, row, order)) : refuse('no-row', 'Choose a row to recycle.'),
  targets: ({ row, order }, { view, verifier }) => [
    ...COLORS.filter((color) => verifier.verify(moveOf(view, color)).ok).map((color) => ({ row: color })),
    ...(row ? unpicked(view, row, order).map((puzzle) => ({ puzzle })) : []),
  ],
  isWorthKeeping: ({ order }) => order.length > 0,
  available({ view, verifier }) {
    const white = verifier.verify(moveOf(view, 'white'));
    return white.ok ? white : verifier.verify(moveOf(view, 'black'));
  },
};

import type { PuzzleChoice, PuzzleColor, RecycleAction } from '@turnsmith/inlay';
import type { ComponentProps, ReactNode } from 'react';
import { useAttempt } from '../hand/use-attempt.js';
import { useMayAct } from '../hand/use-may-act.js';
import { useCreator, useDraft, useManager, useTargets } from '../hooks.js';
import { flag, isOnOwnSide, spotName } from '../table/spots.js';
import { useSurface } from '../table/surface-context.js';

type ButtonProps = ComponentProps<'button'> & Readonly<Record<`data-${string}`, string | undefined>>;

/** How the cards and decks on offer behave. */
export interface Offer {
  /** The props of the button of a card or a deck. `picture` is what a drag carries. */
  readonly buttonFor: (choice: PuzzleChoice, color: PuzzleColor, picture: ReactNode) => ButtonProps;
  /** A card's place in the order of the row being recycled, from 1, or 0. */
  readonly placeInOrder: (id: string) => number;
  readonly recycledRow: PuzzleColor | null;
  readonly toggleRecycle: (row: PuzzleColor) => void;
}

function isSame(a: PuzzleChoice | null, b: PuzzleChoice): boolean {
  return a !== null && a.puzzle === b.puzzle && a.deck === b.deck;
}

/** Joins as a creator of `takePuzzle` and of `recycle`. */
export function useOffer(): Offer {
  const manager = useManager();
  const { hand, pointer } = useSurface();
  const mayAct = useMayAct();
  const attempt = useAttempt();
  useCreator('takePuzzle');
  useCreator('recycle');
  const chosen = useDraft('takePuzzle');
  const recycling = useDraft('recycle');
  const targets = useTargets('takePuzzle');
  const unordered = useTargets('recycle').flatMap((target) => ('puzzle' in target ? target.puzzle : []));
  const recycledRow = recycling?.row ?? null;
  const placeInOrder = (id: string): number => (recycling?.order.indexOf(id) ?? -1) + 1;

  function recycle(row: PuzzleColor, choice: RecycleAction['modification']): void {
    // Another row begins a new order, so the one that was chosen is kept for Restore.
    if (recycledRow && row !== recycledRow) manager.cancel();
    attempt('recycle', choice);
  }

  function buttonFor(choice: PuzzleChoice, color: PuzzleColor, picture: ReactNode): ButtonProps {
    const { puzzle } = choice;
    const isOrdering = puzzle !== undefined && (placeInOrder(puzzle) > 0 || unordered.includes(puzzle));
    const isPressed = isOrdering ? placeInOrder(puzzle) > 0 : isSame(chosen, choice);
    const isTarget = isOrdering || targets.some((target) => isSame(target, choice));
    const drop = (target: Element | null): void => {
      if (isOnOwnSide(target)) attempt('takePuzzle', choice);
      else if (puzzle !== undefined && spotName(target, 'deck') === color) recycle(color, { puzzle });
    };
    return {
      type: 'button',
      'aria-pressed': isPressed,
      'aria-disabled': !mayAct,
      'data-press-once': '',
      'data-target': flag(isTarget),
      'data-barred': flag(mayAct && !isTarget),
      onPointerDown(event) {
        if (mayAct) pointer.press(event, { lift: () => hand.carry(picture), drop });
      },
      onClick() {
        if (!mayAct) return;
        if (isOrdering) attempt('recycle', { puzzle });
        else if (isPressed) manager.cancel();
        else attempt('takePuzzle', choice);
      },
    };
  }

  return {
    buttonFor,
    placeInOrder,
    recycledRow,
    toggleRecycle: (row) => (row === recycledRow ? manager.cancel() : recycle(row, { row })),
  };
}

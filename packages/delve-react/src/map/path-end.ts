import { tileAt, type Cell, type DelveView, type TracedStep } from '@turnsmith/delve';

/** Whether a step into the tile leaves the hero where they stood. */
export function isBumped(view: DelveView, cell: Cell): boolean {
  return view.solidChests && Boolean(tileAt(view, cell)?.endsWith('Chest'));
}

/** Where the hero stands after these steps. */
export function endOf(view: DelveView, steps: readonly TracedStep[]): Cell {
  return steps.findLast(({ cell }) => !isBumped(view, cell))?.cell ?? view.hero;
}

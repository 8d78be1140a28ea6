import { copyView } from '../../rules/view.js';
import { lineTo, type Position } from '../position.js';
import { isOver, leadOf, played, type Sketch } from './sketch.js';
import { TurnSearch } from './turn-search.js';
import type { Workshop } from './workshop.js';

/** How far a plan is played on. */
export interface Horizon {
  /** For how many of the seat's own turns, this one included. */
  readonly turns: number;
  /** The beam's width in those of its turns that are only imagined, and in its rivals'. */
  readonly ownWidth: number;
  readonly rivalWidth: number;
}

/** The network judges the end of a turn before the turn passes, so the rules are told that an action is left. */
function judgedAtOnce({ state, sides }: Sketch, opening: readonly Position[], workshop: Workshop): number {
  const table = copyView(state.table, state.table.seat);
  table.actionsLeft++;
  const sketch = played({ state: { ...state, table }, sides }, opening);
  const { judge, start } = new TurnSearch(sketch, workshop);
  return leadOf(sketch, table.seat) + judge.valueOf({ ...start, actionsLeft: 0 });
}

/**
 * The final lead that the seat to move can expect from an opening. Each seat plays on as the network likes best,
 * until this one has ended `turns` turns, or the game is over.
 */
export function outlookOf(
  start: Sketch,
  opening: readonly Position[],
  { turns, ownWidth, rivalWidth }: Horizon,
  workshop: Workshop,
): number {
  const { seat } = start.state.table;
  let turnsLeft = opening.at(-1)!.actionsLeft === 0 ? turns - 1 : turns;
  if (turnsLeft === 0) return judgedAtOnce(start, opening, workshop);
  let sketch = played(start, opening);
  while (!isOver(sketch)) {
    const own = sketch.state.table.seat === seat;
    const best = new TurnSearch(sketch, workshop).best(own ? ownWidth : rivalWidth);
    if (own && --turnsLeft <= 0) return leadOf(sketch, seat) + best.value;
    sketch = played(sketch, lineTo(best));
  }
  return leadOf(sketch, seat);
}

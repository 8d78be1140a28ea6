// Cuts a move into beats that a person can follow: a card joins the trick, the trick lies there, the trick is taken.
// It uses only the seat's own views and events, so motion can tell nothing that they do not.
import { UNKNOWN, type RulesEvent } from '@turnsmith/rules';
import type { Piece } from '../look.js';
import type { AnyView, TablePlan } from '../plan.js';

export type Moved = Extract<RulesEvent, { type: 'moved' }>;
type SpotName = NonNullable<Moved['from']>;

export interface Beat {
  /** The table once its pieces have arrived. */
  readonly view: AnyView;
  readonly moves: readonly Moved[];
  /** Whether the next beat takes pieces from an open pile, which should be seen first. */
  readonly lingers: boolean;
}

function without(pile: readonly Piece[], pieces: readonly Piece[]): readonly Piece[] {
  return pieces.reduce((rest, piece) => {
    const index = [piece, UNKNOWN].map((face) => rest.lastIndexOf(face)).find((found) => found >= 0) ?? -1;
    return rest.toSpliced(index, 1);
  }, pile);
}

function changed(
  view: AnyView,
  plan: TablePlan,
  spot: SpotName | null,
  change: (pile: readonly Piece[]) => readonly Piece[],
): AnyView {
  if (!spot || plan.zones[spot[0]]!.declared.kind === 'supply') return view;
  const [zone, index] = spot;
  if (index === undefined) return { ...view, [zone]: change(view[zone] as readonly Piece[]) };
  const entries = view[zone] as readonly unknown[];
  const isPlace = plan.zones[zone]!.declared.kind === 'board';
  const entry = isPlace ? (change([])[0] ?? null) : change(entries[index] as readonly Piece[]);
  return { ...view, [zone]: entries.with(index, entry) };
}

/** A new beat begins where pieces leave a spot at which pieces have just arrived. The last shows the view `after`. */
export function beatsOf(
  before: AnyView,
  events: readonly RulesEvent[],
  after: AnyView,
  plan: TablePlan,
): Beat[] {
  const beats: Beat[] = [];
  let view = before;
  let moves: Moved[] = [];
  for (const event of events) {
    if (event.type !== 'moved') continue;
    const { from, to, pieces } = event;
    const source = from && plan.zones[from[0]]!;
    if (source?.isShown && moves.some((earlier) => String(earlier.to) === String(from))) {
      beats.push({
        view,
        moves,
        lingers: source.declared.kind === 'pile' && source.declared.seenBy === 'all',
      });
      moves = [];
    }
    view = changed(view, plan, from, (pile) => without(pile, pieces));
    view = changed(view, plan, to, (pile) => [...pile, ...pieces]);
    moves.push(event);
  }
  return [...beats, { view: after, moves, lingers: false }];
}

import { ONLOOKER } from '@turnsmith/core';
import type { Contents, Layout } from '../zones/layout.js';
import type { Bookkeeping, TableFacts } from '../zones/views.js';

type Writable<Members> = { -readonly [Key in keyof Members]: Members[Key] };

/** A view as the kit handles it, without the types of its zones. */
export type AnyView = Contents & Writable<TableFacts & Bookkeeping> & { seat: number; mine: Contents };

/** What one observer knows of the secret zones. */
export type Knowledge = Contents & Writable<Pick<Bookkeeping, 'traces'>>;

/**
 * The state of a game from `defineRules`. A view is put together from `open` and `known` alone, so it cannot hold
 * anything of `hidden` that was not shown to its seat. Read a state through `game.view`: its members may change.
 */
export interface RulesState {
  /** The onlooker's view. */
  readonly open: Readonly<Record<string, unknown>>;
  /** For each seat, the secret zones as it knows them. */
  readonly known: readonly Readonly<Record<string, unknown>>[];
  /** The secret zones as they are. */
  readonly hidden: Readonly<Record<string, unknown>>;
  readonly seed: number;
}

export interface State extends RulesState {
  readonly open: AnyView;
  readonly known: readonly Knowledge[];
  readonly hidden: Contents;
}

export function viewOf({ secretZones, ownZones }: Layout, { open, known }: State, seat: number): AnyView {
  if (seat === ONLOOKER) return open;
  if (open.seats[seat] === undefined) throw new RangeError(`There is no seat ${seat} at this table.`);
  const view = { ...open };
  view.seat = seat;
  if (secretZones.length > 0) {
    const knowledge = known[seat]!;
    for (const { name } of secretZones) view[name] = knowledge[name];
    view.traces = knowledge.traces;
  }
  if (ownZones.length > 0) {
    view.mine = { ...open.mine };
    for (const { name } of ownZones) view.mine[name] = (view[name] as readonly unknown[])[seat];
  }
  return view;
}

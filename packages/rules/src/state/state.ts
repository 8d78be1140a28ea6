import { ONLOOKER } from '@turnsmith/core';
import type { Contents, Layout } from '../zones/layout.js';
import type { Seat } from '../zones/seats.js';
import type { Bookkeeping, TableFacts } from '../zones/views.js';

export type Writable<Members> = { -readonly [Key in keyof Members]: Members[Key] };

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

/** Copies the members that `names` lists. V8 is several times slower to spread an object that a spread has made. */
export function copyInto<Target extends Contents>(
  target: Target,
  source: Contents,
  names: readonly string[],
): Target {
  for (let index = 0; index < names.length; index++)
    (target as Contents)[names[index]!] = source[names[index]!];
  return target;
}

/** A copy of the part of a view that is the same for all, or of an onlooker's whole view. */
export function copyView(view: AnyView, seat: number, names: readonly string[]): AnyView {
  const { seats, active, turn, out, winners, flow } = view;
  return copyInto({ seat, seats, active, turn, out, winners, flow } as AnyView, view, names);
}

export function askedIn({ flow, active }: AnyView): readonly Seat[] {
  return flow.asked ?? [active];
}

export function viewOf({ names }: Layout, { open, known }: State, seat: number): AnyView {
  if (seat === ONLOOKER) return open;
  if (open.seats[seat] === undefined) throw new RangeError(`There is no seat ${seat} at this table.`);
  const view = copyView(open, seat, names.shared);
  if (names.known.length > 0) copyInto(view, known[seat]!, names.known);
  if (names.own.length === 0) return view;
  const mine: Contents = {};
  for (const name of names.own) mine[name] = (view[name] as readonly unknown[])[seat];
  view.mine = mine;
  return view;
}

import type { Action, ActionRules, Choices } from './actions/action.js';
import { picksOf, type Picks } from './actions/pick.js';
import type { Table } from './table/table.js';
import type { PublicView, View } from './zones/views.js';
import type { Zones } from './zones/zones.js';

/** A game's zones, and the functions that know their types. */
export interface DefinedZones<Z extends Zones> {
  /** For `defineRules`. */
  readonly zones: Z;
  /** The choices that an action can have. */
  readonly pick: Picks<Z>;
  /** Makes an action. */
  action<C extends Choices = Record<never, never>>(this: void, rules: ActionRules<Z, C>): Action<C>;
  /** Types a function that reads what is public, so that rules, effects, the flow and a UI can all call it. */
  fact<Rest extends unknown[], Result>(
    this: void,
    read: (table: PublicView<Z>, ...rest: Rest) => Result,
  ): (table: PublicView<Z> | Table<Z> | View<Z>, ...rest: Rest) => Result;
}

/**
 * Declares what is on the table, and who sees it. All the types of a game follow from this.
 * @example
 * const { zones, action, pick, fact } = defineZones({
 *   stock: deck(CARDS, { seenBy: 'count' }),
 *   hand: perSeat(pile(CARDS, { seenBy: 'owner' })),
 * });
 */
export function defineZones<Z extends Zones>(zones: Z): DefinedZones<Z> {
  return {
    zones,
    pick: picksOf(zones),
    action: <C extends Choices>(rules: ActionRules<Z, C>) => ({
      ...rules,
      choose: rules.choose ?? ({} as C),
    }),
    fact: (read) => read as never,
  };
}

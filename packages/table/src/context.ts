import { createHooks, type TurnsmithHooks } from '@turnsmith/react';
import { createContext, use, type Context } from 'react';
import type { AnyConstructors, TablePlan } from './plan.js';

export const hooks: TurnsmithHooks<AnyConstructors> = /* @__PURE__ */ createHooks();

export const PlanContext: Context<TablePlan | null> = /* @__PURE__ */ createContext<TablePlan | null>(null);

export function usePlan(): TablePlan {
  return use(PlanContext)!;
}

/** Each seat's name, for a zone of your own. */
export function useNames(): readonly string[] {
  const given = hooks.useFeed().seats;
  return hooks.useView(({ seats }) => seats.map((seat) => given?.[seat]?.name || `Player ${seat + 1}`));
}

/** “Ann’s hand”, or for a player who is called You, “your hand”. */
export function ownedBy(name: string, thing: string): string {
  return `${name === 'You' ? 'your' : `${name}’s`} ${thing.toLowerCase()}`;
}

/** How a spot is named in `data-spot`. */
export function spotKey(zone: string, index?: number): string {
  return index === undefined ? zone : `${zone} ${index}`;
}

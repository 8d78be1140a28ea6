import { nameOfSeat, type Translate } from '@turnsmith/core';
import { createHooks, useTranslate, type TurnsmithHooks } from '@turnsmith/react';
import { createContext, use, type Context } from 'react';
import type { AnyConstructors, TablePlan } from './plan.js';

export const hooks: TurnsmithHooks<AnyConstructors> = /* @__PURE__ */ createHooks();

export const PlanContext: Context<TablePlan | null> = /* @__PURE__ */ createContext<TablePlan | null>(null);

export function usePlan(): TablePlan {
  return use(PlanContext)!;
}

/** Each seat's name, for a zone of your own. */
export function useNames(): readonly string[] {
  const t = useTranslate();
  const given = hooks.useFeed().seats;
  return hooks.useView(({ seats }) =>
    seats.map((seat) => nameOfSeat(t, seat, given?.[seat]?.name ? given[seat] : null)),
  );
}

/** “Ann’s hand”, or for a player who is called You, “your hand”. */
export function ownedBy(t: Translate, name: string, label: string): string {
  const thing = inSentence(t, label);
  return name === t('You') ? t('your {thing}', { thing }) : t('{name}’s {thing}', { name, thing });
}

/** English labels lose their capital within a sentence. Other languages' nouns may need theirs. */
export function inSentence(t: Translate, label: string): string {
  return t.language === 'en' ? label.toLowerCase() : label;
}

/** How a spot is named in `data-spot`. */
export function spotKey(zone: string, index?: number): string {
  return index === undefined ? zone : `${zone} ${index}`;
}

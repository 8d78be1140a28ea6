import { english, phrase, type Phrase, type Translate } from '@turnsmith/core';
import type { Hero, Treasure } from './types.js';

export const STARTING_STRIDE = 3;
export const STARTING_LIGHT = 4;
const LONGEST_STRIDE = 5;
const WIDEST_LIGHT = 8;
const FIRST_PURSE = 100;

interface TreasureRule {
  readonly raises: 'lives' | 'stride' | 'light' | 'gold';
  /** How much it would give this hero. One that gives nothing is not offered. */
  amount(hero: Hero): number;
  name(amount: number): Phrase;
  effect(total: number): Phrase;
}

const TREASURES: Record<Treasure, TreasureRule> = {
  life: {
    raises: 'lives',
    amount: () => 1,
    name: () => phrase('Healing draught'),
    effect: () => phrase('Gain one life.'),
  },
  stride: {
    raises: 'stride',
    amount: ({ stride }) => (stride < LONGEST_STRIDE ? 1 : 0),
    name: () => phrase('Swift boots'),
    effect: (stride) => phrase('{stride} steps, from your next turn on.', { stride }),
  },
  light: {
    raises: 'light',
    amount: ({ light }) => (light < WIDEST_LIGHT ? 2 : 0),
    name: () => phrase('Bright lantern'),
    effect: (light) => phrase('See {light} tiles far.', { light }),
  },
  gold: {
    raises: 'gold',
    // Each purse doubles the hoard, so greed pays most to those who pass up help again and again.
    amount: ({ gold }) => Math.max(FIRST_PURSE, Math.min(gold, 8 * FIRST_PURSE)),
    name: (amount) => phrase('{amount} gold', { amount }),
    effect: () => phrase('Each coin scores a point.'),
  },
};

export function treasuresFor(hero: Hero): Treasure[] {
  return (Object.keys(TREASURES) as Treasure[]).filter((treasure) => TREASURES[treasure].amount(hero) > 0);
}

export function gain(hero: Hero, treasure: Treasure): { hero: Hero; amount: number } {
  const rule = TREASURES[treasure];
  const amount = rule.amount(hero);
  return { hero: { ...hero, [rule.raises]: hero[rule.raises] + amount }, amount };
}

/** A treasure's name, and a sentence on what it would do for `hero`. */
export function describeTreasure(
  treasure: Treasure,
  hero: Hero,
  t: Translate = english,
): { name: string; effect: string } {
  const rule = TREASURES[treasure];
  const amount = rule.amount(hero);
  return { name: t(rule.name(amount)), effect: t(rule.effect(hero[rule.raises] + amount)) };
}

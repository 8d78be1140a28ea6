import type { DelveBoard, DelveOutcome, ScoreParts } from './types.js';

const PER_MONSTER = 10;
const FOR_ESCAPING = 500;
const PER_LIFE = 50;
/** A win earns a point for each turn under this many. */
const HASTE_TURNS = 300;

/** How the crawl stands, from a state or a view. */
export function delveOutcome({ hero, status, turn }: DelveBoard): DelveOutcome {
  const won = status === 'won';
  const parts = {
    gold: hero.gold,
    monsters: hero.slain * PER_MONSTER,
    escape: won ? FOR_ESCAPING : 0,
    lives: won ? hero.lives * PER_LIFE : 0,
    haste: won ? Math.max(0, HASTE_TURNS - (turn + 1)) : 0,
  } satisfies ScoreParts;
  const total = Object.values(parts).reduce((sum, points) => sum + points);
  return { scores: [total], winners: won ? [0] : [], parts };
}

import type { Translate } from '@turnsmith/core';
import {
  monsterAt,
  sameCell,
  tileAt,
  type Cell,
  type DelveView,
  type Direction,
  type Tile,
} from '@turnsmith/delve';

/** @translate */
export const DIRECTION_NAMES: Record<Direction, string> = {
  north: 'north',
  east: 'east',
  south: 'south',
  west: 'west',
};

/** Where `to` lies, such as "2 east, 1 north". */
export function bearing(t: Translate, from: Cell, to: Cell): string {
  const leg = (steps: number, back: Direction, on: Direction): string[] =>
    steps === 0
      ? []
      : [
          t('{steps, number} {direction}', {
            steps: Math.abs(steps),
            direction: t(DIRECTION_NAMES[steps < 0 ? back : on]),
          }),
        ];
  return (
    [...leg(to.x - from.x, 'west', 'east'), ...leg(to.y - from.y, 'north', 'south')].join(', ') || t('here')
  );
}

/** @translate */
export const TILE_NAMES: Record<Tile, string> = {
  rock: 'Rock',
  floor: 'Floor',
  goal: 'Stairs',
  key: 'Key',
  closedChest: 'Locked chest',
  openChest: 'Open chest',
  emptyChest: 'Empty chest',
};

/** Names the most important thing on a tile. */
export function nameAt(t: Translate, view: DelveView, cell: Cell): string {
  const monster = monsterAt(view, cell);
  if (monster) return monster.rest > 0 ? t('Dazed monster') : t('Monster');
  const tile = tileAt(view, cell);
  if (tile === null) return t('Darkness');
  return tile === 'floor' && sameCell(cell, view.hero) ? t('You') : t(TILE_NAMES[tile]);
}

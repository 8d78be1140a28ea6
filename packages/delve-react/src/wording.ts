import { monsterAt, sameCell, tileAt, type Cell, type DelveView, type Tile } from '@turnsmith/delve';

/** Where `to` lies, such as "2 east, 1 north". */
export function bearing(from: Cell, to: Cell): string {
  const leg = (steps: number, back: string, on: string): string[] =>
    steps === 0 ? [] : [`${Math.abs(steps)} ${steps < 0 ? back : on}`];
  return (
    [...leg(to.x - from.x, 'west', 'east'), ...leg(to.y - from.y, 'north', 'south')].join(', ') || 'here'
  );
}

/** A line of the log, as told to someone who only watches. */
export function aboutTheHero(line: string): string {
  return line
    .replace('You reach the stairs and escape', 'The hero reaches the stairs and escapes')
    .replace(/^You (\w+)/, 'The hero $1s')
    .replace(/^Your/, 'The hero’s')
    .replace(' your ', ' a ')
    .replace(' you!', ' the hero!');
}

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
export function nameAt(view: DelveView, cell: Cell): string {
  const monster = monsterAt(view, cell);
  if (monster) return monster.rest > 0 ? 'Dazed monster' : 'Monster';
  const tile = tileAt(view, cell);
  if (tile === null) return 'Darkness';
  return tile === 'floor' && sameCell(cell, view.hero) ? 'You' : TILE_NAMES[tile];
}

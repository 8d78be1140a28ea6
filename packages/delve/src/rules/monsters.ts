import { createRandom, type Random } from '@turnsmith/core';
import { cellKey, DIRECTIONS, directionsTowards, neighbour, stepsApart, type Cell } from '../cells/cell.js';
import { enter, type Played } from './enter.js';
import type { DelveEvent, DelveState } from './types.js';

/** A monster this many steps away or fewer hears the hero, even through rock. */
const NEAR = 8;
/** A game's events are kept for its log. With more monsters, those that no one sees would fill the memory. */
const MOST_REPORTED_IN_THE_DARK = 100;

export function isSeen(event: DelveEvent): boolean {
  return !('seen' in event) || event.seen;
}

function chooseStep(monster: Cell, hero: Cell, random: Random): Cell {
  const isNear = stepsApart(monster, hero) <= NEAR;
  return neighbour(monster, random.pick(isNear ? directionsTowards(monster, hero) : DIRECTIONS));
}

/** Each monster steps once, in the order in which the map listed them, unless it is resting. */
export function moveMonsters(start: DelveState): Played<DelveState> {
  const random = createRandom(start.seed);
  const lit = new Set(start.lit.map(cellKey));
  const monsters = start.monsters.map((monster) =>
    monster.rest ? { ...monster, rest: monster.rest - 1 } : monster,
  );

  const indexAt = new Map(monsters.map((monster, index) => [cellKey(monster), index]));

  const reportsTheDark = monsters.length <= MOST_REPORTED_IN_THE_DARK;
  let board = start;
  const events: DelveEvent[] = [];
  for (const [index, from] of start.monsters.entries()) {
    if (board.status !== 'playing') break;
    if (from.rest > 0) continue;
    const to = chooseStep(from, board.hero, random);
    const seen = lit.has(cellKey(from)) && lit.has(cellKey(to));
    // The step sees only the mover and the monster in its way, so a turn is linear in their number.
    const occupant = monsters[indexAt.get(cellKey(to)) ?? -1];
    const played = enter({ ...board, monsters: occupant ? [from, occupant] : [from] }, 'monster', {
      from,
      to,
      seen,
    });
    board = played.board;
    monsters[index] = board.monsters[0]!;
    indexAt.delete(cellKey(from));
    indexAt.set(cellKey(monsters[index]), index);
    for (const event of played.events) if (reportsTheDark || isSeen(event)) events.push(event);
  }
  return { board: { ...board, monsters, seed: random.seed }, events };
}

import { createRandom, type Random } from '@turnsmith/core';
import { cellKey, DIRECTIONS, directionsTowards, neighbour, stepsApart, type Cell } from '../cells/cell.js';
import { enter, type Played } from './enter.js';
import type { DelveEvent, DelveState } from './types.js';

/** A monster this many steps away or fewer hears the hero, even through rock. */
const NEAR = 8;

function chooseStep(monster: Cell, hero: Cell, random: Random): Cell {
  const isNear = stepsApart(monster, hero) <= NEAR;
  return neighbour(monster, random.pick(isNear ? directionsTowards(monster, hero) : DIRECTIONS));
}

/** Each monster steps once, in the order in which the map listed them, unless it is resting. */
export function moveMonsters(start: DelveState): Played<DelveState> {
  const random = createRandom(start.seed);
  const lit = new Set(start.lit.map(cellKey));
  const rested = start.monsters.map((monster) =>
    monster.rest ? { ...monster, rest: monster.rest - 1 } : monster,
  );

  let board: DelveState = { ...start, monsters: rested };
  const events: DelveEvent[] = [];
  for (const from of start.monsters) {
    if (board.status !== 'playing') break;
    if (from.rest > 0) continue;
    const to = chooseStep(from, board.hero, random);
    const played = enter(board, 'monster', {
      from,
      to,
      seen: lit.has(cellKey(from)) && lit.has(cellKey(to)),
    });
    board = played.board;
    events.push(...played.events);
  }
  return { board: { ...board, seed: random.seed }, events };
}

import { cellKey, type Cell } from '../cells/cell.js';
import type { Played } from './enter.js';
import { cellsInSight } from './line-of-sight.js';
import { cellOf, CHARACTERS, tileAt, UNSEEN, withCharacter } from './tiles.js';
import type { DelveBoard, DelveEvent, DelveState } from './types.js';

/** The tiles in the hero's light. On a view, it goes no further than what is known. */
export function litCells(board: DelveBoard): Cell[] {
  const blocksLight = (cell: Cell): boolean => (tileAt(board, cell) ?? 'rock') === 'rock';
  return cellsInSight(board.hero, board.hero.light, blocksLight).filter(
    ({ x, y }) => (board.tiles[y]?.[x] ?? UNSEEN) !== UNSEEN,
  );
}

/** Remembers the lit tiles and notices the monsters on them. `discovered` says whether any of it is new. */
export function lookAround(state: DelveState): Played<DelveState> & { discovered: boolean } {
  const lit = litCells(state);
  const events: DelveEvent[] = [];
  let { known, sightings } = state;
  let sawNewTile = false;

  for (const cell of lit) {
    const character = state.tiles[cell.y]![cell.x]!;
    if (known[cell.y]![cell.x] === UNSEEN) {
      sawNewTile = true;
      if (character === CHARACTERS.goal) events.push({ type: 'goalSighted', at: cell });
    }
    known = withCharacter(known, cell, character);
  }

  const litKeys = new Set(lit.map(cellKey));
  const monsters = state.monsters.map((monster) => {
    const isLit = litKeys.has(cellKey(monster));
    if (isLit === monster.id > 0) return monster;
    if (isLit) events.push({ type: 'monsterSighted', at: cellOf(monster) });
    return { ...monster, id: isLit ? ++sightings : 0 };
  });

  // That a remembered tile holds no monster is news too, or undo would be a free way to scout.
  const wasLit = new Set(state.lit.map(cellKey));
  const relit = lit.some((cell) => !wasLit.has(cellKey(cell)) && tileAt(state, cell) !== 'rock');
  const discovered = sawNewTile || relit || sightings > state.sightings;
  const news = state.status === 'playing' ? events : [];
  return { board: { ...state, lit, known, monsters, sightings }, events: news, discovered };
}

import { edgeOfTheDark, routeTo } from '../src/actions/routes.js';
import { walk } from '../src/actions/trace.js';
import { cellKey, stepsApart, type Cell } from '../src/cells/cell.js';
import { distancesFrom } from '../src/cells/flood.js';
import { cellsWith } from '../src/cells/text-grid.js';
import { tileAt, tracePath } from '../src/index.js';
import type { DelveMove, DelveView, StepMove, Treasure } from '../src/index.js';
import { CHARACTERS } from '../src/rules/tiles.js';
import { STEPS } from '../src/rules/verify.js';

/** Chooses moves from the view alone. They are played like a confirmed path: until a new monster shows. */
export type Script = (view: DelveView) => DelveMove[];

/** The treasures that a player takes, best first. With none, it walks past keys and chests. */
export type TreasureOrder = readonly Treasure[];

const END_TURN: DelveMove = { type: 'endTurn' };

function takeTreasure(view: DelveView, treasureOrder: TreasureOrder): DelveMove[] {
  return [
    {
      type: 'takeTreasure',
      treasure: treasureOrder.find((treasure) => view.offer.includes(treasure)) ?? 'gold',
    },
  ];
}

/** Loot if it is wanted and known, then the goal if it is known, and otherwise the dark. */
function destination(view: DelveView, treasureOrder: TreasureOrder): Cell {
  const nearest = (...characters: string[]): Cell | undefined =>
    characters
      .flatMap((character) => cellsWith(view.tiles, character))
      .map((cell) => ({ cell, steps: routeTo(view, cell)?.length ?? Infinity }))
      .filter(({ steps }) => steps < Infinity)
      .sort((a, b) => a.steps - b.steps)[0]?.cell;
  const loot = [
    CHARACTERS.key,
    CHARACTERS.openChest,
    ...(view.hero.keys > 0 ? [CHARACTERS.closedChest] : []),
  ];
  return (
    (treasureOrder.length > 0 ? nearest(...loot) : undefined) ??
    nearest(CHARACTERS.goal) ??
    edgeOfTheDark(view)!
  );
}

function headFor(view: DelveView, target: Cell): StepMove[] {
  return routeTo(view, target)!.slice(0, view.monsters.length > 0 ? view.stepsLeft : undefined);
}

/** Takes the shortest way, and pays monsters no heed. */
export function charger(treasureOrder: TreasureOrder): Script {
  return (view) =>
    view.offer.length > 0
      ? takeTreasure(view, treasureOrder)
      : headFor(view, destination(view, treasureOrder));
}

/** Every legal path of at most `length` steps that stays on known tiles. */
function pathsFrom(view: DelveView, length: number, path: StepMove[] = []): StepMove[][] {
  const last = walk(view, path).steps.at(-1);
  if (last && (last.refused || tileAt(view, last.cell) === null)) return [];
  if (path.length === length) return [path];
  return [path, ...STEPS.flatMap((step) => pathsFrom(view, length, [...path, step]))];
}

/** With a monster in sight, tries every path for the turn: never ends beside one, kills where that is safe. */
export function careful(treasureOrder: TreasureOrder): Script {
  return (view) => {
    if (view.offer.length > 0) return takeTreasure(view, treasureOrder);
    const target = destination(view, treasureOrder);
    if (view.monsters.length === 0) return headFor(view, target);

    const flooded = distancesFrom(target, (cell) => (tileAt(view, cell) ?? 'rock') !== 'rock');
    const stepsToTarget = new Map(Array.from(flooded, ({ cell, value }) => [cellKey(cell), value]));
    const worthOf = (path: StepMove[]): number => {
      const { board } = walk(view, path);
      if (board.status === 'won') return Infinity;
      const closeBy = board.monsters.filter((monster) => stepsApart(monster, board.hero) <= 2).length;
      const kills = board.hero.slain - view.hero.slain;
      const looted = tileAt(board, target) === tileAt(view, target) ? 0 : 1;
      const danger = 100 * tracePath(view, path).attackers + closeBy;
      return 10 * kills + 8 * looted - danger - stepsToTarget.get(cellKey(board.hero))!;
    };
    const [best] = pathsFrom(view, view.stepsLeft)
      .map((path) => ({ path, worth: worthOf(path) }))
      .sort((a, b) => b.worth - a.worth);
    return best!.path.length < view.stepsLeft ? [...best!.path, END_TURN] : best!.path;
  };
}

/** Careful, but charges in one turn out of three, as a person does whose attention wanders. */
export function hasty(treasureOrder: TreasureOrder): Script {
  return (view) => (view.turn % 3 === 0 ? charger : careful)(treasureOrder)(view);
}

import { InputError } from '@turnsmith/core';
import { cellKey, type Cell } from '../cells/cell.js';
import { distancesFrom } from '../cells/flood.js';
import { cellsWith, readTextGrid, type MapText } from '../cells/text-grid.js';
import { mapLines } from './map-lines.js';

/**
 * Checks a dungeon in text form and returns its rows. A title, comments and what editors do to text do not matter.
 * Throws an `InputError` that names the row and column of the first fault.
 * @example
 * readMap('#@.x>#'); // Row 1, column 4: unknown character "x". Use one of # . @ > k c m
 */
export function readMap(map: MapText): string[] {
  const { rows, placeOf } = readTextGrid(map, '#.@>kcm', mapLines);
  const [hero, second] = cellsWith(rows, '@');
  if (!hero) throw new InputError('no-hero', 'The map has no hero. Put one @ in any row and column.');
  if (second) {
    const first = placeOf(hero).toLowerCase();
    throw new InputError('two-heroes', `${placeOf(second)}: a second hero. The first is at ${first}.`);
  }

  const goals = cellsWith(rows, '>');
  if (goals.length === 0)
    throw new InputError('no-goal', 'The map has no goal. Put a > in any row and column.');

  const isOpen = ({ x, y }: Cell): boolean => (rows[y]?.[x] ?? '#') !== '#';
  const reached = new Set(Array.from(distancesFrom(hero, isOpen), ({ cell }) => cellKey(cell)));
  const cutOff = goals.find((goal) => !reached.has(cellKey(goal)));
  if (cutOff)
    throw new InputError(
      'unreachable-goal',
      `${placeOf(cutOff)}: the hero cannot reach this goal through the rock.`,
    );
  return rows;
}

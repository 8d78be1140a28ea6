import { InputError, phrase } from '@turnsmith/core';
import { cellKey, type Cell } from '../cells/cell.js';
import { distancesFrom } from '../cells/flood.js';
import { cellsWith, readTextGrid } from '../cells/text-grid.js';
import { mapLines } from './map-lines.js';

/** Checks a dungeon's text, which has been through `tidyText` or `unwrapText`, and returns its rows. */
export function parseMap(text: string): string[] {
  const { rows, placeOf } = readTextGrid(text, '#.@>kcm', mapLines);
  const [hero, second] = cellsWith(rows, '@');
  if (!hero) throw new InputError('no-hero', 'The map has no hero. Put one @ in any row and column.');
  if (second) {
    throw new InputError(
      'two-heroes',
      phrase('{place}: a second hero. The first is at row {row}, column {column}.', {
        ...placeOf(hero).values,
        place: placeOf(second),
      }),
    );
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
      phrase('{place}: the hero cannot reach this goal through the rock.', { place: placeOf(cutOff) }),
    );
  return rows;
}

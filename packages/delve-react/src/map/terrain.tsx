import { monsterAt, neighbour, tileAt, type Cell, type DelveView, type Direction } from '@turnsmith/delve';
import { memo, useId, type ReactNode } from 'react';
import { Stonework } from '../art/stonework.js';
import { THING_ART } from '../art/things.js';
import {
  cellsOf,
  isGround,
  keyOf,
  knownArea,
  outline,
  overlap,
  placeAt,
  thingsIn,
  TILE,
  type Area,
} from './geometry.js';

/** More tiles from the hero than any screen shows. */
const REACH = { x: 36, y: 22 };
/** Where the face of a wall begins, below the top of its tile. */
const WALL_FACE = 52;
const TURNS: Record<Direction, number> = { north: 0, east: 90, south: 180, west: 270 };

const Fills = memo(Stonework);

/** Fades the floor into the dark wherever the way goes on unseen, but never under a thing or a monster. */
function Brinks({ view, area, fill }: { view: DelveView; area: Area; fill: string }): ReactNode {
  return cellsOf(area)
    .filter((cell) => tileAt(view, cell) === 'floor' && !monsterAt(view, cell))
    .flatMap((cell) =>
      Object.entries(TURNS)
        .filter(([direction]) => tileAt(view, neighbour(cell, direction as Direction)) === null)
        .map(([direction, degrees]) => (
          <path
            key={keyOf(cell) + direction}
            d="M-5-6h110v62H-5z"
            fill={fill}
            transform={`translate(${cell.x * TILE} ${cell.y * TILE}) rotate(${degrees} 50 50)`}
          />
        )),
    );
}

/** The known tiles around the hero: warm in the torchlight, and dim where they are only remembered. */
export function Terrain({ view }: { readonly view: DelveView }): ReactNode {
  const id = useId();
  const { hero } = view;
  const area = overlap(knownArea(view), {
    x: hero.x - REACH.x,
    y: hero.y - REACH.y,
    width: 2 * REACH.x + 1,
    height: 2 * REACH.y + 1,
  });
  const lit = new Set(view.lit.map(keyOf));
  const isFloor = (cell: Cell): boolean => isGround(tileAt(view, cell));
  const isRock = (cell: Cell): boolean => tileAt(view, cell) === 'rock';
  const isLit = (cell: Cell): boolean => lit.has(keyOf(cell));
  const isRemembered = (cell: Cell): boolean => (isFloor(cell) || isRock(cell)) && !isLit(cell);
  const isWall = (cell: Cell): boolean => isRock(cell) && isFloor(neighbour(cell, 'south'));
  const isUnderWall = (cell: Cell): boolean => isFloor(cell) && isRock(neighbour(cell, 'north'));
  const floor = outline(area, isFloor);
  const torch = { cx: (hero.x + 0.5) * TILE, cy: (hero.y + 0.5) * TILE, r: (hero.light + 1) * TILE };

  return (
    <g>
      <defs>
        <Fills id={id} />
        <radialGradient id={`${id}-torch`} gradientUnits="userSpaceOnUse" {...torch}>
          <stop offset="0" stopColor="#ffd37a" stopOpacity="0.42" />
          <stop offset="0.45" stopColor="#ff9d3c" stopOpacity="0.14" />
          <stop offset="1" stopColor="var(--delve-dusk)" stopOpacity="0.5" />
        </radialGradient>
        <linearGradient id={`${id}-brink`} x2="0" y2="1">
          <stop offset="0.1" stopColor="var(--delve-unseen)" />
          <stop offset="1" stopColor="var(--delve-unseen)" stopOpacity="0" />
        </linearGradient>
      </defs>
      <g shapeRendering="crispEdges">
        <path d={outline(area, isRock)} fill={`url(#${id}-rock)`} />
        <path d={outline(area, isWall, WALL_FACE)} fill={`url(#${id}-wall)`} />
        <path d={floor} stroke="var(--delve-wall-joint)" strokeWidth="8" />
        <path d={floor} fill={`url(#${id}-floor)`} />
        <path d={outline(area, isUnderWall, 0, 16)} opacity="0.25" />
        <path d={outline(area, isLit)} fill={`url(#${id}-torch)`} />
        <path d={outline(area, isRemembered)} fill="var(--delve-veil)" />
        <Brinks view={view} area={area} fill={`url(#${id}-brink)`} />
      </g>
      {thingsIn(view, area).map(({ cell, tile }) => (
        <g
          key={keyOf(cell)}
          className="delve-thing"
          data-lit={isLit(cell)}
          style={{ transform: placeAt(cell) }}
        >
          {THING_ART[tile]}
        </g>
      ))}
    </g>
  );
}

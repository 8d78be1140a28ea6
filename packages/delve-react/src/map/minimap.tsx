import { useTranslate } from '@turnsmith/react';
import { neighbour, tileAt, type Cell, type DelveView } from '@turnsmith/delve';
import { memo, type ReactNode } from 'react';
import { useWalking } from '../controls/use-walking.js';
import { useView } from '../hooks.js';
import {
  knownArea,
  overlap,
  cellUnder,
  isGround,
  keyOf,
  outline,
  SIDES,
  thingsIn,
  TILE,
  wholeMap,
  type Area,
} from './geometry.js';
import { Mark, markSize } from './marks.js';

function KnownTiles(view: Pick<DelveView, 'tiles'>): ReactNode {
  const area = knownArea(view);
  const isFloor = (cell: Cell): boolean => isGround(tileAt(view, cell));
  const isBrink = (cell: Cell): boolean =>
    isFloor(cell) && SIDES.some((side) => tileAt(view, neighbour(cell, side)) === null);
  return (
    <g shapeRendering="crispEdges">
      <path data-kind="rock" d={outline(area, (cell) => tileAt(view, cell) === 'rock')} />
      <path data-kind="floor" d={outline(area, isFloor)} />
      <path data-kind="brink" d={outline(area, isBrink)} />
    </g>
  );
}

const Known = memo(KnownTiles);

/** The frame grows in jumps of this many tiles, so that the minimap seldom shifts. */
const FRAME_STEP = 8;

/** The part of the map that holds all that is known. */
function frameOf(view: DelveView): Area {
  const known = knownArea(view);
  const before = (start: number): number => FRAME_STEP * Math.floor(start / FRAME_STEP - 0.5);
  const after = (end: number): number => FRAME_STEP * Math.ceil(end / FRAME_STEP + 0.5);
  const [x, y] = [before(known.x), before(known.y)];
  const frame = { x, y, width: after(known.x + known.width) - x, height: after(known.y + known.height) - y };
  return overlap(frame, wholeMap(view));
}

/** All that the hero knows at a glance, with the edges of the dark picked out. A click travels there. */
export function Minimap({ onChoose }: { readonly onChoose: () => void }): ReactNode {
  const t = useTranslate();
  const view = useView();
  const walking = useWalking();
  const area = frameOf(view);
  const size = markSize(area);
  return (
    <svg
      className="delve-minimap"
      viewBox={[area.x, area.y, area.width, area.height].map((tiles) => tiles * TILE).join(' ')}
      role="img"
      data-press-once
      aria-label={t('Minimap')}
    >
      <Known tiles={view.tiles} />
      {thingsIn(view).map(({ cell, tile }) => (
        <Mark key={keyOf(cell)} at={cell} kind={tile} size={tile === 'goal' ? 1.4 * size : 0.9 * size} />
      ))}
      {view.monsters.map((monster) => (
        <Mark key={monster.id} at={monster} kind="monster" size={0.8 * size} />
      ))}
      <Mark at={view.hero} kind="hero" size={1.2 * size} />
      <rect
        width={view.width * TILE}
        height={view.height * TILE}
        fill="transparent"
        onClick={(event) => {
          walking.goTo(cellUnder(event, event.currentTarget, view.width));
          onChoose();
        }}
      />
    </svg>
  );
}

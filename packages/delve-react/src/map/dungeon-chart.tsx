import type { Cell } from '@turnsmith/delve';
import type { ReactNode } from 'react';
import { cellsOf, keyOf, TILE, wholeMap } from './geometry.js';
import { Mark, markSize } from './marks.js';

/** What a chart marks. */
export type ChartThing = 'hero' | 'goal' | 'key' | 'closedChest' | 'monster';

const THINGS: Readonly<Record<string, ChartThing>> = {
  '@': 'hero',
  '>': 'goal',
  k: 'key',
  c: 'closedChest',
  m: 'monster',
};

function squares(cells: readonly Cell[]): string {
  return cells.map(({ x, y }) => `M${x * TILE} ${y * TILE}h${TILE}v${TILE}h-${TILE}z`).join('');
}

/** Props of `DungeonChart`. */
export interface DungeonChartProps {
  /** The map as text, such as a generated dungeon's `rows`. */
  readonly rows: readonly string[];
  /** The floor, in groups of one CSS colour each. */
  readonly patches: readonly { readonly cells: readonly Cell[]; readonly fill: string }[];
  /** The picture's accessible name. */
  readonly label: string;
  readonly className?: string;
}

/** A whole dungeon at a glance, with the minimap's symbols. It needs no stylesheet. */
export function DungeonChart({ rows, patches, label, className }: DungeonChartProps): ReactNode {
  const area = wholeMap({ tiles: rows });
  return (
    <svg
      className={className}
      viewBox={`0 0 ${area.width * TILE} ${area.height * TILE}`}
      role="img"
      aria-label={label}
    >
      <g shapeRendering="crispEdges">
        {patches.map(({ cells, fill }, index) => (
          <path key={index} d={squares(cells)} fill={fill} />
        ))}
      </g>
      {cellsOf(area).map((cell) => {
        const kind = THINGS[rows[cell.y]!.charAt(cell.x)];
        const size = kind === 'hero' || kind === 'goal' ? 0.8 * markSize(area) : 0.46;
        return kind && <Mark key={keyOf(cell)} at={cell} kind={kind} size={size} />;
      })}
    </svg>
  );
}

/** One of a chart's symbols by itself, for a legend. */
export function ChartSymbol({ kind }: { readonly kind: ChartThing }): ReactNode {
  return (
    <svg viewBox={`0 0 ${TILE} ${TILE}`} aria-hidden="true">
      <Mark at={{ x: 0, y: 0 }} kind={kind} size={0.4} />
    </svg>
  );
}

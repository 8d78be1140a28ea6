import type { Translate } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { neighbour, sameCell, type Cell, type DelveView } from '@turnsmith/delve';
import { memo, useId, useRef, useState, type CSSProperties, type MouseEvent, type ReactNode } from 'react';
import { HeroArt, MonsterArt } from '../art/creatures.js';
import { useWalking } from '../controls/use-walking.js';
import { useActionState, useView } from '../hooks.js';
import { DIRECTION_NAMES, nameAt } from '../wording.js';
import { Flourishes } from './flourishes.js';
import { cellUnder, placeAt, SIDES, TILE } from './geometry.js';
import { PathMarks, Reach } from './path-marks.js';
import { Terrain } from './terrain.js';

const Ground = memo(Terrain);

function Creatures({ view }: { readonly view: DelveView }): ReactNode {
  return (
    <>
      <g
        className="delve-creature"
        data-fallen={view.status === 'lost'}
        style={{ transform: placeAt(view.hero) }}
      >
        <HeroArt />
      </g>
      {view.monsters.map((monster) => (
        <g key={monster.id} className="delve-creature delve-monster" style={{ transform: placeAt(monster) }}>
          <MonsterArt dazed={monster.rest > 0} />
        </g>
      ))}
    </>
  );
}

function surroundings(t: Translate, view: DelveView): string {
  return SIDES.map((direction) =>
    t('{thing} {direction}.', {
      thing: nameAt(t, view, neighbour(view.hero, direction)),
      direction: t(DIRECTION_NAMES[direction]),
    }),
  ).join(' ');
}

/** How many tiles the furthest monster in sight is from the hero, along one axis. */
function furthestMonster({ hero, monsters }: DelveView, axis: 'x' | 'y'): number {
  return Math.max(0, ...monsters.map((monster) => Math.abs(monster[axis] - hero[axis])));
}

/** The dungeon around the hero, who stays in the middle. A click or a tap routes there. */
export function DungeonMap({ readOnly }: { readonly readOnly: boolean }): ReactNode {
  const t = useTranslate();
  const view = useView();
  // A second press on a path's last tile confirms it.
  const isDrafted = useActionState(({ canConfirm }) => canConfirm);
  const walking = useWalking();
  const descriptionId = useId();
  // One tile in size and at the map's origin, with the rest overflowing: the camera is then a plain transform.
  const origin = useRef<SVGSVGElement>(null);
  const [hovered, setHovered] = useState<{ cell: Cell; view: DelveView } | null>(null);

  const isLive = !readOnly && view.status === 'playing';
  const cellOf = (event: MouseEvent): Cell => cellUnder(event, origin.current!, 1);
  const hover = (cell: Cell): void =>
    setHovered((old) => (old?.view === view && sameCell(old.cell, cell) ? old : { cell, view }));
  // A move slides the map from under the pointer.
  const pointed = isLive && hovered?.view === view ? hovered.cell : null;
  const camera = {
    '--x': view.hero.x,
    '--y': view.hero.y,
    '--light': view.hero.light,
    '--far-x': furthestMonster(view, 'x'),
    '--far-y': furthestMonster(view, 'y'),
  } as CSSProperties;

  return (
    <div
      className="delve-map"
      dir="ltr"
      role={readOnly ? 'img' : 'application'}
      aria-label={t('Dungeon map')}
      aria-describedby={descriptionId}
      tabIndex={readOnly ? undefined : 0}
      data-live={isLive}
      data-press-once={isDrafted ? undefined : ''}
      onClick={(event) => walking.goTo(cellOf(event))}
      onPointerMove={(event) => event.pointerType === 'mouse' && hover(cellOf(event))}
      onPointerLeave={() => setHovered(null)}
    >
      <svg
        ref={origin}
        className="delve-world"
        viewBox={`0 0 ${TILE} ${TILE}`}
        style={camera}
        aria-hidden="true"
      >
        <Ground view={view} />
        <Reach view={view} />
        {pointed && (
          <rect
            className="delve-hover"
            x="4"
            y="4"
            width="92"
            height="92"
            rx="12"
            style={{ transform: placeAt(pointed) }}
          />
        )}
        <PathMarks view={view} part="line" />
        <Creatures view={view} />
        <PathMarks view={view} part="badges" />
        <Flourishes />
      </svg>
      <p id={descriptionId} className="tk-unseen" aria-live={readOnly ? 'off' : 'polite'}>
        {surroundings(t, view)}
      </p>
    </div>
  );
}

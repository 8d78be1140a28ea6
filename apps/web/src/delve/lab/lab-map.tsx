import { useTranslate } from 'turnsmith/react';
import { flood, type Cell, type Dungeon, type RoomKind } from 'turnsmith/delve';
import { ChartSymbol, DungeonChart, type ChartThing } from 'turnsmith/delve/react';
import type { ReactNode } from 'react';
import { ROOM_NAMES, type Colouring } from './lab-options.js';

const HUES: Record<RoomKind, number> = {
  diamond: 305,
  round: 245,
  cave: 150,
  winding: 70,
  corridor: 25,
  drawn: 0,
};
/** @translate */
const THING_NAMES = { hero: 'Hero', goal: 'Goal', key: 'Key', closedChest: 'Chest', monster: 'Monster' };
const SHADES = 32;

/** Rooms of a kind share a hue, and differ enough to be told apart where they touch. */
function roomColour(kind: RoomKind, id: number): string {
  return `oklch(${0.76 + 0.06 * ((id % 3) - 1)} 0.1 ${HUES[kind] + 9 * ((id % 4) - 1.5)})`;
}

/** From bright at the goal (0) to deep at the furthest cell (1). */
function distanceColour(part: number): string {
  return `oklch(${0.95 - 0.5 * part} ${0.11 + 0.03 * part} ${100 + 200 * part})`;
}

/** The floor cells by their steps from the goal. */
function ringsAround({ goal, rows }: Dungeon): Cell[][] {
  const rings: Cell[][] = [];
  const isFloor = ({ x, y }: Cell): boolean => (rows[y]?.[x] ?? '#') !== '#';
  for (const { cell, value } of flood(goal, isFloor, 0, (steps) => steps + 1))
    (rings[value] ??= []).push(cell);
  return rings;
}

function Legend({ dungeon, colouring, steps }: LabMapProps & { readonly steps: number }): ReactNode {
  const t = useTranslate();
  const ramp = Array.from({ length: SHADES }, (_, shade) => distanceColour(shade / (SHADES - 1)));
  return (
    <ul className="lab-legend" aria-label={t('Legend')}>
      {colouring === 'room' ? (
        [...new Set(dungeon.rooms.map(({ kind }) => kind))].sort().map((kind) => (
          <li key={kind}>
            <i style={{ background: roomColour(kind, 1) }} /> {t(ROOM_NAMES[kind])}
          </li>
        ))
      ) : (
        <li dir="ltr">
          0 <i className="lab-ramp" style={{ background: `linear-gradient(to right, ${ramp.join()})` }} />{' '}
          <span>{t('{steps} steps from the goal', { steps })}</span>
        </li>
      )}
      {Object.entries(THING_NAMES).map(([kind, name]) => (
        <li key={kind}>
          <ChartSymbol kind={kind as ChartThing} />
          {t(name)}
        </li>
      ))}
    </ul>
  );
}

interface LabMapProps {
  readonly dungeon: Dungeon;
  readonly colouring: Colouring;
}

/** A whole dungeon, with a legend and its figures. */
export function LabMap({ dungeon, colouring }: LabMapProps): ReactNode {
  const t = useTranslate();
  const { rows, rooms } = dungeon;
  const rings = ringsAround(dungeon);
  const steps = rings.length - 1;
  const patches =
    colouring === 'room'
      ? rooms.map(({ id, kind, cells }) => ({ cells, fill: roomColour(kind, id) }))
      : rings.map((cells, ring) => ({ cells, fill: distanceColour(ring / steps) }));
  const tally = (sign: string): number => rows.join('').split(sign).length - 1;
  const counts = { rooms: rooms.length, chests: tally('c'), keys: tally('k'), monsters: tally('m'), steps };

  return (
    <>
      <DungeonChart
        className="lab-map"
        rows={rows}
        patches={patches}
        label={t(
          'A dungeon of {width} by {height} tiles, coloured by {colouring, select, room {room} other {distance}}',
          { width: rows[0]!.length, height: rows.length, colouring },
        )}
      />
      <Legend dungeon={dungeon} colouring={colouring} steps={steps} />
      <p role="status" className="soft">
        {t(
          '{rooms, plural, one {# room} other {# rooms}}, {chests, plural, one {# chest} other {# chests}}, {keys, plural, one {# key} other {# keys}} and {monsters, plural, one {# monster} other {# monsters}}. The goal is {steps, plural, one {# step} other {# steps}} from the hero.',
          counts,
        )}
      </p>
    </>
  );
}

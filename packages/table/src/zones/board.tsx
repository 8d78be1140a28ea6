import type { LogEntry } from '@turnsmith/core';
import type { Shape } from '@turnsmith/rules';
import type { CSSProperties, ReactNode } from 'react';
import { hooks, spotKey, useNames, usePlan } from '../context.js';
import { PickGroup } from '../input/pick-group.js';
import { useInput } from '../input/use-input.js';
import type { Piece } from '../look.js';
import type { AnyGame, AnyView, ZonePlan } from '../plan.js';
import { FixedWindow, ZoomingWindow } from './board-window.js';
import { draftedPiece } from './drafted-piece.js';
import { describePiece, PickButton, PieceFace } from './piece.js';

interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

interface LayerProps {
  /** Those of one shape, from the lowest up. */
  readonly zones: readonly ZonePlan[];
  readonly view: AnyView;
  readonly bounds: Bounds;
  readonly isTurned: boolean;
}

/** The width and height of a place, where neighbouring cells are 1 apart. */
const SIZES = { square: [1, 1], hex: [1, 2 / Math.sqrt(3)], corner: [0.42, 0.42], edge: [0.4, 0.3] } as const;
const ORDER = Object.keys(SIZES).toSorted(
  (one, other) => Number(one === 'corner') - Number(other === 'corner'),
);
const LEAST_CHEQUERED = 6;
/** A board with more places than this pans and zooms. */
const MOST_UNZOOMED = 100;
/** A move that changes more places than this lays the board out, and is not marked. */
const MOST_MARKED = 16;

function shapesOf(zones: readonly ZonePlan[]): Shape[] {
  return [...new Set(zones.map(({ declared }) => declared.shape!))];
}

/** Whether boards that lie on top of each other pan and zoom. */
export function isLarge(zones: readonly ZonePlan[]): boolean {
  return (
    !zones[0]!.Zone && shapesOf(zones).reduce((count, { places }) => count + places.length, 0) > MOST_UNZOOMED
  );
}

function boundsOf(cells: Shape): Bounds {
  const points = cells.places.map((place) => cells.pointOf(place));
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [marginX, marginY] = cells.kind === 'hex' ? [0.72, 0.8] : [0.5, 0.5];
  const [left, top] = [Math.min(...xs) - marginX, Math.min(...ys) - marginY];
  return { left, top, width: Math.max(...xs) + marginX - left, height: Math.max(...ys) + marginY - top };
}

/** Width over height. */
export function ratioOf(zones: readonly ZonePlan[]): number {
  const [shape] = shapesOf(zones);
  const { width, height } = boundsOf(shape!.between ?? shape!);
  return width / height;
}

function styleOf(shape: Shape, place: number, bounds: Bounds, isTurned: boolean): CSSProperties {
  const { x, y, degrees } = shape.pointOf(place);
  const percent = (part: number): string => `${(100 * part).toFixed(3)}%`;
  const along = (part: number): string => percent(isTurned ? 1 - part : part);
  const [width, height] = SIZES[shape.kind];
  return {
    left: along((x - bounds.left) / bounds.width),
    top: along((y - bounds.top) / bounds.height),
    width: percent(width / bounds.width),
    height: percent(height / bounds.height),
    rotate: degrees ? `${degrees}deg` : undefined,
  };
}

/** The places that were changed by the last move that changed any. */
function useLastChanged(zone: string): readonly unknown[] {
  const placesIn = ({ events }: LogEntry<AnyGame>): unknown[] =>
    events
      .flatMap((event) => (event.type === 'moved' ? [event.from, event.to] : []))
      .flatMap((spot) => (spot?.[0] === zone ? [spot[1]] : []));
  const last = hooks.useLog().findLast((entry) => placesIn(entry).length > 0);
  const places = last ? [...new Set(placesIn(last))] : [];
  return places.length > MOST_MARKED ? [] : places;
}

/** A chequered board names its files along the near side, and its ranks along the left. */
function coordinatesOf(shape: Shape, place: number, side: number, isTurned: boolean): object {
  const { x, y } = shape.pointOf(place);
  const [, file, rank] = /^(\D*)(\d+)$/.exec(shape.nameOf(place)) ?? [];
  const [near, left] = isTurned ? [0, side - 1] : [side - 1, 0];
  return { 'data-file': y === near ? file : undefined, 'data-rank': x === left ? rank : undefined };
}

function Layer({ zones, view, bounds, isTurned }: LayerProps): ReactNode {
  const plan = usePlan();
  const names = useNames();
  const main = zones.find(({ isPicked }) => isPicked) ?? zones[0]!;
  const input = useInput({ zone: main.name }, true);
  const shape = main.declared.shape!;
  const isChequered =
    shape.kind === 'square' && bounds.width === bounds.height && bounds.width >= LEAST_CHEQUERED;
  const isBetweenCells = shape.between !== undefined;
  const lastChanged = useLastChanged(main.name);
  const { draft } = hooks.useActionState((state) => ({ draft: state.draft ?? null }));
  const type = input.action;
  const drafted = type === null || !draft ? null : (draftedPiece(plan, main, view, { type, draft }) ?? null);

  return shape.places.map((place) => {
    const held = zones.flatMap((zone) => {
      const piece = (view[zone.name] as readonly (Piece | null)[])[place] ?? null;
      return piece === null ? [] : [{ zone, piece }];
    });
    const [isTarget, step] = [input.targets.includes(place), input.chosen.lastIndexOf(place)];
    if (isBetweenCells && held.length === 0 && !isTarget && step < 0) return null;
    const { x, y } = shape.pointOf(place);
    const contents = held.map(({ zone, piece }) => describePiece(plan.t, zone, piece, names));
    return (
      <PickButton
        key={place}
        className="tk-place"
        data-press-once=""
        data-shape={shape.kind}
        data-dark={(isChequered && (x + y) % 2 === 1) || undefined}
        data-changed={lastChanged.includes(place) || undefined}
        data-left={(drafted !== null && step === 0 && input.chosen.length > 1) || undefined}
        data-spot={spotKey(main.name, place)}
        style={styleOf(shape, place, bounds, isTurned)}
        label={[main.nameOfPlace(place, view), ...contents].join(', ')}
        isTarget={isTarget}
        isChosen={step >= 0}
        mayDrag={held.length > 0 && shape.kind === 'square'}
        onClick={() => input.pick(place)}
      >
        {isChequered && (
          <span className="tk-coordinates" {...coordinatesOf(shape, place, bounds.width, isTurned)} />
        )}
        {held.map(({ zone, piece }) => (
          <PieceFace key={zone.name} zone={zone} piece={piece} place={place} />
        ))}
        {drafted !== null && place === input.chosen.at(-1) && (
          <PieceFace zone={main} piece={drafted} place={place} isDraft />
        )}
        {zones.map(
          ({ name, mark }) =>
            mark && (
              <span key={name} className="tk-mark">
                {mark(place, view, step >= 0)}
              </span>
            ),
        )}
      </PickButton>
    );
  });
}

/** Boards with the same cells, on top of each other: the cells, then their edges, then their corners. */
export function Board({
  zones,
  view,
}: {
  readonly zones: readonly ZonePlan[];
  readonly view: AnyView;
}): ReactNode {
  const isTurned = usePlan().isTurned?.(view.seat) ?? false;
  const shapes = shapesOf(zones);
  const cells = shapes[0]!.between ?? shapes[0]!;
  const bounds = boundsOf(cells);
  const style = {
    '--tk-ratio': bounds.width / bounds.height,
    '--tk-columns': bounds.width,
  } as CSSProperties;
  const Window = isLarge(zones) ? ZoomingWindow : FixedWindow;
  return (
    <Window columns={bounds.width}>
      <PickGroup label={zones[0]!.label} className="tk-board" data-shape={cells.kind} style={style}>
        {shapes
          .sort((one, other) => ORDER.indexOf(one.kind) - ORDER.indexOf(other.kind))
          .map((shape) => {
            const layer = zones.filter(({ declared }) => declared.shape === shape);
            return (
              <Layer key={layer[0]!.name} zones={layer} view={view} bounds={bounds} isTurned={isTurned} />
            );
          })}
      </PickGroup>
    </Window>
  );
}

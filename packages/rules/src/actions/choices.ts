import { phrase, refuse, type Random, type Refusal } from '@turnsmith/core';
import type { AnyView } from '../state/state.js';
import { countOf, holds, withoutOne, type Face } from '../zones/pieces.js';

/**
 * One thing that a seat chooses in an action, as `pick` makes it. `Value` goes into the move, and a person builds it
 * from `Pick`s, which are what a zone sends when it is tapped.
 */
export interface Choice<Value = unknown, Pick = unknown> {
  /** One thing, a seat, a number, several pieces, or a path of places. */
  readonly kind: 'one' | 'seat' | 'number' | 'several' | 'path';
  /** The zone that it is picked from, if it is picked from one. */
  readonly zone?: string;
  /** Never set. It lets TypeScript read the types back. */
  readonly '~types'?: { readonly value: Value; readonly pick: Pick };
}

/** Returns true to stop. */
export type Visit<Value> = (value: Value) => boolean;

/** What the kit does with a choice. `begun` is what a person has picked so far. */
export interface Chooser<Value = unknown> extends Choice {
  /** Why any value at all is not one of the choice's, or `null`. It lists none of them. */
  faultOf(view: AnyView, value: unknown): Refusal | null;
  /** Visits the whole values that `begun` can still become. Returns whether it was stopped. */
  visitValues(view: AnyView, begun: Value | undefined, visit: Visit<Value>): boolean;
  /** How many values there are, where that is quicker to work out than to list them. */
  sizeOf?(view: AnyView): number;
  /** One of the values, if it finds any. */
  sample(view: AnyView, random: Random): Value | undefined;
  /** What can be picked next. */
  picksAfter(view: AnyView, begun: Value | undefined): readonly unknown[];
  /** `begun` after a pick, which takes back one that is made again. A pick that makes no sense changes nothing. */
  withPick(view: AnyView, begun: Value | undefined, pick: unknown): Value | undefined;
  /** The value that `begun` stands for, or `undefined` while more must be picked. */
  finished(view: AnyView, begun: Value | undefined): Value | undefined;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** The places that a piece passes through, from where it stands to where it stops. */
export type Path = readonly [number, ...number[]];

export interface PathRules<View> {
  /** The places where a path may start. */
  first(this: void, view: View): readonly number[];
  /** The places to which it may go on from `here`, which is its last. */
  next(this: void, view: View, path: Path, here: number): readonly number[];
  /** Whether it may stop although it could go on. Default: never. */
  mayStop?(this: void, view: View, path: Path): boolean;
}

/** Of a wider range, no number is a target: a person types it. */
const MOST_NUMBERS_OFFERED = 100;

const NOT_A_CHOICE = refuse('not-a-choice', 'That is not one of the choices.');
const NOT_HELD = refuse('not-held', 'Those pieces are not there to take.');
const BAD_START = refuse('bad-start', 'A move cannot start there.');
const BAD_STEP = refuse('bad-step', 'The move cannot go there.');
const UNFINISHED = refuse('unfinished', 'The move must go on.');

/**
 * The steps of a path, each as the place that it leaves and the one that it reaches.
 * @example
 * stepsOf([1, 5, 9]); // [[1, 5], [5, 9]]
 */
export function stepsOf(path: Path): [from: number, to: number][] {
  return path.slice(1).map((to, index) => [path[index]!, to]);
}

export function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}

/** `has` may spare it the listing of its options. */
export function oneOf(
  zone: string | undefined,
  optionsOf: (view: AnyView) => readonly unknown[],
  has = (view: AnyView, value: unknown): boolean => optionsOf(view).includes(value),
): Chooser {
  return {
    kind: 'one',
    zone,
    faultOf: (view, value) => (has(view, value) ? null : NOT_A_CHOICE),
    visitValues: (view, begun, visit) =>
      begun === undefined ? optionsOf(view).some(visit) : has(view, begun) && visit(begun),
    sample(view, random) {
      const options = optionsOf(view);
      return options[random.int(options.length)];
    },
    picksAfter: optionsOf,
    withPick: (view, begun, pick) => (pick === begun ? undefined : has(view, pick) ? pick : begun),
    finished: (_view, begun) => begun,
  };
}

/** A whole number, which is checked and sampled without a list of them all. */
export function numberIn(rangeOf: (view: AnyView) => Range): Chooser {
  const sizeOf = (view: AnyView): number => Math.max(0, rangeOf(view).max - rangeOf(view).min + 1);
  const has = (view: AnyView, value: unknown): boolean =>
    Number.isInteger(value) &&
    (value as number) >= rangeOf(view).min &&
    (value as number) <= rangeOf(view).max;
  const listed = (view: AnyView): number[] => {
    const { min } = rangeOf(view);
    return Array.from({ length: sizeOf(view) }, (_, index) => min + index);
  };
  return {
    ...oneOf(undefined, listed, has),
    kind: 'number',
    picksAfter: (view) => (sizeOf(view) <= MOST_NUMBERS_OFFERED ? listed(view) : []),
    visitValues(view, begun, visit) {
      if (begun !== undefined) return has(view, begun) && visit(begun);
      const { min, max } = rangeOf(view);
      for (let number = min; number <= max; number++) if (visit(number)) return true;
      return false;
    },
    sizeOf,
    sample: (view, random) => (sizeOf(view) > 0 ? rangeOf(view).min + random.int(sizeOf(view)) : undefined),
  };
}

function wrongCount({ min, max }: Range, chosen: number): Refusal {
  if (min === max)
    return refuse(
      'wrong-count',
      phrase('Choose {count, plural, one {# piece} other {# pieces}}.', { count: min }),
    );
  return chosen < min
    ? refuse(
        'too-few',
        phrase('Choose at least {count, plural, one {# piece} other {# pieces}}.', { count: min }),
      )
    : refuse(
        'too-many',
        phrase('Choose at most {count, plural, one {# piece} other {# pieces}}.', { count: max }),
      );
}

/** Visits each way to add `count` more of `pieces` from `start` on, in which equal pieces are neighbours. */
function visitSubsets(
  pieces: readonly Face[],
  start: number,
  count: number,
  chosen: readonly Face[],
  visit: Visit<readonly Face[]>,
): boolean {
  if (count === 0) return visit(chosen);
  for (let index = start; index <= pieces.length - count; index++) {
    if (index > start && pieces[index] === pieces[index - 1]) continue;
    if (visitSubsets(pieces, index + 1, count - 1, [...chosen, pieces[index]!], visit)) return true;
  }
  return false;
}

/** Several of the pieces that `sourceOf` lists, in which equal pieces are neighbours. */
export function severalOf(
  zone: string,
  sourceOf: (view: AnyView) => readonly Face[],
  rangeOf: (view: AnyView) => Range,
): Chooser<readonly Face[]> {
  const restOf = (view: AnyView, begun: readonly Face[]): readonly Face[] | null =>
    begun.reduce<readonly Face[] | null>((rest, piece) => rest && withoutOne(rest, piece), sourceOf(view));
  return {
    kind: 'several',
    zone,
    faultOf(view, value) {
      if (!Array.isArray(value)) return NOT_A_CHOICE;
      const range = rangeOf(view);
      if (value.length < range.min || value.length > range.max) return wrongCount(range, value.length);
      return restOf(view, value as Face[]) ? null : NOT_HELD;
    },
    visitValues(view, begun = [], visit) {
      const rest = restOf(view, begun);
      const { min, max } = rangeOf(view);
      const most = rest ? Math.min(max - begun.length, rest.length) : -1;
      for (let more = Math.max(0, min - begun.length); more <= most; more++)
        if (visitSubsets(rest!, 0, more, begun, visit)) return true;
      return false;
    },
    sizeOf(view) {
      const source = sourceOf(view);
      const { min, max } = rangeOf(view);
      let waysByCount = [1];
      for (const face of distinct(source)) {
        const [before, copies] = [waysByCount, countOf(source, face)];
        waysByCount = Array.from({ length: Math.min(before.length + copies, max + 1) }, (_, count) =>
          before.slice(Math.max(0, count - copies), count + 1).reduce((sum, ways) => sum + ways, 0),
        );
      }
      return waysByCount.slice(min).reduce((sum, ways) => sum + ways, 0);
    },
    sample(view, random) {
      const source = sourceOf(view);
      const { min, max } = rangeOf(view);
      if (min > Math.min(max, source.length)) return undefined;
      // Small bundles are the likelier, as people choose them.
      const count = min + Math.floor(random.next() ** 2 * (Math.min(max, source.length) - min + 1));
      const chosen: Face[] = [];
      for (let at = 0; chosen.length < count; at++)
        if (random.int(source.length - at) < count - chosen.length) chosen.push(source[at]!);
      return chosen;
    },
    picksAfter: (view, begun = []) => distinct(restOf(view, begun) ?? []),
    withPick(view, begun = [], pick) {
      if (Array.isArray(pick))
        return holds(sourceOf(view), pick as Face[]) ? (pick as Face[]).slice() : begun;
      if (restOf(view, begun)?.includes(pick as Face)) return [...begun, pick as Face];
      return begun.includes(pick as Face) ? begun.filter((piece) => piece !== pick) : begun;
    },
    finished: (view, begun = []) => (begun.length >= rangeOf(view).min ? begun : undefined),
  };
}

/** No path has more than `longest` places, so that one which may go in circles still ends. */
export function pathOn(
  zone: string,
  longest: number,
  { first, next, mayStop }: PathRules<AnyView>,
): Chooser<Path> {
  const onward = (view: AnyView, path: Path | undefined): readonly number[] => {
    if (!path) return first(view);
    return path.length < longest ? next(view, path, path[path.length - 1]!) : [];
  };
  const longer = (path: Path | undefined, place: number): Path => (path ? [...path, place] : [place]);
  const isWhole = (view: AnyView, path: Path, places: readonly number[]): boolean =>
    path.length > 1 && (places.length === 0 || (mayStop?.(view, path) ?? false));

  const wrongStepOf = (view: AnyView, places: readonly unknown[]): Refusal | null => {
    let path: Path | undefined;
    for (const place of places as number[]) {
      if (!onward(view, path).includes(place)) return path ? BAD_STEP : BAD_START;
      path = longer(path, place);
    }
    return path ? null : BAD_START;
  };
  const visitFrom = (view: AnyView, path: Path | undefined, visit: Visit<Path>): boolean => {
    const places = onward(view, path);
    if (path && isWhole(view, path, places) && visit(path)) return true;
    return places.some((place) => visitFrom(view, longer(path, place), visit));
  };
  const finished = (view: AnyView, path: Path | undefined): Path | undefined =>
    path && !wrongStepOf(view, path) && isWhole(view, path, onward(view, path)) ? path : undefined;

  return {
    kind: 'path',
    zone,
    faultOf(view, value) {
      if (!Array.isArray(value)) return NOT_A_CHOICE;
      const path = value as unknown as Path;
      return wrongStepOf(view, path) ?? (isWhole(view, path, onward(view, path)) ? null : UNFINISHED);
    },
    visitValues: (view, begun, visit) =>
      !(begun && wrongStepOf(view, begun)) && visitFrom(view, begun, visit),
    sample(view, random) {
      let path: Path | undefined;
      for (;;) {
        const places = onward(view, path);
        const stop = path && isWhole(view, path, places) ? 1 : 0;
        const place = places[random.int(places.length + stop)];
        if (place === undefined) return stop ? path : undefined;
        path = longer(path, place);
      }
    },
    picksAfter: onward,
    withPick(view, begun, pick) {
      if (Array.isArray(pick)) return wrongStepOf(view, pick) ? begun : (pick.slice() as unknown as Path);
      const place = pick as number;
      if (onward(view, begun).includes(place)) return longer(begun, place);
      if (begun?.at(-1) === place)
        return begun.length > 1 ? (begun.slice(0, -1) as unknown as Path) : undefined;
      return first(view).includes(place) ? [place] : begun;
    },
    finished,
  };
}

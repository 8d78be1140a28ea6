// Works out, once for a game, how each of its zones is drawn and where.
import type { ActionConstructor, Game, Translate } from '@turnsmith/core';
import {
  UNKNOWN,
  type ActionOutline,
  type GameOutline,
  type RulesEvent,
  type Seat,
  type Zone,
  type Zones,
} from '@turnsmith/rules';
import { createElement, type ComponentType, type ReactNode } from 'react';
import type { Look, Piece, ZoneKind, ZoneLook } from './look.js';
import { sortsOf, type HandOrder, type Sort } from './zones/hand-order.js';

export type AnyView = Readonly<Record<string, unknown>> & {
  readonly seat: number;
  readonly seats: readonly Seat[];
  readonly out: readonly Seat[];
};
export type Draft = Readonly<Record<string, unknown>>;
export type AnyGame = Game<unknown, AnyView, Draft, unknown, RulesEvent> &
  Omit<GameOutline, 'scoresIn' | 'tieBreaksIn'> & {
    scoresIn(view: AnyView): readonly number[];
    tieBreaksIn(view: AnyView): readonly (readonly number[])[];
  };
export type AnyConstructor = ActionConstructor<{ game: AnyGame; draft: Draft; modification: Draft }> &
  ActionOutline;
export type AnyConstructors = Readonly<Record<string, AnyConstructor>>;

type AnyZoneLook = ZoneLook<Piece, AnyView>;
type AnyLook = Omit<Look<Zones>, 'zones' | 'status' | 'Notice' | 'Breakdown'> & {
  readonly Breakdown?: ComponentType<{ readonly view: AnyView }>;
  readonly Notice?: ComponentType<{ readonly view: AnyView }>;
  readonly zones?: Readonly<Record<string, AnyZoneLook | undefined>>;
  readonly status?: (view: AnyView, t: Translate) => string;
};

export interface ZonePlan extends Pick<
  AnyZoneLook,
  'face' | 'mark' | 'drafted' | 'Zone' | 'area' | 'isAway' | 'isQuiet'
> {
  readonly name: string;
  readonly declared: Zone;
  readonly label: string;
  readonly as: ZoneKind;
  readonly ratio: number;
  readonly size: number;
  /** In English, if the look gives one. */
  readonly noun: string | undefined;
  /** So many of its pieces, unnamed: “3 cards”, or with no count “some cards”. */
  countText(count?: number): string;
  /** Which back its pieces have. Lists of pieces differ in it, so that two face-down piles can be told apart. */
  readonly back: number;
  readonly isShown: boolean;
  readonly showsKnown: boolean;
  /** Whether any action picks from it. */
  readonly isPicked: boolean;
  /** For a zone of each seat: whether a seat's own lies before it, and not in its panel. */
  readonly isBeforeOwner: boolean;
  readonly sorts: readonly Sort[];
  /** For a hand: its order, by the feed of the seat that holds it. It is kept here since a curtain unmounts the hand. */
  readonly handOrders: WeakMap<object, HandOrder>;
  nameOf(piece: Piece): string;
  nameOfPlace(place: number, view: AnyView): string;
}

/** Its labels and names are in the language of `t`. */
export interface TablePlan extends Omit<AnyLook, 'zones' | 'hide'> {
  readonly t: Translate;
  /** As it was given, which tells one table from another. */
  readonly look: unknown;
  readonly game: AnyGame;
  readonly constructors: AnyConstructors;
  readonly zones: Readonly<Record<string, ZonePlan>>;
  /** The boards that are drawn on top of each other, since they have the same cells. */
  readonly boards: readonly (readonly ZonePlan[])[];
  /** The other zones in the middle. */
  readonly shared: readonly ZonePlan[];
  readonly perSeat: readonly ZonePlan[];
  readonly help?: ReactNode;
}

const CARD_RATIO = 5 / 7;
const BACKS = 3;

/** `hillsWon` becomes `Hills won`. */
export function labelOf(name: string): string {
  const words = name.replace(/(?<=[a-z\d])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function textOf(piece: Piece): string {
  return typeof piece === 'object' ? piece.kind : String(piece);
}

function faceOf({ face, picture }: AnyZoneLook): AnyZoneLook['face'] {
  return face ?? (picture && ((piece) => createElement('img', { src: picture(piece), alt: '' })));
}

function kindOf({ kind, seenBy, isSeat }: Zone): ZoneKind {
  if (kind === 'value') return isSeat ? 'seat' : 'counter';
  if (kind === 'supply') return 'stacks';
  if (seenBy === 'owner' || seenBy === 'team') return 'hand';
  return seenBy === 'all' ? 'row' : 'pile';
}

/** A shape names a place in English, as `corner 5`, or with no word at all, as `c3`. */
export function placeText(t: Translate, name: string): string {
  const [, kind, number = ''] = /^(hex|corner|edge) (\d+)$/.exec(name) ?? [];
  if (!kind) return name;
  return t(kind === 'hex' ? 'hex {number}' : kind === 'corner' ? 'corner {number}' : 'edge {number}', {
    number,
  });
}

/** The English for some, and for a number, of the pieces that go by a noun. */
export function textsFor(noun: string): [some: string, counted: string] {
  return [`some ${noun}s`, `{count, plural, one {# ${noun}} other {# ${noun}s}}`];
}

function countText(t: Translate, noun: string | undefined, count: number | undefined): string {
  if (noun === undefined)
    return count === undefined
      ? t('some pieces')
      : t('{count, plural, one {# piece} other {# pieces}}', { count });
  const [some, counted] = textsFor(noun);
  return count === undefined ? t(some) : t(counted, { count });
}

function planZone(
  name: string,
  zones: Zones,
  look: AnyLook,
  constructors: AnyConstructors,
  t: Translate,
): ZonePlan {
  const declared = zones[name]!;
  const own = look.zones?.[name] ?? {};
  const siblings = Object.keys(zones).filter(
    (other) => declared.kind !== 'value' && zones[other]!.items === declared.items,
  );
  const looks = [own, ...siblings.map((other) => look.zones?.[other] ?? {})];
  const shared = <Key extends 'ratio' | 'nameOf' | 'noun'>(key: Key): AnyZoneLook[Key] =>
    looks.find((each) => each[key])?.[key];
  const nameOf = shared('nameOf') ?? textOf;
  // Of a zone that nobody sees there is nothing to draw, and a supply is offered when an action picks from it.
  const isDrawable = declared.seenBy !== 'nobody' && declared.kind !== 'supply';
  const hidden = Object.values(zones).filter(({ kind, seenBy }) => kind !== 'value' && seenBy !== 'all');
  const back = [...new Set(hidden.map(({ items }) => items))].indexOf(declared.items) % BACKS;
  const as = own.as ?? kindOf(declared);
  const isPicked = Object.values(constructors).some(({ choices }) =>
    choices.some(({ zone }) => zone === name),
  );
  return {
    name,
    declared,
    label: t(own.label ?? labelOf(name)),
    as,
    back,
    isPicked,
    size: own.size ?? 1,
    noun: shared('noun'),
    countText: (count) => countText(t, shared('noun'), count),
    isQuiet: own.isQuiet,
    isBeforeOwner:
      own.area === 'own' ||
      isPicked ||
      (declared.kind === 'pile' && as !== 'pile' && declared.seenBy !== 'all'),
    face: looks.map(faceOf).find(Boolean),
    ratio: shared('ratio') ?? (declared.shape ? 1 : CARD_RATIO),
    nameOf: (piece) => (piece === UNKNOWN ? t('face down') : t(nameOf(piece, t))),
    showsKnown: own.showsKnown ?? true,
    nameOfPlace: (place, view) =>
      own.nameOfPlace?.(place, view, t) ?? placeText(t, declared.shape!.nameOf(place)),
    sorts: sortsOf(declared.items, own.sorts).map((sort) => ({ ...sort, label: t(sort.label) })),
    handOrders: new WeakMap(),
    mark: own.mark,
    drafted: own.drafted,
    area: own.area,
    isAway: own.isAway,
    Zone: own.Zone,
    isShown: !look.hide?.includes(name) && (isDrawable || own.Zone !== undefined),
  };
}

/** A plan in another language shares with `inEnglish` what must outlast a change of language. */
export function planTable(
  rules: { game: unknown; constructors: unknown },
  given: unknown,
  t: Translate,
  inEnglish?: TablePlan,
): TablePlan {
  const game = rules.game as AnyGame;
  const constructors = rules.constructors as AnyConstructors;
  const look = given as AnyLook;
  const all = Object.keys(game.zones).map((name) => {
    const zone = planZone(name, game.zones, look, constructors, t);
    return { ...zone, handOrders: (inEnglish?.zones[name] ?? zone).handOrders };
  });
  const shown = all.filter(({ isShown }) => isShown);
  const layers = shown.filter(({ declared }) => declared.shape);
  const cellsOf = ({ name, Zone, declared: { shape } }: ZonePlan): unknown =>
    Zone ? name : (shape!.between ?? shape);
  return {
    ...look,
    t,
    look,
    game,
    constructors,
    zones: Object.fromEntries(all.map((zone) => [zone.name, zone])),
    boards: [...new Set(layers.map(cellsOf))].map((cells) =>
      layers.filter((zone) => cellsOf(zone) === cells),
    ),
    shared: shown.filter(
      (zone) => (!zone.declared.perSeat || zone.area === 'middle') && !layers.includes(zone),
    ),
    perSeat: shown.filter(({ declared, area }) => declared.perSeat && area !== 'middle'),
  };
}

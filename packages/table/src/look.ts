import type { Translate } from '@turnsmith/core';
import type { Translations } from '@turnsmith/react';
import type { Face, Owned, Seat, View, Zones } from '@turnsmith/rules';
import type { ComponentType, ReactNode } from 'react';

/** A piece as a view or an event holds it. */
export type Piece = Face | Owned;

/** How a pile or a value is drawn. A board is always drawn as its shape. */
export type ZoneKind = 'hand' | 'row' | 'pile' | 'stacks' | 'counter' | 'seat' | 'dice';

/** How one zone looks. All of it has a default. */
export interface ZoneLook<Item, GameView> {
  /** Default: its name, as words. */
  readonly label?: string;
  /** Default: a `hand` for a seat's own secret pile, a `row` for an open one, a `pile` for a hidden one, or a `counter`. */
  readonly as?: ZoneKind;
  /**
   * For a zone that each seat has. `middle` lays all of them on the table, under their seats' names, and `own` lays a
   * seat's own before it. Default: their panels, but for a seat's own hand and what else it picks from.
   */
  readonly area?: 'middle' | 'own';
  /** For one of several boards: its share of their room. Default: 1. */
  readonly size?: number;
  /** Leaves a zone that is no board off the table for as long as it holds, such as dice before their first roll. */
  readonly isAway?: (view: GameView) => boolean;
  /** Whether a rival's hand shows the pieces that the seat knows to be in it. Default: true. */
  readonly showsKnown?: boolean;
  /** Draws a piece, filling its box. Zones that hold the same list of pieces share it. Default: the piece's text. */
  readonly face?: (piece: Item, place: number) => ReactNode;
  /** In place of `face`: the address of a piece's picture. */
  readonly picture?: (piece: Item) => string;
  /** A piece's width divided by its height. Default: 1 on a board, and else that of a playing card. */
  readonly ratio?: number;
  /** What a piece is called, for the log and for screen readers. Default: its text. */
  readonly nameOf?: (piece: Item, t: Translate) => string;
  /** What the log calls one of its pieces that it does not name, such as `card`. Zones with the same list share it. Default: `piece`. */
  readonly noun?: string;
  /** Keeps the log from telling what goes into it or comes out of it. The game's own lines stay. */
  readonly isQuiet?: boolean;
  /**
   * For a hand: the ways to sort it, each by its name with what it ranks a piece by. The first is how it is dealt.
   * Default: the order in which the rules list the pieces.
   */
  readonly sorts?: Readonly<Record<string, (piece: Item) => number | string>>;
  /** On a board: what a place is called, in a hint and for screen readers. Default: its shape's name for it. */
  readonly nameOfPlace?: (place: number, view: GameView, t: Translate) => string;
  /** On a board: draws what lies on a place besides its piece, such as a marker whose position is a value. */
  readonly mark?: (place: number, view: GameView, isChosen: boolean) => ReactNode;
  /**
   * On a board: the piece that an action would put on the place that is picked (of `owned` pieces, its kind), or
   * `null` for none. Default: the piece that is moved or played there, or the seat's only kind of piece.
   */
  readonly drafted?: (action: string, view: GameView) => Face | null;
  /** Replaces the whole zone. For a zone that each seat has, it is drawn once for each. */
  readonly Zone?: ComponentType<{ readonly view: GameView; readonly seat: Seat }>;
}

/** How a game's table looks. All of it has a default. */
export interface Look<Z extends Zones> {
  readonly zones?: { readonly [Name in keyof Z]?: ZoneLook<Z[Name]['items'][number], View<Z>> };
  /** Zones that are not drawn, such as the rules' own bookkeeping. */
  readonly hide?: readonly (keyof Z)[];
  /** A few words for the header, such as the round. */
  readonly status?: (view: View<Z>, t: Translate) => string;
  /** Stands above the action bar, for what a person must read before they answer, such as an offer. */
  readonly Notice?: ComponentType<{ readonly view: View<Z> }>;
  /** Stands under the ranking in the result, to say how the scores came about. */
  readonly Breakdown?: ComponentType<{ readonly view: View<Z> }>;
  /** Whether a seat sees the boards from the other side. */
  readonly isTurned?: (seat: number) => boolean;
  /** A score as players know it, such as penalty points without their minus. */
  readonly scoreText?: (score: number) => string;
  /** The rules, for the Help button. A text is split into paragraphs at its empty lines. */
  readonly help?: ReactNode;
  /** The game's catalogs, where the app's do not hold its words. */
  readonly translations?: Translations;
}

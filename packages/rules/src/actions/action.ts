import type { Table } from '../table/table.js';
import type { SeatView } from '../zones/views.js';
import type { Zones } from '../zones/zones.js';
import type { Choice } from './choices.js';

/** An action's choices by name. */
export type Choices = Readonly<Record<string, Choice>>;

/** What was chosen. With the action's name as its `type`, it is the move. */
export type Chosen<C extends Choices> = {
  readonly [Name in keyof C]: NonNullable<C[Name]['~types']>['value'];
};

/**
 * All that there is to say about an action. `needs` and `rules` are written as the sentence that refuses, and the
 * test that must pass. A sentence may name a choice, as in `'You have no {good}.'`.
 */
export interface ActionRules<Z extends Zones, C extends Choices> {
  /** The text of its button. Default: its name, as words. */
  readonly label?: string;
  /** What must hold whatever is chosen. Otherwise its button is off. */
  readonly needs?: Readonly<Record<string, (view: SeatView<Z>) => boolean>>;
  /** Its choices, from `pick`. A person makes them in any order. */
  readonly choose?: C;
  /** What to tell a person who has yet to make a choice. Default: `Choose the card.`, after its name. */
  readonly prompts?: { readonly [Name in keyof NoInfer<C>]?: string };
  /** What must hold of the choices, checked in this order. */
  readonly rules?: Readonly<Record<string, (view: SeatView<Z>, chosen: Chosen<NoInfer<C>>) => boolean>>;
  /** What it does. */
  readonly effect?: (table: Table<Z>, chosen: Chosen<NoInfer<C>>) => void;
  /** A line for everyone's log, such as `'{seat} played {card}.'`. Without one, no one is told which action it was. */
  readonly log?: string;
  /** Whether a table plays it as soon as its choices are made, with no Confirm. */
  readonly instant?: boolean;
  /** Whether it cannot be undone, although it may reveal nothing. */
  readonly final?: boolean;
  /**
   * The choices that a bot considers, where most legal ones are foolish. The rules still judge them. Default: all,
   * or a sample if they are very many.
   */
  readonly shortlist?: (view: SeatView<Z>) => readonly Chosen<NoInfer<C>>[];
}

/** An action, as `action` makes it. */
export interface Action<C extends Choices = Choices> {
  /** Its choices, for a UI that offers them. */
  readonly choose: C;
}

/** A game's actions by name. */
export type Actions = Readonly<Record<string, Action>>;

/** The moves of some actions. */
export type MoveOfActions<A extends Actions> = {
  [Name in keyof A & string]: { readonly type: Name } & Chosen<A[Name]['choose']>;
}[keyof A & string];

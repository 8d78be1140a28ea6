import type { Table } from '../table/table.js';
import type { Seat } from '../zones/seats.js';
import type { PublicView } from '../zones/views.js';
import type { Zones } from '../zones/zones.js';

/** A step of the flow that one of `FlowWords` has made. */
export interface FlowStep {
  readonly word:
    'ask' | 'everyone' | 'eachSeat' | 'turns' | 'forSeat' | 'times' | 'until' | 'when' | 'phase' | 'nested';
}

/** Actions with the steps that follow them, from `after`. */
export interface Interruption {
  readonly word: 'after';
}

/** What happens to a seat that has no legal move, from `otherwise`. */
export interface Otherwise {
  readonly word: 'otherwise';
}

/**
 * A step of the flow: the name of an action, which the seat whose turn it is must take; the name of one of `steps`, or
 * such a function; one made by the flow's words; or a list of steps, which happen in order.
 */
export type Step<Name extends string, Z extends Zones> =
  Name | ((table: Table<Z>) => void) | FlowStep | readonly Step<Name, Z>[];

type Options<ActionName> = ActionName | Interruption | readonly (ActionName | Interruption)[];

/** How several seats are asked at once. */
export interface EveryoneOptions<Z extends Zones, ActionName extends string> {
  /** Which seats are asked. It reads only what is public, so being asked tells nothing. Default: all that are not out. */
  readonly who?: (table: PublicView<Z>, seat: Seat) => boolean;
  /** Checked after each answer. Once it holds, those who have not answered are asked no longer. */
  readonly until?: (table: PublicView<Z>) => boolean;
  /** Online, `action`, which has no choices, is taken for a seat that is silent so long. Answers are then final. */
  readonly timeout?: { readonly seconds: number; readonly action: ActionName };
  /** The seat whose turn it is ends the step with one of these, when it likes. The others need not answer at all. */
  readonly closedBy?: Options<ActionName>;
}

/** The words in which a flow is written. Every condition reads only what is public. */
export interface FlowWords<Z extends Zones, ActionName extends string, Name extends string> {
  /** The seat whose turn it is takes one of these actions. */
  ask(this: void, ...actions: (ActionName | Interruption | Otherwise)[]): FlowStep;
  /** It takes these actions in any order and any number, until it takes `last`. */
  askUntil(this: void, last: ActionName | Interruption, ...actions: (ActionName | Interruption)[]): FlowStep;
  /** All seats take one of these actions at once. */
  everyone(this: void, actions: Options<ActionName>, options?: EveryoneOptions<Z, ActionName>): FlowStep;
  /** As `everyone`, without the seat whose turn it is. */
  rivals(this: void, actions: Options<ActionName>, options?: EveryoneOptions<Z, ActionName>): FlowStep;
  /**
   * In place of an action's name: the steps follow that action, as its mover's, and then the flow comes back.
   * Meanwhile no one else is asked.
   */
  after(this: void, actions: ActionName | readonly ActionName[], ...steps: Step<Name, Z>[]): Interruption;
  /** Last in an `ask`: what happens if the seat has no legal move. Everyone can tell that it had none. */
  otherwise(this: void, ...steps: Step<Name, Z>[]): Otherwise;
  /** One turn for each seat, from seat 0 or `from`. With `snake`, one more for each on the way back. */
  eachSeat(
    this: void,
    turn: Step<Name, Z>,
    options?: { readonly from?: (table: PublicView<Z>) => number; readonly snake?: boolean },
  ): FlowStep;
  /** Turns round the table, until `until` holds before one, or the game ends. `next` may name whose turn follows. */
  turns(
    this: void,
    turn: Step<Name, Z>,
    options?: {
      readonly from?: (table: PublicView<Z>) => number;
      readonly until?: (table: PublicView<Z>) => boolean;
      readonly next?: (table: PublicView<Z>) => number;
    },
  ): FlowStep;
  /** One turn for one seat. */
  forSeat(this: void, seat: (table: PublicView<Z>) => number, ...steps: Step<Name, Z>[]): FlowStep;
  /** Repeats the steps. */
  times(this: void, count: number | ((table: PublicView<Z>) => number), ...steps: Step<Name, Z>[]): FlowStep;
  /** Repeats the steps until the condition holds, which is checked before each round. */
  until(this: void, condition: (table: PublicView<Z>) => boolean, ...steps: Step<Name, Z>[]): FlowStep;
  /** Takes `then` if the condition holds, and otherwise `orElse`. */
  when(
    this: void,
    condition: (table: PublicView<Z>) => boolean,
    then: Step<Name, Z>,
    orElse?: Step<Name, Z>,
  ): FlowStep;
  /** Names some steps, for errors. A test can start at a phase that is not inside a turn or `times`. */
  phase(this: void, name: string, ...steps: Step<Name, Z>[]): FlowStep;
  /** A step that holds itself, such as a reaction that can be reacted to. */
  nested(this: void, step: (again: FlowStep) => Step<Name, Z>): FlowStep;
}

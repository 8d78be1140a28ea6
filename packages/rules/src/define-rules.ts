import type { Game, Outcome, Random } from '@turnsmith/core';
import { defineSearch, type DefinedSearch, type Search } from '@turnsmith/search';
import { ActionJudge, type AnyMove } from './actions/action-judge.js';
import type { Actions, MoveOfActions } from './actions/action.js';
import { constructorOf, type ConstructorsOf } from './actions/constructor.js';
import { legalMoves, movesForBot, sampleMove } from './actions/find-moves.js';
import { Flow } from './flow/flow.js';
import type { FlowWords, Step } from './flow/steps.js';
import { WORDS, type AnyStep, type Effect } from './flow/words.js';
import { outcomeOf, type Scoring } from './outcome.js';
import { withZones, zonesIn } from './state/edit.js';
import { Guesser, type CouldHold } from './state/guess.js';
import { TableSetter, type AnySetup, type Setup, type ZoneContents } from './state/setup.js';
import { askedIn, viewOf, type AnyView, type RulesState, type State } from './state/state.js';
import { eventAsSeenBy, isMeantToTell, type RulesEvent } from './table/events.js';
import { effectRunnerFor, type Table } from './table/table.js';
import { Layout } from './zones/layout.js';
import { ALL_SEATS, type Seat } from './zones/seats.js';
import type { ItemOf, NamesOf, PublicView, SeatView, View } from './zones/views.js';
import type { Zones } from './zones/zones.js';

type PieceZones<Z extends Zones> = NamesOf<
  Z,
  { kind: 'pile' | 'board'; seenBy: Exclude<Z[string]['seenBy'], 'all'> }
>;

/** What makes the bot better. It plays without any of it. */
export interface BotRules<Z extends Zones> extends Pick<
  Search,
  'iterations' | 'timeMs' | 'turns' | 'levels'
> {
  /** How well the view's seat stands, where more is better. Default: the bot plays each imagined game to its end. */
  readonly evaluate?: (view: SeatView<Z>) => number;
  /** Whether an imagined game has gone far enough, such as to the end of the hand. `start` is the real position. */
  readonly farEnough?: (table: PublicView<Z>, start: PublicView<Z>) => boolean;
  /** What a seat can infer: whether a piece that it cannot place could lie in a spot, whose `index` is a seat or place. */
  readonly couldHold?: (
    view: SeatView<Z>,
    piece: ItemOf<Z[PieceZones<Z>]>,
    spot: { readonly zone: PieceZones<Z>; readonly index: number },
  ) => boolean;
}

/** A whole game, as `defineRules` takes it. */
export interface Rules<Z extends Zones, A extends Actions, StepName extends string> {
  /** Names the game in records, links and on a server. */
  readonly id: string;
  /** How many seats a table has, up to 12. */
  readonly players: number | { readonly min: number; readonly max: number };
  /** From `defineZones`. */
  readonly zones: Z;
  /** By name, which is the `type` of their moves. */
  readonly actions: A;
  /** What happens by itself, such as a deal, by name. */
  readonly steps?: { readonly [Name in StepName]: (table: Table<NoInfer<Z>>) => void };
  /** The order of play. The game is over when it runs out, or when an effect calls `table.end`. */
  readonly flow: (
    words: FlowWords<NoInfer<Z>, keyof NoInfer<A> & string, (keyof NoInfer<A> & string) | NoInfer<StepName>>,
  ) => Step<(keyof NoInfer<A> & string) | NoInfer<StepName>, NoInfer<Z>>;
  /** A seat's points, from what is public. The most win, unless `table.end` names the winners. Default: 1 for a win. */
  readonly score?: (table: PublicView<NoInfer<Z>>, seat: Seat) => number;
  /** Further scores, which decide in their order between seats that have as many points. */
  readonly tieBreaks?: readonly ((table: PublicView<NoInfer<Z>>, seat: Seat) => number)[];
  /** Seats that win together, and that see each other's zones which are `seenBy: 'team'`. */
  readonly teams?: Outcome['teams'];
  readonly bot?: BotRules<NoInfer<Z>>;
  /** Raise it when a rule changes what a record means. Default: 1. */
  readonly rulesVersion?: number;
}

type Derived =
  'id' | 'outcome' | 'filterEvent' | 'parseSetup' | 'deal' | 'sampleMove' | 'publicView' | 'vary';
type GameOfRules<Z extends Zones, A extends Actions> = Game<
  RulesState,
  View<Z>,
  MoveOfActions<A>,
  Setup<Z>,
  RulesEvent
>;

/** The game that `defineRules` makes. */
export type RulesGame<Z extends Zones, A extends Actions> = GameOfRules<Z, A> &
  Required<Pick<GameOfRules<Z, A>, Derived>> &
  GameOutline<Z> &
  Positions<Z>;

/** For a test or the studio: reads and changes a whole position, secrets and all. */
export interface Positions<Z extends Zones> {
  /** What each zone holds. */
  zonesIn(this: void, state: RulesState): ZoneContents<Z>;
  /**
   * The same point of the flow, with other contents in some zones. A deck that is not named gives up the pieces that
   * are given elsewhere, and takes back at its bottom those that are left over. Once a secret zone or its pieces are changed, each seat knows only what it sees. Throws an `InputError` if a
   * zone cannot hold what it is given.
   */
  withZones(this: void, state: RulesState, zones: Partial<ZoneContents<Z>>): RulesState;
  /** Where the flow waits, such as `the step that asks for "play" (in times > eachSeat)`, or `null` at the end. */
  stepIn(this: void, state: RulesState): string | null;
}

/** What a table must know of a game to draw it. */
export interface GameOutline<Z extends Zones = Zones> {
  readonly zones: Z;
  readonly players: { readonly min: number; readonly max: number };
  /** Whether it counts points, and not only wins. */
  readonly hasScore: boolean;
  /** The scores so far, from any seat's view. */
  scoresIn(this: void, view: View<Z>): readonly number[];
  /** Each tie-break's number for every seat, from any seat's view. */
  tieBreaksIn(this: void, view: View<Z>): readonly (readonly number[])[];
}

/** What `defineRules` gives: ordinary values, any member of which can be replaced in a copy. */
export interface DefinedRules<Z extends Zones, A extends Actions> {
  readonly game: RulesGame<Z, A>;
  /** One for each action. A zone sends `{ choice: pick }`. */
  readonly constructors: ConstructorsOf<RulesGame<Z, A>, A>;
  readonly search: DefinedSearch<RulesGame<Z, A>>;
}

type AnyGame = Game<State, AnyView, AnyMove, AnySetup | undefined, RulesEvent>;
type AnyBot = Pick<Search, 'iterations' | 'timeMs' | 'turns' | 'levels'> & {
  readonly evaluate?: (view: AnyView) => number;
  readonly farEnough?: (table: AnyView, start: AnyView) => boolean;
  readonly couldHold?: CouldHold;
};
type AnyRules = Pick<Rules<Zones, Actions, string>, 'id' | 'players' | 'zones' | 'actions' | 'rulesVersion'> &
  Scoring & {
    readonly steps?: Readonly<Record<string, Effect>>;
    readonly flow: (words: typeof WORDS) => AnyStep;
    readonly bot?: AnyBot;
  };

const LEVELS = { easy: { iterations: 30 }, medium: { iterations: 300 }, hard: { iterations: 3000 } };

function rangeOf({ players }: AnyRules): { min: number; max: number } {
  const { min, max } = typeof players === 'number' ? { min: players, max: players } : { ...players };
  if (Number.isInteger(min) && Number.isInteger(max) && min >= 1 && min <= max && max <= ALL_SEATS.length)
    return { min, max };
  throw new RangeError(`\`players\` must be from 1 to ${ALL_SEATS.length}, not ${JSON.stringify(players)}.`);
}

/** The moves of a bot. If its shortlists leave it none, it gets those that are legal. */
function movesOf(flow: Flow, view: AnyView): AnyMove[] {
  const answers = flow.answersFor(view);
  let moves: AnyMove[] = [];
  for (const { action } of answers) {
    const own = movesForBot(action, view);
    moves = moves.length > 0 ? moves.concat(own) : own;
  }
  return moves.length > 0 ? moves : answers.flatMap(({ action }) => legalMoves(action, view));
}

/** Each possible action is as likely as the next, however many moves it has. */
function sampleMoveOf(flow: Flow, view: AnyView, random: Random): AnyMove {
  for (const { action } of random.shuffle(flow.answersFor(view))) {
    const move = sampleMove(action, view, random);
    if (move) return move;
  }
  throw new Error(`Seat ${view.seat} has no legal move.`);
}

function gameOf(
  rules: AnyRules,
  layout: Layout,
  flow: Flow,
  setter: TableSetter,
): AnyGame & GameOutline & Positions<Zones> {
  const guesser = new Guesser(layout, setter.nobodysZones);
  return {
    id: rules.id,
    zones: rules.zones,
    players: rangeOf(rules),
    hasScore: rules.score !== undefined,
    scoresIn: (view) => outcomeOf(view as unknown as AnyView, rules).scores,
    progressIn: (view) => (rules.score ? { scores: outcomeOf(view, rules).scores } : {}),
    tieBreaksIn: (view) =>
      (rules.tieBreaks ?? []).map((of) => view.seats.map((seat) => of(view as unknown as AnyView, seat))),
    rulesVersion: rules.rulesVersion,
    perfectInformation: layout.secretZones.length === 0,
    parseSetup: (input) => setter.parse(input),
    deal: (options = {}, key) => setter.deal(options, key),
    setup(options) {
      const setup = setter.parse(options);
      return flow.start(setter.layOut(setup), setup.at, setter.givesZones(setup));
    },
    request: ({ open }) => (open.flow.step < 0 ? null : flow.requestOf(open, askedIn(open)[0]!)),
    requests: flow.asksSeveral
      ? ({ open }) => askedIn(open).map((seat) => flow.requestOf(open, seat))
      : undefined,
    view: (state, seat) => viewOf(layout, state, seat),
    publicView: ({ open }) => open,
    verify: (view, move) => flow.verify(view, move),
    apply: (state, move, seat = askedIn(state.open)[0]) => flow.apply(state, move, seat!),
    filterEvent: (event, seat) => eventAsSeenBy(layout, event, seat),
    outcome: ({ open }) => outcomeOf(open, rules),
    sampleMove: (view, random) => sampleMoveOf(flow, view, random),
    discloses: isMeantToTell,
    zonesIn: (state) => zonesIn(layout, state),
    withZones: (state, zones) => withZones(layout, state as State, zones),
    stepIn: (state) => flow.stepOf((state as State).open),
    vary: (state, seat, random) => guesser.guess(viewOf(layout, state, seat), random),
  };
}

/**
 * Makes a game, its constructors and its bot from zones, actions and a flow. Throws if they do not fit together.
 * @example
 * export const { game, constructors, search } = defineRules({
 *   id: 'high-card',
 *   players: 2,
 *   zones,
 *   actions: { play },
 *   steps: { deal: (table) => table.deal('stock', 'hand', 3) },
 *   flow: ({ times, eachSeat }) => ['deal', times(3, eachSeat('play'))],
 *   score: (table, seat) => table.points[seat],
 * });
 */
export function defineRules<Z extends Zones, A extends Actions, StepName extends string = never>(
  definition: Rules<Z, A, StepName>,
): DefinedRules<Z, A> {
  const rules = definition as unknown as AnyRules;
  const { zones, steps = {}, bot: { evaluate, farEnough, couldHold, ...budget } = {} } = rules;
  const layout = new Layout(zones, rules.teams);
  const actions = new Map(
    Object.entries(rules.actions).map(([name, action]) => [name, new ActionJudge(name, action, zones)]),
  );
  const flow = new Flow(rules.flow(WORDS), { layout, actions, steps, runEffect: effectRunnerFor(layout) });
  const setter = new TableSetter(layout, { players: rangeOf(rules), phases: flow.phases });
  const game = gameOf(rules, layout, flow, setter);

  const constructors = Object.fromEntries(
    [...actions].map(([name, action]) => [
      name,
      constructorOf(action, (view) => flow.whyNotAsked(view, action)),
    ]),
  );
  const guesser = new Guesser(layout, setter.nobodysZones, couldHold);
  const search = defineSearch(game, {
    levels: LEVELS,
    ...budget,
    moves: (view) => movesOf(flow, view),
    guess: (view, random) => guesser.guess(view, random),
    evaluate: evaluate && ((state, seat) => evaluate(viewOf(layout, state, seat))),
    farEnough: farEnough && (({ open }, view) => farEnough(open, view)),
    describe: (move) => actions.get(move.type as string)!.describe(move),
  });
  return { game, constructors, search } as unknown as DefinedRules<Z, A>;
}

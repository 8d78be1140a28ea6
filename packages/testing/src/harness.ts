import {
  askPlayer,
  GameAbortedError,
  GameSessionManager,
  HumanPlayer,
  HumanPlayerActionCreationManager,
  Planner,
  type ActionConstructors,
  type ActionOf,
  type ActionState,
  type ActionType,
  type Game,
  type GameOf,
  type GameRecord,
  type GameRequest,
  type IActionModification,
  type MoveOf,
  type Player,
  type Prompt,
  type SeatControls,
  type SeatInfo,
  type ViewOf,
} from '@turnsmith/core';
import { filter, firstValueFrom, merge } from 'rxjs';
import { stateAt, type StartingPosition } from './position.js';
import { createRecorder, type Recorder } from './recorder.js';
import { waitingPlayer } from './waiting-player.js';
import { watchConstructors } from './watch-constructors.js';

/** Options of `createHarness`. */
export type HarnessOptions<C extends ActionConstructors> = StartingPosition<GameOf<NoInfer<C>>> & {
  readonly game: GameOf<NoInfer<C>>;
  readonly constructors: C;
  /** Bots, scripts and `waitingPlayer`, by seat: `{ 1: bot }` or `[null, bot]`. Every other seat is the person's. */
  readonly players?: Readonly<Record<number, Player<GameOf<NoInfer<C>>> | null>>;
  /** Names and bots, for zones that show them. */
  readonly seats?: readonly SeatInfo[];
  /** Whether the person's first seat may draft while others move. The steps then act for that seat alone. Default: false. */
  readonly planAhead?: boolean;
};

/** A running game with a real manager, driven as a person would. A step that cannot be taken throws the reason. */
export interface Harness<C extends ActionConstructors> {
  readonly session: GameSessionManager<GameOf<C>>;
  readonly manager: HumanPlayerActionCreationManager<C>;
  /** With `planAhead`: what the steps act on, in place of the manager. */
  readonly planner?: Planner<C>;
  readonly human: HumanPlayer<GameOf<C>>;
  /** The moves that the person's player has been given, in order. */
  readonly sent: readonly MoveOf<GameOf<C>>[];
  /** The manager's snapshot, or the planner's. */
  state(): ActionState<C>;
  /** What a seat knows now. Default: the person's seat that is asked, or else their first. */
  view(seat?: number): ViewOf<GameOf<C>>;
  /** Opens an action by its button, which must be on. */
  request(type: ActionType<C>): void;
  /** Opens an action if need be, and applies modifications in order. */
  modify<Type extends ActionType<C>>(
    type: Type,
    ...modifications: IActionModification<ActionOf<C, Type>>[]
  ): void;
  /** Drops the draft. */
  cancel(): void;
  /** Confirms, then waits as `settled` does. */
  confirm(): Promise<void>;
  /** Plays a move for any seat that is asked, whoever has it, then waits as `settled` does. */
  play(seat: number, move: MoveOf<GameOf<C>>): Promise<void>;
  /**
   * Leaves the optional request of the person's or a `waitingPlayer`'s seat unanswered, so that a bot moves on. Then
   * waits as `settled` does.
   */
  staySilent(seat: number): Promise<void>;
  /**
   * Waits, with no timer, until the person is asked, the game waits only for a `waitingPlayer`, or it is over, and
   * until the bots have dealt with their optional requests.
   * Rejects if anything threw.
   */
  settled(): Promise<void>;
  /** Registers a recording participant as a controller, and as a creator of `type`. */
  addRecorder<Type extends ActionType<C>>(type: Type): Recorder<ActionOf<C, Type>>;
  /** Aborts the game and disposes of the manager. */
  dispose(): void;
}

/** The contract does not say how many seats a game has, so the person is offered more than any needs. */
const SEATS = 64;

/** The opening moves go into the record, so that the log and undo work as in play. */
function startAt<G extends Game>(game: G, position: StartingPosition<G>): { game: G; record: GameRecord } {
  // This fails with the move and the reason, where a record would give only a number.
  stateAt(game, position);
  const { setup, state, moves = [], movers } = position;
  const { id = 'game', rulesVersion } = game;
  const record = {
    format: 'turnsmith-record',
    version: 1,
    game: id,
    rulesVersion,
    setup,
    movers,
    moves,
  } as const;
  if (state === undefined) return { game, record };
  const start = { setup: { value: () => state }, parseSetup: {}, resolveSetup: {} };
  return { game: Object.create(game, start) as G, record };
}

/** Adds a promise to `optionalAnswers` for each optional request, which resolves when the bot has done with it. */
function watched<G extends Game>(bot: Player<G>, optionalAnswers: Promise<unknown>[]): Player<G> {
  const ask = (prompt: Prompt<G>): Promise<MoveOf<G>> => {
    const answer = askPlayer(bot, prompt);
    if (!prompt.request.optional) return answer;
    const withdrawn = new Promise((resolve) => prompt.signal.addEventListener('abort', resolve));
    optionalAnswers.push(Promise.race([Promise.allSettled([answer]), withdrawn]));
    return answer;
  };
  return {
    getActionAsync: ask,
    getRewardAsync: ask,
    onTurnEnded: (seat, gameOver) => bot.onTurnEnded?.(seat, gameOver),
  };
}

/**
 * Starts a game at a chosen position. If the person moves first, the request is open on return.
 * @example
 * const table = createHarness({ game: inlay, constructors: inlayActionConstructors, setup: { players: 2 } });
 * table.modify('takePuzzle', { deck: 'white' });
 * await table.confirm();
 * expect(table.view().actionsLeft).toBe(2);
 */
export function createHarness<C extends ActionConstructors>(options: HarnessOptions<C>): Harness<C> {
  type G = GameOf<C>;
  const manager = new HumanPlayerActionCreationManager(watchConstructors(options.constructors));
  const human = new HumanPlayer<G>();
  const players = Array.from({ length: SEATS }, (_, seat) => options.players?.[seat] ?? human);
  const optionalAnswers: Promise<unknown>[] = [];
  const session = new GameSessionManager<G>({
    ...startAt<G>(options.game, options),
    players: players.map((player) =>
      player instanceof HumanPlayer || player === waitingPlayer ? player : watched(player, optionalAnswers),
    ),
    optionalWaitMs: Infinity,
    seats: options.seats,
  });

  const sent: MoveOf<G>[] = [];
  const errors: unknown[] = [];
  manager.activity$.subscribe(({ call, detail }) => {
    if (call === 'setAction' || call === 'setReward') sent.push(detail);
  });
  manager.errors$.subscribe((error) => errors.push(error));
  manager.registerPlayer(human);
  const stopped = session.run().catch((error: unknown) => {
    if (!(error instanceof GameAbortedError)) errors.push(error);
  });
  const planner = options.planAhead
    ? new Planner(manager, session.feedFor(players.indexOf(human)))
    : undefined;
  planner?.run();
  const controls: SeatControls<C> = planner ?? manager;

  const rethrow = (): void => {
    if (errors.length > 0) throw errors.shift();
  };
  const settled = async (): Promise<void> => {
    const asked = manager.state$.pipe(
      filter(({ request }) => request !== null && (!request.optional || session.hasChance(request.seat))),
    );
    const waiting = session.state$.pipe(
      filter(({ requests }) => {
        const awaited = requests.filter(({ optional }) => !optional);
        const isWaiting = ({ seat }: GameRequest): boolean => players[seat] === waitingPlayer;
        const holdsBotUp = (request: GameRequest): boolean =>
          isWaiting(request) && session.hasChance(request.seat);
        return requests.length > 0 && (awaited.every(isWaiting) || requests.some(holdsBotUp));
      }),
    );
    await Promise.race([stopped, firstValueFrom(merge(asked, waiting), { defaultValue: null })]);
    if (optionalAnswers.length > 0) {
      await Promise.all(optionalAnswers.splice(0));
      return settled();
    }
    rethrow();
  };
  const open = (type: ActionType<C>): void => {
    controls.requestAction(type);
    rethrow();
    const { actionType, request } = controls.state;
    if (actionType === type) return;
    const cause = request
      ? `the game asks for ${request.kind === 'reward' ? 'a reward' : 'an action'}`
      : 'the person is not asked';
    throw new Error(`Cannot open "${type}": ${cause}.`);
  };

  return {
    session,
    manager,
    ...(planner && { planner }),
    human,
    sent,
    settled,
    request(type) {
      const button = controls.actionZones.state.buttons.find((candidate) => candidate.type === type);
      if (button?.reason) throw new Error(`Cannot open "${type}": ${button.reason}`);
      open(type);
    },
    state: () => controls.state,
    view: (seat = manager.state.request?.seat ?? players.indexOf(human)) => session.view(seat),
    modify(type, ...modifications) {
      open(type);
      for (const modification of modifications) controls.modify(type, modification);
      rethrow();
    },
    cancel() {
      controls.cancel();
      rethrow();
    },
    async confirm() {
      const { verdict } = controls.state;
      if (!verdict.ok) throw new Error(`Cannot confirm: ${verdict.message} (${verdict.code})`);
      controls.confirm();
      await settled();
    },
    async play(seat, move) {
      const result = session.play(move, seat);
      if (!result.ok)
        throw new Error(
          `Seat ${seat} cannot play ${JSON.stringify(move)}: ${result.message} (${result.code})`,
        );
      await settled();
    },
    async staySilent(seat) {
      if (!session.state.requests.some((request) => request.seat === seat && request.optional))
        throw new Error(`Seat ${seat} has no optional request.`);
      session.staySilent(seat);
      await settled();
    },
    addRecorder<Type extends ActionType<C>>(type: Type) {
      const recorder = createRecorder<ActionOf<C, Type>>();
      controls.registerController(recorder);
      controls.registerCreator(type, recorder);
      return recorder;
    },
    dispose() {
      session.abort();
      manager.dispose();
    },
  };
}

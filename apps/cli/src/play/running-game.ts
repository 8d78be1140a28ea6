import { setImmediate as nextTask, setTimeout as delay } from 'node:timers/promises';
import { ActionMode, GameSessionManager, guardPlayer, HumanPlayer } from '@turnsmith/core';
import { HumanPlayerActionCreationManager, PlayerMode } from '@turnsmith/core';
import type { ActionConstructors, EventOf, Game, GameOf, GameRecord, Player, Prompt } from '@turnsmith/core';
import type { IActionCreationController, SeatInfo, SessionStart, Verdict } from '@turnsmith/core';
import { skip, Subject, type Observable } from 'rxjs';
import type { SaveFile } from './save-file.js';

export interface LogLine {
  /** The move's place in the record. */
  readonly index: number;
  readonly turn: number;
  readonly text: string;
}

/** A passing message, shown until the next key. */
export interface Notice {
  readonly text: string;
  readonly tone: 'info' | 'warning';
}

/** What the command decides about a running game. */
export interface PlaySettings<G extends Game> {
  readonly start: SessionStart<G>;
  readonly file: Pick<SaveFile, 'path' | 'save'>;
  /** Milliseconds before each move that the person only watches. */
  readonly pace: number;
}

/** What the game decides about a running game. */
export interface PlayRules<C extends ActionConstructors> {
  readonly game: GameOf<C>;
  readonly constructors: C;
  readonly seats?: readonly SeatInfo[];
  /** By seat; `null` for a person. */
  readonly bots: readonly (Player<GameOf<C>> | null)[];
  readonly narrate: (event: EventOf<GameOf<C>>) => string | null;
  /** Whether a person's own plan is long enough to be shown step by step. */
  readonly isWatched?: () => boolean;
}

/** A running game with its manager, its log and its save. It is the controller that the screens follow. */
export class RunningGame<C extends ActionConstructors> implements IActionCreationController {
  readonly #changed = new Subject<void>();
  readonly #rules: PlayRules<C>;
  readonly #settings: PlaySettings<GameOf<C>>;
  readonly manager: HumanPlayerActionCreationManager<C>;
  readonly session: GameSessionManager<GameOf<C>>;
  readonly changed$: Observable<void> = this.#changed.asObservable();
  readonly log: LogLine[] = [];
  #logged = 0;
  #playerMode: PlayerMode = PlayerMode.NonInteractive;
  #actionMode: ActionMode = ActionMode.ActionCreation;
  #saveProblem: string | null = null;
  notice: Notice | null = null;

  /** Throws an `InputError` for a bad setup or record. Nothing moves before `start`. */
  constructor(rules: PlayRules<C>, settings: PlaySettings<GameOf<C>>) {
    this.#rules = rules;
    this.#settings = settings;
    this.manager = new HumanPlayerActionCreationManager(rules.constructors);
    const person = new HumanPlayer();
    this.session = new GameSessionManager<GameOf<C>>({
      ...settings.start,
      game: rules.game,
      seats: rules.seats,
      players: rules.bots.map((bot) => (bot ? this.#guardedAndPaced(bot) : person)),
      actionManager: this.manager,
      pause: () => (rules.isWatched?.() ? this.#wait() : undefined),
    });
  }

  get isInteractive(): boolean {
    return this.#playerMode === PlayerMode.Interactive;
  }

  get actionMode(): ActionMode {
    return this.#actionMode;
  }

  /** Why the last save failed, if it did. */
  get saveProblem(): string | null {
    return this.#saveProblem;
  }

  get record(): GameRecord {
    return this.session.record;
  }

  setPlayerMode(mode: PlayerMode): void {
    this.#playerMode = mode;
    this.#changed.next();
  }

  setActionMode(mode: ActionMode): void {
    this.#actionMode = mode;
    this.#changed.next();
  }

  start(): void {
    const fail = (error: unknown): void => this.#changed.error(error);
    this.manager.errors$.subscribe(fail);
    this.manager.registerController(this);
    this.manager.state$.subscribe(() => this.#changed.next());
    this.session.state$.pipe(skip(1)).subscribe(() => this.#save());
    this.session.state$.subscribe(({ moveCount }) => this.#updateLog(moveCount));
    this.session.run().catch(fail);
  }

  close(): void {
    this.#changed.complete();
    this.session.abort();
    this.manager.dispose();
  }

  warn(text: string): void {
    this.notice = { text, tone: 'warning' };
  }

  /** Shows the reason of a refusal, or else `done`. */
  report(verdict: Verdict, done: string): void {
    this.notice = verdict.ok ? { text: done, tone: 'info' } : { text: verdict.message, tone: 'warning' };
  }

  /** Whether the action's button is enabled. If not, its reason is shown. */
  allows(type: keyof C & string): boolean {
    const reason = this.manager.actionZones.state.buttons.find((button) => button.type === type)?.reason;
    if (reason) this.warn(reason);
    return !reason;
  }

  #save(): void {
    const { file } = this.#settings;
    const { path } = file;
    const wasSaved = this.#logged > 0;
    this.#saveProblem = file.save(this.record);
    if (wasSaved && file.path !== path) this.warn(`Another program changed ${path}. Saving in ${file.path}.`);
  }

  #updateLog(moveCount: number): void {
    while ((this.log.at(-1)?.index ?? -1) >= moveCount) this.log.pop();
    const reader = Math.max(0, this.#rules.bots.indexOf(null));
    for (const { index, turn, events } of this.session.logFor(reader, this.#logged))
      for (const text of events.map(this.#rules.narrate)) if (text) this.log.push({ index, turn, text });
    this.#logged = moveCount;
    this.#changed.next();
  }

  /** Even with no pace it yields, or a game of bots would never let a key through. */
  #wait(signal?: AbortSignal): Promise<void> {
    const { pace } = this.#settings;
    return pace > 0 ? delay(pace, undefined, { signal }) : nextTask();
  }

  #guardedAndPaced(bot: Player<GameOf<C>>): Player<GameOf<C>> {
    const guarded = guardPlayer(this.#rules.game, bot, {
      onFault: ({ seat, message }) =>
        this.warn(`A move was played for the bot in seat ${seat + 1}. ${message}`),
    });
    const paced =
      <Asked extends Prompt<GameOf<C>>, Move>(ask: (prompt: Asked) => Promise<Move>) =>
      (prompt: Asked): Promise<Move> =>
        this.#wait(prompt.signal).then(() => ask(prompt));
    return {
      ...guarded,
      getActionAsync: paced((prompt) => guarded.getActionAsync(prompt)),
      getRewardAsync: paced((prompt) => guarded.getRewardAsync(prompt)),
    };
  }
}

import {
  copyDrafts,
  GameAbortedError,
  GameSessionManager,
  HumanPlayer,
  HumanPlayerActionCreationManager,
  resumePlan,
  storePlans,
} from '@turnsmith/core';
import type { PlayerFault } from '@turnsmith/core';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Services } from '../app/services.js';
import type { GameEntry } from '../games/game-entry.js';
import { progressOf, withSeats } from '../games/progress.js';
import type { SaveSlot } from '../saves/save-slot.js';
import { TIME_SCALES } from '../settings/settings.js';
import { seatPlayers } from './seat-players.js';

export interface Problems {
  /** The last slip of a bot, for which a random move was played. */
  readonly fault: PlayerFault | null;
  /** The bots that the game waits for in vain. */
  readonly stuck: readonly { readonly fault: PlayerFault; readonly retry: () => void }[];
  /** An error of the game, which has ended the session. */
  readonly crash: { readonly error: unknown } | null;
}

/** A saved game at its table, from the position that it was opened at until another tab moves. */
export class LocalGame {
  readonly session: GameSessionManager;
  readonly manager: HumanPlayerActionCreationManager;
  readonly problems: StoreApi<Problems> = createStore<Problems>(() => ({
    fault: null,
    stuck: [],
    crash: null,
  }));
  /** The slot's `followed` that this game belongs to. */
  readonly followed: number;
  readonly #entry: GameEntry;
  readonly #slot: SaveSlot;
  readonly #services: Services;
  #hasMoved = false;

  /** Verifies the saved moves, or throws an `InputError`. It takes over the drafts of `previous`. */
  constructor(entry: GameEntry, slot: SaveSlot, services: Services, previous?: LocalGame) {
    this.#entry = entry;
    this.#slot = slot;
    this.#services = services;
    this.followed = slot.state.getState().followed;
    const { settings } = services;
    const record = withSeats(entry, slot.held.save.record);
    this.manager = new HumanPlayerActionCreationManager(entry.constructors);
    if (previous) copyDrafts(previous.manager, this.manager);
    this.session = new GameSessionManager({
      game: entry.game,
      record,
      actionManager: this.manager,
      players: seatPlayers(entry, record.seats!, {
        settings,
        isFollowing: () => this.followed > 0 && !this.#hasMoved,
        onFault: (fault) => this.problems.setState({ fault }),
        onStuck: (fault, signal) => this.#untilRetry(fault, signal),
      }),
      pause: () => {
        const delay =
          (entry.pauseAfterMove?.(this.manager.state) ?? 0) * TIME_SCALES[settings.getState().speed];
        return delay > 0 ? new Promise((resolve) => setTimeout(resolve, delay)) : undefined;
      },
    });
  }

  /** Runs the game and saves each position. Returns the function that stops it. */
  run(): () => void {
    const { session, manager } = this;
    const opened = session.state;
    let hasSavedPlan = this.#resumePlans();
    const save = (): void => {
      if (this.#isOutOfDate()) return;
      const plans = storePlans(manager);
      hasSavedPlan = plans.length > 0;
      const isUntouched = this.#slot.held.save.isUntouched && this.#hasOnlyBotsMoves();
      this.#slot.write({ ...progressOf(this.#entry, session), plans, isUntouched });
      this.#services.saves.askToPersist();
    };
    const saving = session.state$.subscribe((position) => {
      if (position === opened) return;
      this.#hasMoved = true;
      save();
    });
    // A plan may be dropped between two moves, and a reload must not bring it back.
    saving.add(manager.state$.subscribe(({ planDropped }) => planDropped && hasSavedPlan && save()));
    session.run().catch((error: unknown) => {
      if (!(error instanceof GameAbortedError)) this.problems.setState({ crash: { error } });
    });
    return () => {
      saving.unsubscribe();
      session.abort();
    };
  }

  /** Returns whether there was one. */
  #resumePlans(): boolean {
    const { session, manager, followed } = this;
    // A tab that has just moved plays its plan on by itself, unless that waits for a choice.
    if (followed > 0 && session.state.request?.kind !== 'reward') return false;
    const { plans = [] } = this.#slot.held.save;
    for (const plan of plans) {
      const player = session.players[plan.seat];
      if (player instanceof HumanPlayer) resumePlan(manager, player, plan);
    }
    return plans.length > 0;
  }

  /** Whether bots have opened the game, and it still waits for its people. */
  #hasOnlyBotsMoves(): boolean {
    const { people, line } = this.session;
    const isGoing = people.length > 0 && line.requests.length > 0;
    return isGoing && line.played.every(({ request }) => !people.includes(request.seat));
  }

  #isOutOfDate(): boolean {
    return this.#slot.state.getState().followed !== this.followed;
  }

  #untilRetry(fault: PlayerFault, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const retry = (): void => {
        this.problems.setState(({ stuck }) => ({ stuck: stuck.filter((each) => each.retry !== retry) }));
        resolve();
      };
      signal.addEventListener('abort', retry);
      this.problems.setState(({ stuck }) => ({ stuck: [...stuck, { fault, retry }] }));
    });
  }
}

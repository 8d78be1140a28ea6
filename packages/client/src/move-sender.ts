import { forgetPlan, HumanPlayer, HumanPlayerActionCreationManager, OK } from '@turnsmith/core';
import { resumePlan, storePlans, whyPlanDropped } from '@turnsmith/core';
import type { GameRequest, Refusal, StoredPlan, Verdict, WaitingStep } from '@turnsmith/core';
import { Subject, type Observable, type Subscription } from 'rxjs';
import { changeMoves, readMoves, storeInMemory, type Confirmed } from './move-store.js';
import { randomHex } from './random-hex.js';
import { refusalOf } from './refusals.js';
import type { MoveStore, UnplayedStep } from './remote-session.js';
import type { Play, Settlement, TableWindow } from './table-window.js';

interface SenderOptions {
  readonly player: unknown;
  readonly actionManager: unknown;
  readonly store: MoveStore | undefined;
}

const ID_BYTES = 8;
/** The server's refusals that say only that a step came too late, and not why. */
const LATE_CODES = ['late', 'away', 'not-asked'];

function isOneOf({ source, code }: Refusal, codes: readonly string[]): boolean {
  return source === 'turnsmith' && codes.includes(code);
}

function isSameStage(one: Confirmed, other: Confirmed): boolean {
  return (
    one.id === other.id &&
    one.step?.id === other.step?.id &&
    one.at.mark === other.at.mark &&
    one.plan?.remaining.length === other.plan?.remaining.length
  );
}

function waitingIn({ step, plan }: Confirmed): WaitingStep | null {
  if (!step) return null;
  return { kind: step.name, moves: step.name === 'move' ? [step.move, ...(plan?.remaining ?? [])] : [] };
}

/**
 * Sends a seat's steps, and keeps each in a store, with the plan that follows it, until the server has answered.
 * The manager plays a plan; this only stores it, hands it to the next session's manager, and says what was lost.
 *
 * Several tabs may hold the same plan. Its moves have the same ids in each, so the server plays them once, and a tab
 * which finds that another has taken the stored plan further leaves it to that one.
 */
export class MoveSender {
  waiting: WaitingStep | null = null;
  unplayed: readonly UnplayedStep[];

  readonly #window: TableWindow;
  readonly #store: MoveStore;
  /** Only a person with a manager has plans. */
  readonly #person: { player: HumanPlayer; manager: HumanPlayerActionCreationManager } | undefined;
  readonly #changed = new Subject<void>();
  #confirmed: Confirmed | null = null;
  /** Whether any move of `#confirmed` had to outlast a link or a page. */
  #wasHeld = false;
  /** Open while the manager has the plan of `#confirmed`. */
  #watchingPlan: Subscription | undefined;
  #isResuming = false;
  #isClosed = false;
  #isSettling = false;

  /** For a change that the window does not announce. */
  readonly changed$: Observable<void> = this.#changed.asObservable();

  constructor(window: TableWindow, { player, actionManager: manager, store }: SenderOptions) {
    this.#window = window;
    this.#store = store ?? storeInMemory();
    if (player instanceof HumanPlayer && manager instanceof HumanPlayerActionCreationManager)
      this.#person = { player, manager };
    this.unplayed = readMoves(this.#store).unplayed;
  }

  send(play: Play, onSettled: (verdict: Verdict) => void): void {
    const movesLeft = this.#runningPlan?.remaining.length ?? 0;
    const isRest = this.#confirmed?.plan?.remaining.length === movesLeft + 1;
    if (!isRest && this.#isTakenOver) this.#letGo();
    const before = this.#confirmed;
    // A reward may be taken without a press, and so before the person has read what was not played.
    if (!before && this.#request?.kind !== 'reward') this.dismissUnplayed();
    if (!before) this.#wasHeld = false;

    const id = before?.id ?? randomHex(ID_BYTES);
    // A reward or an undo in the midst of a plan is no move of it, and each tab may choose another.
    const stepId = before && !isRest ? randomHex(ID_BYTES) : `${id}_${movesLeft}`;
    const at = this.#position;
    const step = { ...play, id: stepId, mark: at.mark, view: this.#window.trueView };
    this.#keep({ id, step, isRest, plan: this.#runningPlan, at });
    this.#watchPlan();
    this.#window.send(step, false, (settlement) => onSettled(this.#settle(settlement)));
  }

  /** Has `resume` look for what other sessions have left in the store. */
  lookAgain(): void {
    this.#isResuming = true;
  }

  /** Goes on with the next thing that another session has left. It is called again after each change. */
  resume(): void {
    if (!this.#isResuming || this.#confirmed || !this.#isOpen || !this.#window.isAttached) return;
    // A tab that has seen more of the table than this one is the better judge of its own moves.
    const left = readMoves(this.#store).confirmed.filter(({ at }) => at.ply <= this.#window.ply);
    const unanswered = left.find(({ step }) => step);
    this.#isResuming = unanswered !== undefined;
    if (!unanswered) return left.forEach((each) => this.#resumePlan(each));
    this.#hold(unanswered);
    this.#window.send(unanswered.step!, true, (settlement) => {
      this.#settle(settlement);
      // Its plan is taken from the store again, once the run has withdrawn the request that the step answered.
      this.#hold(null);
    });
  }

  dismissUnplayed(): void {
    if (this.unplayed.length === 0) return;
    this.unplayed = [];
    changeMoves(this.#store, () => ({ unplayed: [] }));
    this.#announce();
  }

  /** Leaves the store as it is. */
  close(): void {
    this.#isClosed = true;
    this.#hold(null);
  }

  get #isOpen(): boolean {
    return !this.#isClosed && !this.#window.closedBy;
  }

  get #request(): GameRequest | undefined {
    return this.#window.picture!.requests.find(({ seat }) => seat === this.#window.seat);
  }

  get #position(): Confirmed['at'] {
    const { picture, ply, log } = this.#window;
    return { mark: picture!.mark, ply, moveCount: log.length };
  }

  get #runningPlan(): StoredPlan | null {
    const plans = this.#person ? storePlans(this.#person.manager) : [];
    return plans.find(({ seat }) => seat === this.#window.seat) ?? null;
  }

  /** Whether another tab has gone on with what this one holds. */
  get #isTakenOver(): boolean {
    const own = this.#confirmed;
    return own !== null && !readMoves(this.#store).confirmed.some((stored) => isSameStage(stored, own));
  }

  #announce(): void {
    if (!this.#isSettling) this.#changed.next();
  }

  /** Tells no one yet. The window does, once whoever sent the step has been given its verdict. */
  #settle(settlement: Settlement): Verdict {
    this.#isSettling = true;
    try {
      return this.#takeAnswer(settlement);
    } finally {
      this.#isSettling = false;
    }
  }

  #takeAnswer({ refusal, wasHeld, wasCurrent }: Settlement): Verdict {
    if (!this.#isOpen) {
      this.#hold(null);
      return refusal ?? OK;
    }
    this.#wasHeld ||= wasHeld;
    if (refusal) return this.#onRefused(refusal);
    const confirmed = this.#confirmed!;
    const { step, plan, at } = confirmed;
    const now = this.#position;
    // The answer to a held step may come long after it was played, when the plan's position is gone.
    const isLatest = now.moveCount === at.moveCount + 1 && (wasCurrent || now.mark === at.ply + 1);
    if (this.#isTakenOver) this.#letGo();
    else if (!plan || step!.name !== 'move') this.#keep(null);
    else if (wasHeld && !isLatest) this.#dropPlan(this.#whyLate(false));
    else {
      this.#keep({ ...confirmed, step: null, at: now });
      this.#checkPlan();
    }
    return OK;
  }

  #onRefused(refusal: Refusal): Refusal {
    const confirmed = this.#confirmed!;
    const { step, plan, isRest, id } = confirmed;
    const reason = isOneOf(refusal, LATE_CODES)
      ? { ...refusal, message: this.#whyLate(true).message }
      : refusal;
    const isTakenOver = this.#isTakenOver;
    // After a reward of this tab's choice, another tab may have chosen its own and played the plan.
    const isPlanLost = !isTakenOver || step!.id.startsWith(id);
    const rest = isPlanLost ? (plan?.remaining ?? []) : [];
    const lost: UnplayedStep[] = [];
    if (step!.name === 'move') {
      const isBackInHand = !this.#wasHeld && refusal.source !== 'turnsmith' && this.#request !== undefined;
      if (!isBackInHand) lost.push({ kind: isRest ? 'rest' : 'move', moves: [step!.move, ...rest], reason });
    } else {
      lost.push({ kind: step!.name, moves: [], reason });
      if (rest.length > 0) lost.push({ kind: 'rest', moves: rest, reason });
    }
    if (!isTakenOver) this.#keep(null);
    this.#letGo();
    this.#tell(lost, isTakenOver);
    return reason;
  }

  #resumePlan(confirmed: Confirmed): void {
    const { plan, at } = confirmed;
    if (this.#confirmed) return;
    this.#hold(confirmed);
    this.#wasHeld = true;
    const isAway = this.#window.picture!.info.seats[this.#window.seat]?.away;
    if (!this.#person || isAway || !this.#request || at.mark !== this.#position.mark)
      return this.#dropPlan(this.#whyLate(true));
    resumePlan(this.#person.manager, this.#person.player, plan!);
    if (this.#runningPlan) this.#watchPlan();
    else this.#dropPlan(refusalOf('interrupted', 'It could not be kept when the page closed.'));
  }

  #watchPlan(): void {
    if (!this.#confirmed?.plan || this.#watchingPlan) return;
    this.#watchingPlan = this.#person!.manager.state$.subscribe(() => this.#checkPlan());
  }

  /** Finds out whether the manager has dropped the plan. One that has only given its last move has no reason. */
  #checkPlan(): void {
    const confirmed = this.#confirmed;
    if (!confirmed?.plan || !this.#watchingPlan || !this.#isOpen) return;
    const reason = whyPlanDropped(this.#person!.manager, this.#window.seat);
    if (!reason) return;
    const isCanceled = isOneOf(reason, ['canceled']);
    if (confirmed.step) {
      // The answer to the step decides what there is to tell.
      if (isCanceled && !this.#isTakenOver) this.#keep({ ...confirmed, plan: null });
    } else if (this.#isTakenOver) this.#letGo();
    else if (isOneOf(reason, ['interrupted'])) this.#dropPlan(this.#whyLate(true));
    else if (!isCanceled && (this.#wasHeld || isOneOf(reason, ['turn-ended']))) this.#dropPlan(reason);
    else this.#keep(null);
    this.#announce();
  }

  #dropPlan(reason: Refusal): void {
    const moves = this.#confirmed!.plan!.remaining;
    this.#keep(null);
    this.#letGo();
    this.#tell([{ kind: 'rest', moves, reason }]);
  }

  /** @param isMarkTelling False where the seat's own step has changed its mark. */
  #whyLate(isMarkTelling: boolean): Refusal {
    const { info, mark } = this.#window.picture!;
    const away = info.seats[this.#window.seat]?.away;
    if (away) return refusalOf('away', away === 'timeout' ? 'Your time ran out.' : 'You left the table.');
    if (info.status === 'over') return refusalOf('game-over', 'The game is over.');
    if (info.status === 'stopped')
      return refusalOf('table-stopped', info.isSetAside ? 'The table was paused.' : 'The game ended early.');
    const hasSeatMoved = isMarkTelling && mark !== this.#confirmed!.at.mark;
    return refusalOf(
      'late',
      hasSeatMoved ? 'Something else was played for your seat first.' : 'The game had moved on.',
    );
  }

  /** @param isToldElsewhere Whether another tab has stored the same news. */
  #tell(lost: readonly UnplayedStep[], isToldElsewhere: boolean = false): void {
    if (lost.length === 0) return;
    this.unplayed = [...this.unplayed, ...lost];
    if (!isToldElsewhere) changeMoves(this.#store, ({ unplayed }) => ({ unplayed: [...unplayed, ...lost] }));
    this.#announce();
  }

  /** Ends the plan in this tab, and leaves the store alone. */
  #letGo(): void {
    this.#hold(null);
    if (this.#person) forgetPlan(this.#person.manager, this.#window.seat);
  }

  /** Replaces what this tab holds, in the store too. */
  #keep(next: Confirmed | null): void {
    const { id } = (next ?? this.#confirmed)!;
    changeMoves(this.#store, ({ confirmed }) => ({
      confirmed: [...confirmed.filter((each) => each.id !== id), ...(next ? [next] : [])],
    }));
    this.#hold(next);
  }

  #hold(confirmed: Confirmed | null): void {
    this.#confirmed = confirmed;
    this.waiting = confirmed && waitingIn(confirmed);
    if (confirmed?.plan) return;
    this.#watchingPlan?.unsubscribe();
    this.#watchingPlan = undefined;
  }
}

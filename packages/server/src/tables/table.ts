import type { TableInfo } from '@turnsmith/client';
import { findWaitingFault, OPTIONAL_WAIT_MS } from '@turnsmith/core';
import type { GameRequest, Outcome, RecordData, Refusal } from '@turnsmith/core';
import { canBotsPlay, type HostedGame } from '../hosted-game.js';
import { advance, deadlineOf, downtimeIn, freshClock, hold, LONGEST_HOLD_MS, withGrace } from './clocks.js';
import type { Outage } from './clocks.js';
import { isGameStep, isHousekeeping } from './entry.js';
import type { Change, Dealt, Entry, Failed, StoredClock, StoredTimeout } from './entry.js';
import { resultOfResigning, resultWithForfeits } from './forfeits.js';
import type { Ledger } from './ledger.js';
import { LiveGame } from './live-game.js';
import { isAgreed } from './seat-votes.js';
import { seatingAfter } from './seating.js';
import { areSameTimeouts, holdTimeouts, timeoutsFor } from './timeouts.js';
import { Usage } from './usage.js';

/** How long a process has to move a bot, before any other may do it instead. */
export const LEASE_MS: number = 5000;

/** Since when this process has served, and when none did. */
interface ServiceTimes {
  readonly startedAt: number;
  readonly outages: readonly Outage[];
}

/** A table in memory: its ledger, and the game that the ledger's moves lead to. It is only a cache of the log. */
export class Table {
  readonly id: string;
  readonly hosted: HostedGame;
  readonly ledger: Ledger;
  readonly usage: Usage;
  /** Takes what `filterEvent` throws, which only withholds the event. */
  readonly onError: (error: unknown) => void;
  /** `null` if there is a `fault`. */
  game: LiveGame | null = null;
  /** Why this server cannot play the stored game. It is not stored, since another version may. */
  fault: Refusal | null = null;
  /** The game as carried over from older rules. It goes into the log with the next step, and no sooner. */
  migration: RecordData | null = null;
  readonly #uptime: ServiceTimes;

  constructor(
    id: string,
    hosted: HostedGame,
    ledger: Ledger,
    uptime: ServiceTimes,
    onError: Table['onError'],
  ) {
    this.onError = onError;
    this.id = id;
    this.hosted = hosted;
    this.ledger = ledger;
    this.usage = new Usage(ledger.seats.length);
    this.#uptime = uptime;
  }

  /** A failure of the rules that this server runs. One from before its start may have been mended. */
  get failure(): Failed | undefined {
    const { failure } = this.ledger;
    return failure && failure.at >= this.#uptime.startedAt ? failure : undefined;
  }

  /** Why no one can move until the rules are mended, if that is so. */
  get setAside(): string | undefined {
    const { status } = this.ledger;
    return status === 'over' || status === 'stopped'
      ? undefined
      : (this.fault?.message ?? this.failure?.setAside);
  }

  get status(): TableInfo['status'] {
    if (this.setAside !== undefined) return 'stopped';
    const { status } = this.ledger;
    return status === 'playing' && this.game?.outcome ? 'over' : status;
  }

  /** This process cannot play it, but another may. */
  get isLeftToOthers(): boolean {
    return Boolean(this.fault) && this.ledger.status === 'playing' && !this.failure;
  }

  get isPlaying(): boolean {
    return this.status === 'playing';
  }

  get outcome(): Outcome | null {
    const { result, outcome } = this.ledger;
    return this.status === 'over' ? (result ?? this.game?.outcome ?? outcome ?? null) : null;
  }

  /** Until each person has moved, no one has anything to lose. */
  get canBeCalledOff(): boolean {
    const { ledger } = this;
    return (
      this.isPlaying && ledger.seats.some((who, seat) => who!.bot === undefined && ledger.markOf(seat) === 0)
    );
  }

  /** Since when the game has waited for its open requests, put later by the time in which no one could answer. */
  get waitingSince(): number {
    const { waitingSince } = this.ledger;
    return waitingSince + downtimeIn(this.#uptime.outages, waitingSince, Infinity);
  }

  get requests(): readonly GameRequest[] {
    return this.isPlaying ? this.game!.requests : [];
  }

  /** The requests whose timeouts run. As bots do, they carry a game on only while some person plays. */
  get timedRequests(): readonly GameRequest[] {
    return this.#people.length > 0 ? this.requests : [];
  }

  /** A seat that has gone, for which no bot can play, and without whose move the game cannot go on. */
  get missedSeat(): number | undefined {
    if (canBotsPlay(this.hosted)) return undefined;
    return this.requests.find(({ seat }) => this.isBotsSeat(seat) && this.needsAnswerOf(seat))?.seat;
  }

  /** When some process must look at the table, even if no one has it open. */
  get dueAt(): number | null {
    if (!this.isPlaying) return null;
    const { stamp, clocks, timeouts } = this.ledger;
    let due = this.missedSeat === undefined ? Infinity : stamp;
    for (const request of this.#botRequests) {
      const startsAt = this.#botStartOf(request);
      due = Math.min(due, startsAt > stamp ? startsAt : stamp + LEASE_MS);
    }
    for (const { seat } of this.requests) {
      const clock = this.turnOf(seat) === null ? undefined : clocks?.[seat];
      if (clock) due = Math.min(due, clock.heldUntil ?? deadlineOf(clock));
    }
    for (const timeout of timeouts)
      if (!timeout.isClosed) due = Math.min(due, timeout.heldUntil ?? deadlineOf(timeout));
    for (const request of this.ledger.seatRequests)
      if (isAgreed(this.ledger, request)) due = Math.min(due, request.readyAt);
    return due === Infinity ? null : due;
  }

  /** The requests that bots are to think about at `now`. */
  botRequestsAt(now: number): readonly GameRequest[] {
    return this.#botRequests.filter((request) => this.#botStartOf(request) <= now);
  }

  /** Whether the game cannot go on without a move from the seat itself. */
  needsAnswerOf(seat: number): boolean {
    return this.requests.some((request) => request.seat === seat && !request.optional && !request.timeout);
  }

  /** The timeout of the seat's open request, if it has one. */
  timeoutOf(seat: number): StoredTimeout | undefined {
    return this.isPlaying
      ? this.ledger.timeouts.find((one) => one.seat === seat && !one.isClosed)
      : undefined;
  }

  isBotsSeat(seat: number): boolean {
    const who = this.ledger.seats[seat];
    return who?.bot !== undefined || who?.away !== undefined;
  }

  /** The turn for which the game waits for the seat's person, if it does. */
  turnOf(seat: number): number | null {
    return this.isBotsSeat(seat)
      ? null
      : (this.requests.find((open) => open.seat === seat && !open.optional)?.turn ?? null);
  }

  /** Frees the memory of a long game's early moves. Whoever needs them must read the log again. */
  forgetOldMoves(): void {
    if (!this.game || this.migration) return;
    const before = this.game.firstMove;
    this.game.forgetOldMoves();
    if (this.game.firstMove > before) this.ledger.forgetMoves(this.game.firstMove);
  }

  /**
   * Makes a change, and gives the entry to store for it. A refusal changes nothing. If it throws, which is the
   * game's doing, or if the entry is not stored, this table must be thrown away.
   */
  take(change: Change, at: number): Entry | Refusal {
    const { ledger } = this;
    const hadStarted = change.type !== 'created' && ledger.hasStarted;
    const made = this.#entryFor(change, at);
    if ('ok' in made) return made;
    ledger.add(made);
    if (isGameStep(change) || change.type === 'created' || change.type === 'started') this.#checkPosition();
    const timeouts = this.#timeoutsAfter(change, at);
    const entry = areSameTimeouts(timeouts, ledger.timeouts) ? made : { ...made, timeouts };
    ledger.timeouts = timeouts;
    if (!ledger.created.clock || (isHousekeeping(change) && change.type !== 'failed')) return entry;
    const mustWait = change.type === 'failed' || (!hadStarted && ledger.hasStarted);
    const clocks = this.#clocksAfter(change, at, mustWait);
    ledger.setClocks(clocks, at);
    return { ...entry, clocks };
  }

  /** The seats that their people play themselves. */
  get #people(): number[] {
    return this.ledger.seats.flatMap((_who, seat) => (this.isBotsSeat(seat) ? [] : [seat]));
  }

  /** Bots play only while some person does. */
  get #botRequests(): readonly GameRequest[] {
    const asked = this.requests.filter(
      ({ seat, optional }) => this.isBotsSeat(seat) && !(optional && this.ledger.hasHadChance(seat)),
    );
    return asked.length > 0 && (this.#people.length === 0 || !canBotsPlay(this.hosted)) ? [] : asked;
  }

  /** A bot that the game waits for leaves time for optional answers first, but at most half of its own. */
  #botStartOf({ optional, timeout }: GameRequest): number {
    const { ledger } = this;
    const mayAnswer = (other: GameRequest): boolean => !!other.optional && !ledger.hasHadChance(other.seat);
    if (optional || !this.requests.some(mayAnswer)) return 0;
    return ledger.chanceAt + Math.min(OPTIONAL_WAIT_MS, Math.floor((timeout?.seconds ?? Infinity) * 500));
  }

  #timeoutsAfter(change: Change, at: number): readonly StoredTimeout[] {
    const { timeouts } = this.ledger;
    if (this.setAside === undefined)
      return timeoutsFor(this.timedRequests, timeouts, at, isGameStep(change) ? change : undefined);
    if (change.type !== 'failed') return timeouts;
    // No one knows since when the stored game has been unplayable, so all of the time is given back.
    return holdTimeouts(timeouts, ({ since }) => (this.fault ? (since ?? at) : at), at);
  }

  #entryFor(change: Change, at: number): Entry | Refusal {
    if (change.type === 'created') return { at, check: this.#setUp(change), ...change };
    if (change.type === 'started')
      return { at, check: this.#setUp(change), seating: seatingAfter(this.ledger, change), ...change };
    if (change.type === 'seated') return { at, seating: seatingAfter(this.ledger, change), ...change };
    const game = this.game!;
    if (change.type === 'away' && change.cause === 'resigned') {
      const { seats } = this.ledger;
      const resigned = seats.with(change.seat, { ...seats[change.seat]!, away: change.cause });
      return { at, ...change, result: resultOfResigning(game.standing, resigned) };
    }
    if (!isGameStep(change)) return { at, ...change };
    const step = game.play(change);
    if ('ok' in step) return step;
    game.update();
    const { outcome } = game;
    const check = step.type === 'undo' ? undefined : game.check;
    const migrated = this.migration ?? undefined;
    this.migration = null;
    const ending = outcome && { over: true, outcome, result: resultWithForfeits(outcome, this.ledger.seats) };
    return Object.assign(step, { at, check, migrated }, ending);
  }

  /** Gives the record's check of the first position. */
  #setUp({ rulesVersion, setup }: Dealt): string {
    const record = { ...this.ledger.record, rulesVersion, setup, checks: undefined };
    this.game = new LiveGame(this.hosted.game, record, this.onError);
    this.fault = this.migration = null;
    this.game.update();
    return this.game.check;
  }

  /** A position that some seat could not be shown, or that could never be left, must not be stored. */
  #checkPosition(): void {
    const game = this.game!;
    const { seats } = this.ledger;
    const stray = game.requests.find(({ seat }) => seats[seat] === undefined);
    if (stray) throw new Error(`The game asks seat ${stray.seat}, which this table does not have.`);
    const fault = findWaitingFault(game.requests);
    if (fault) throw new Error(fault);
    for (let seat = 0; seat < seats.length; seat++) game.sceneFor(seat);
  }

  /** With `mustWait`, each person's clock stands still until they are next at the table. */
  #clocksAfter(change: Change, at: number, mustWait: boolean): readonly StoredClock[] {
    const { created, seats, clocks } = this.ledger;
    const settings = created.clock!;
    return seats.map((who, seat) => {
      const clock = clocks?.[seat] ?? freshClock(settings);
      // No one knows since when the stored game has been unplayable, so the whole turn is given back.
      const stoppedAt = this.fault ? (clock.since ?? at) : at;
      if (mustWait && who?.bot === undefined) return hold(clock, stoppedAt, at + LONGEST_HOLD_MS);
      // Going and coming must not buy time without end while someone else is kept waiting.
      const isBack = change.type === 'back' && change.seat === seat;
      const isGraced = isBack && (this.ledger.hasStandInMoved(seat) || this.#people.length === 1);
      return advance(settings, isGraced ? withGrace(settings, clock) : clock, this.turnOf(seat), at);
    });
  }
}

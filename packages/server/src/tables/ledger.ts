import type { Progress, TableInfo } from '@turnsmith/client';
import { resultOf, type Forfeit, type Outcome, type RecordData, type SeatInfo } from '@turnsmith/core';
import { Chat } from './chat.js';
import { DAY_MS, hold, LONGEST_HOLD_MS } from './clocks.js';
import { isGameStep, isHousekeeping } from './entry.js';
import type { Created, Entry, Failed, GameStep, SeatAsked } from './entry.js';
import type { StoredClock, StoredSeat, StoredTimeout } from './entry.js';

export interface Seat extends StoredSeat {
  readonly away?: Forfeit['cause'];
  readonly botFailures?: number;
  /** The hashes of the tokens that held it until someone was let in again. */
  readonly formerKeys?: readonly string[];
}

/** A request for a seat that is neither granted nor refused. */
export interface OpenSeatRequest extends SeatAsked {
  readonly at: number;
  readonly agreed: readonly number[];
}

interface Made {
  readonly seat: number;
  readonly move: unknown;
  readonly isByStandIn?: boolean;
  /** Empty where it is not known. */
  check: string;
}

/** How long a table that never started is kept. */
const UNSTARTED_DAYS = 7;
/** The host of a table that is played at one sitting is unlikely to wait longer. */
const LISTED_MS = 3_600_000;
const NEVER = Number.MAX_SAFE_INTEGER;
/** Logs exist in which a failure of the rules is a stop with this reason. It is read as the failure that it was. */
const STOPPED_BY_FAILURE = /* @translate */ 'The game’s rules ran into an error.';

const STARTS_WAITING = new Set<Entry['type']>(['created', 'seated', 'started', 'readmitted', 'back']);

export function isTaken(seat: Seat | null): boolean {
  return seat !== null && !seat.invited;
}

/** 52 bits that stand for a step's id, at an eighth of the memory. */
function digestOf(seat: number, id: string): number {
  let [high, low] = [0x811c9dc5 ^ seat, 0x2545f491 + seat];
  for (let index = 0; index < id.length; index++) {
    high = Math.imul(high ^ id.charCodeAt(index), 0x01000193);
    low = Math.imul(low ^ id.charCodeAt(index) ^ (low >>> 15), 0x5bd1e995);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

/** All that a table's log says without the game's rules. */
export class Ledger {
  readonly created: Created;
  readonly chat: Chat = new Chat();
  seats: readonly (Seat | null)[];
  host: number;
  /** As the host asked for them, for as many seats as started. */
  options: unknown;
  seatRequests: readonly OpenSeatRequest[] = [];
  /** How many there have been. */
  seatRequestCount = 0;
  clocks: readonly StoredClock[] | undefined;
  /** When the clocks were last written. */
  clocksAsOf = 0;
  timeouts: readonly StoredTimeout[] = [];
  /** The ply of the start, or of the last move that the game waited for. Optional requests have one chance after each. */
  chancePly = 0;
  rulesVersion: number;
  rematch: TableInfo['rematch'];
  /** How many rematches were closed before they started. */
  rematchesOff = 0;
  stopReason: string | undefined;
  hasStarted: boolean;
  isOver = false;
  outcome: Outcome | undefined;
  /** Set if seats that were given up have decided the game, whether or not the rules had ended it. */
  result: Outcome | undefined;
  /** When the game started, or someone last moved or came back. */
  waitingSince = 0;
  /** The rules' latest failure, unless someone has moved since. */
  failure: (Failed & { readonly at: number }) | undefined;
  /** When anything last happened that people would notice. */
  changedAt = 0;
  /** The time of each entry, by ply. */
  readonly #times: number[] = [];
  #listedUntil: number | undefined;
  #setup: unknown;
  #setupCheck = '';
  #moves: Made[] = [];
  /** How many moves before `#moves` are no longer held. */
  #forgotten = 0;
  readonly #undone: Made[][] = [];
  /** Where each undo or migration cut into the moves. */
  readonly #rewinds: { readonly ply: number; readonly index: number }[] = [];
  readonly #marks: number[] = [];
  /** The ply at which each seat's person last went away. */
  readonly #departures: number[] = [];
  /** The ply at which each seat's bot last stayed silent. */
  readonly #silences: number[] = [];
  readonly #stepIds: number[] = [];

  constructor(created: Created) {
    this.created = created;
    this.seats = created.seats;
    this.host = created.host;
    this.options = created.options;
    this.hasStarted = this.seats.every(isTaken);
    this.rulesVersion = created.rulesVersion;
    this.#setup = created.setup;
  }

  /** From a whole log, or `null` if it is empty or its table is deleted. */
  static of(entries: readonly Entry[]): Ledger | null {
    const [first] = entries;
    if (first?.type !== 'created' || entries.some(({ type }) => type === 'deleted')) return null;
    const ledger = new Ledger(first);
    for (const entry of entries) ledger.add(entry);
    return ledger;
  }

  /** Of the last entry. */
  get ply(): number {
    return this.#times.length - 1;
  }

  /** The time of the last entry, which tells this log from one that was restored and has gone another way. */
  get stamp(): number {
    return this.#times.at(-1)!;
  }

  /** The time of `chancePly`. */
  get chanceAt(): number {
    return this.#times[this.chancePly]!;
  }

  get moveCount(): number {
    return this.#forgotten + this.#moves.length;
  }

  /** The ply of the last move, undo or redo. */
  get lastStepPly(): number {
    return this.seats.reduce((last, _who, seat) => Math.max(last, this.markOf(seat)), 0);
  }

  get status(): TableInfo['status'] {
    if (this.stopReason !== undefined) return 'stopped';
    if (this.isOver || this.result) return 'over';
    return this.hasStarted ? 'playing' : 'waiting';
  }

  /** The start of the day of `changedAt`, so that most moves need not write it to the index. */
  get changedOn(): number {
    return Math.floor(this.changedAt / DAY_MS) * DAY_MS;
  }

  /** Whatever was played is kept, unless the host sets a retention. */
  get expiresAt(): number {
    return this.hasStarted ? NEVER : this.changedOn + (1 + UNSTARTED_DAYS) * DAY_MS;
  }

  get listedUntil(): number | undefined {
    return this.status === 'waiting' ? this.#listedUntil : undefined;
  }

  /** Without any token's hash. */
  get names(): SeatInfo[] {
    return this.seats.map((seat) => ({ name: seat?.name ?? '', ...(seat?.bot && { bot: seat.bot }) }));
  }

  /** Whether it still holds every move, as `record` needs. */
  get isWhole(): boolean {
    return this.#forgotten === 0;
  }

  get record(): RecordData {
    if (!this.isWhole) throw new Error('The ledger has forgotten its first moves.');
    const checks = [this.#setupCheck, ...this.#moves.map(({ check }) => check)];
    const { outcome } = this;
    return {
      format: 'turnsmith-record',
      version: 1,
      game: this.created.game,
      rulesVersion: this.rulesVersion,
      setup: this.#setup,
      ...(outcome && { result: resultOf(outcome) }),
      // A result counts only beside checks, even if none of them is known.
      ...((checks.some(Boolean) || this.result) && { checks }),
      movers: this.#moves.map(({ seat }) => seat),
      moves: this.#moves.map(({ move }) => move),
    };
  }

  seatOf(key: string | undefined): number | null {
    const seat = key === undefined ? -1 : this.seats.findIndex((one) => one?.key === key);
    return seat < 0 ? null : seat;
  }

  /** Whether the key held a seat until someone else was let into it. */
  hasReplaced(key: string | undefined): boolean {
    return key !== undefined && this.seats.some((who) => who?.formerKeys?.includes(key));
  }

  /** The ply of the seat's own last move, undo or redo. */
  markOf(seat: number): number {
    return this.#marks[seat] ?? 0;
  }

  /** Whether the seat has answered or stayed silent since `chancePly`. */
  hasHadChance(seat: number): boolean {
    return Math.max(this.markOf(seat), this.#silences[seat] ?? 0) > this.chancePly;
  }

  hasStandInMoved(seat: number): boolean {
    return this.markOf(seat) > (this.#departures[seat] ?? Infinity);
  }

  /** Whether a bot made the move at `index` for a person who was away. */
  isByStandIn(index: number): boolean {
    return this.#moves[index - this.#forgotten]?.isByStandIn ?? false;
  }

  hasPlayed(seat: number, id: string): boolean {
    return this.#stepIds.includes(digestOf(seat, id));
  }

  /** How much of the log of a client that has got this far still stands. */
  standingPartOf({ ply, stamp, moveCount }: Progress): number {
    if (this.#times[ply] !== stamp) return 0;
    let kept = moveCount;
    for (let index = this.#rewinds.length - 1; index >= 0 && this.#rewinds[index]!.ply > ply; index--)
      kept = Math.min(kept, this.#rewinds[index]!.index);
    return kept;
  }

  /** Frees the memory of the first `count` moves, which no undo can reach. */
  forgetMoves(count: number): void {
    this.#moves = this.#moves.slice(count - this.#forgotten);
    this.#forgotten = count;
  }

  add(entry: Entry): void {
    this.#times.push(entry.at);
    if (!isHousekeeping(entry)) this.changedAt = entry.at;
    if (entry.clocks) this.setClocks(entry.clocks, entry.type === 'clocks' ? entry.asOf : entry.at);
    if (entry.timeouts) this.timeouts = entry.timeouts;
    this.isOver ||= entry.over === true;
    this.outcome ??= entry.outcome;
    this.result ??= entry.result;
    if (isGameStep(entry) || STARTS_WAITING.has(entry.type)) this.waitingSince = entry.at;
    if (entry.migrated) this.#replaceGame(entry.migrated);
    if (isGameStep(entry)) return this.#addStep(entry, entry.check ?? '');
    switch (entry.type) {
      case 'created':
        this.#setupCheck = entry.check ?? '';
        return this.#list(entry.isListed, entry.at);
      case 'listed':
        return this.#list(entry.isListed, entry.at);
      case 'seated':
        if (this.seats[entry.seat]?.key !== entry.who?.key)
          this.chat.renumber((seat) => (seat === entry.seat ? -1 : seat));
        this.seats = this.seats.with(entry.seat, entry.who);
        return this.#reseat(entry.seating);
      case 'started':
        this.rulesVersion = entry.rulesVersion;
        this.options = entry.options;
        this.#setup = entry.setup;
        this.#setupCheck = entry.check ?? '';
        return this.#reseat(entry.seating);
      case 'said':
        return this.chat.add(entry, this.ply, this.seats[entry.seat]!);
      case 'erased':
        this.chat.count++;
        return;
      case 'seat-asked':
        this.seatRequests = [...this.seatRequests, { ...entry, agreed: [] }];
        this.seatRequestCount++;
        return;
      case 'seat-agreed':
        this.seatRequests = this.seatRequests.map((open) =>
          open.code === entry.code ? { ...open, agreed: [...open.agreed, entry.by] } : open,
        );
        return;
      case 'seat-refused':
        this.seatRequests = this.seatRequests.filter(({ code }) => code !== entry.code);
        return;
      case 'readmitted':
        return this.#readmit(entry.seat, entry.key);
      case 'silent':
        this.#silences[entry.seat] = this.ply;
        return;
      case 'away':
        this.#departures[entry.seat] = this.ply;
        return this.#changeSeat(entry.seat, { away: entry.cause });
      case 'back':
        return this.#changeSeat(entry.seat, { away: undefined });
      case 'failed':
        this.failure = entry;
        return;
      case 'stopped':
        return this.#stop(entry.reason, entry.at);
      case 'rematch':
        this.rematch = { table: entry.table, by: entry.by };
        // People who have gone on to the next table have done with this one.
        if (this.failure) this.stopReason ??= STOPPED_BY_FAILURE;
        return;
      case 'declined':
        this.rematch &&= { ...this.rematch, declined: [...(this.rematch.declined ?? []), entry.seat] };
        return;
      case 'rematch-off':
        this.rematch = undefined;
        this.rematchesOff++;
        return;
      case 'migrated':
        return this.#replaceGame(entry.record);
      default:
    }
  }

  setClocks(clocks: readonly StoredClock[], asOf: number): void {
    this.clocks = clocks;
    this.clocksAsOf = Math.max(this.clocksAsOf, asOf);
  }

  #changeSeat(seat: number, change: Partial<Seat>): void {
    this.seats = this.seats.with(seat, { ...this.seats[seat]!, ...change });
  }

  #list(isListed: boolean | undefined, at: number): void {
    const { clock } = this.created;
    const length = clock && 'days' in clock ? UNSTARTED_DAYS * DAY_MS : LISTED_MS;
    this.#listedUntil = isListed ? at + length : undefined;
  }

  /** Before the start, nothing else is kept by seat. */
  #reseat(seating: readonly number[] | undefined): void {
    if (seating) {
      this.seats = seating.map((former) => this.seats[former]!);
      this.host = seating.indexOf(this.host);
      this.chat.renumber((former) => seating.indexOf(former));
    }
    this.hasStarted = this.seats.every(isTaken);
    this.chancePly = this.ply;
  }

  #readmit(seat: number, key: string): void {
    const { key: former, formerKeys = [] } = this.seats[seat]!;
    this.#changeSeat(seat, { key, formerKeys: [...formerKeys, former!] });
    this.seatRequests = this.seatRequests.filter((open) => open.seat !== seat);
  }

  #stop(reason: string, at: number): void {
    if (reason !== STOPPED_BY_FAILURE) {
      this.stopReason = reason;
      return;
    }
    this.failure = { type: 'failed', cause: reason, at };
    // It may be found again at any later time, and no one has lost on time by then.
    this.clocks = this.clocks?.map((clock) => hold(clock, at, at + 100 * LONGEST_HOLD_MS));
  }

  #addStep(step: GameStep, check: string): void {
    const { seat, id } = step;
    this.#marks[seat] = this.ply;
    this.failure = undefined;
    if (id !== undefined) this.#stepIds.push(digestOf(seat, id));
    if (step.type === 'undo') return this.#takeBack(seat, step.count!);
    if (step.type === 'redo') return this.#playAgain(seat, check);
    this.#moves.push({ seat, move: step.move, isByStandIn: this.seats[seat]!.away !== undefined, check });
    if (!step.isOptional) this.chancePly = this.ply;
    if (step.isFallback) this.#changeSeat(seat, { botFailures: (this.seats[seat]!.botFailures ?? 0) + 1 });
  }

  #takeBack(seat: number, count: number): void {
    const removed = this.#moves.filter((made) => made.seat === seat).slice(-count);
    const index = this.#moves.indexOf(removed[0]!);
    // Other seats' later moves now lead to other positions.
    for (const made of this.#moves.slice(index)) made.check = '';
    this.#rewinds.push({ ply: this.ply, index: this.#forgotten + index });
    this.#moves = this.#moves.filter((made) => !removed.includes(made));
    this.#undone.push(removed);
  }

  #playAgain(seat: number, check: string): void {
    const last = this.#undone.findLastIndex(([first]) => first!.seat === seat);
    this.#moves.push(...this.#undone.splice(last, 1).flat());
    this.#moves.at(-1)!.check = check;
  }

  #replaceGame({ rulesVersion = 1, setup, moves, movers, checks = [] }: RecordData): void {
    this.rulesVersion = rulesVersion;
    this.#setup = setup;
    this.#setupCheck = checks[0] ?? '';
    this.#moves = moves.map((move, index) => ({
      seat: movers![index]!,
      move,
      check: checks[index + 1] ?? '',
    }));
    this.#forgotten = 0;
    // A client of the new rules that has seen every step of the old ones holds this very game.
    this.#rewinds.length = 0;
    this.#rewinds.push({ ply: this.lastStepPly, index: 0 });
  }
}

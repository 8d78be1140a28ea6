import { GameSessionManager, InputError, messageOf } from '@turnsmith/core';
import type { GameRequest, RecordData, Refusal } from '@turnsmith/core';
import type { HostedGame } from '../hosted-game.js';
import { refusalOf } from '../refusals.js';
import { advance, deadlineOf, freshClock, withGrace } from './clocks.js';
import type { Change, Created, Entry, StoredClock } from './entry.js';
import { Ledger } from './ledger.js';
import { Usage } from './usage.js';

/** How long a process has to move a bot, before any other may do it instead. */
export const LEASE_MS: number = 5000;

/** A table in memory: its ledger, and the game that the ledger's moves lead to. It is only a cache of the log. */
export class Table {
  readonly id: string;
  readonly hosted: HostedGame;
  readonly ledger: Ledger;
  readonly usage: Usage;
  /** Why this server cannot play the stored game. It is not stored, since another version may. */
  fault: Refusal | null = null;
  #session: GameSessionManager | null = null;
  readonly #onError: (error: unknown) => void;

  constructor(id: string, hosted: HostedGame, created: Created, onError: (error: unknown) => void) {
    this.id = id;
    this.hosted = hosted;
    this.ledger = new Ledger(created);
    this.usage = new Usage(created.seats.length);
    this.#onError = onError;
  }

  /** The game, which no player runs: its moves come from the log. Throws if there is a `fault`. */
  get session(): GameSessionManager {
    if (this.#session) return this.#session;
    throw new InputError(this.fault!.code, this.fault!.message);
  }

  get isPlaying(): boolean {
    return !this.fault && this.ledger.status === 'playing';
  }

  get requests(): readonly GameRequest[] {
    return this.isPlaying ? this.session.state.requests : [];
  }

  /** Whether the game was carried over from older rules, and the log does not say so yet. */
  get isMigrating(): boolean {
    return !this.fault && this.ledger.rulesVersion !== (this.hosted.game.rulesVersion ?? 1);
  }

  get botRequests(): readonly GameRequest[] {
    return this.requests.filter(({ seat }) => this.isBotsSeat(seat));
  }

  /** When some process must look at the table, even if no one has it open. */
  get dueAt(): number | null {
    if (!this.isPlaying) return null;
    const lease = this.botRequests.length > 0 ? this.ledger.changedAt + LEASE_MS : Infinity;
    const due = Math.min(lease, ...(this.ledger.clocks ?? []).map(deadlineOf));
    return due === Infinity ? null : due;
  }

  isBotsSeat(seat: number): boolean {
    const who = this.ledger.seats[seat];
    return who?.bot !== undefined || who?.away !== undefined;
  }

  /** Follows entries that are in the log. */
  replay(entries: readonly Entry[]): void {
    for (const entry of entries) {
      const isOfThisGame = this.#session !== null && !this.isMigrating;
      this.ledger.add(entry);
      if (entry.type === 'created' || entry.type === 'migrated') this.#openIfOfPresentRules();
      else if (isOfThisGame) this.#attempt(() => this.#playStored(entry));
      else this.#session = null;
    }
    if (!this.#session && !this.fault) this.#attempt(() => this.#open(this.ledger.record));
  }

  /**
   * Makes a change, and gives the entry to store for it. If that fails, this table must be thrown away.
   * A refusal changes nothing. What the game throws is thrown on.
   */
  take(change: Change, at: number): Entry | Refusal {
    if (change.type === 'created') this.#open(this.ledger.record);
    const made = this.#play(change);
    if ('ok' in made) return made;
    const mayEnd = made.type === 'move' || made.type === 'redo' || made.type === 'migrated';
    const isOver = mayEnd && !this.session.state.request;
    const entry: Entry = isOver ? { at, over: true, ...made } : { at, ...made };
    this.ledger.add(entry);
    const stray = this.requests.find(({ seat }) => !this.ledger.seats[seat]);
    if (stray) throw new Error(`The game asks seat ${stray.seat}, which this table does not have.`);
    this.ledger.clocks = this.#clocksAfter(change, at);
    return this.ledger.clocks ? { ...entry, clocks: this.ledger.clocks } : entry;
  }

  #play(change: Change): Change | Refusal {
    if (change.type === 'move') {
      const played = this.session.play(change.move, change.seat);
      return played.ok ? { type: 'move', seat: change.seat, id: change.id, move: played.move } : played;
    }
    if (change.type !== 'undo' && change.type !== 'redo') return change;
    const before = this.session.state.moveCount;
    const verdict = change.type === 'undo' ? this.session.undo(change.seat) : this.session.redo(change.seat);
    if (!verdict.ok) return verdict;
    return change.type === 'undo' ? { ...change, count: before - this.session.state.moveCount } : change;
  }

  #playStored(entry: Entry): void {
    const made = this.#play(entry);
    if ('ok' in made) throw new Error(`Its move at ply ${this.ledger.ply} is refused: ${made.message}`);
  }

  #clocksAfter(change: Change, at: number): readonly StoredClock[] | undefined {
    const { created, seats, clocks } = this.ledger;
    const settings = created.clock;
    if (!settings) return undefined;
    const { requests } = this;
    return seats.map((_who, seat) => {
      const before = clocks?.[seat] ?? freshClock(settings);
      // Only a bot's move earns it, or going and coming would buy time without end.
      const isGraced = change.type === 'back' && change.seat === seat && this.ledger.hasStandInMoved(seat);
      const clock = isGraced ? withGrace(settings, before) : before;
      const request = this.isBotsSeat(seat) ? undefined : requests.find((open) => open.seat === seat);
      return advance(settings, clock, request?.turn ?? null, at);
    });
  }

  /** Older rules are migrated once, after the whole log is read. */
  #openIfOfPresentRules(): void {
    this.#session = this.fault = null;
    if (!this.isMigrating) this.#attempt(() => this.#open(this.ledger.record));
  }

  #open(record: RecordData): void {
    this.#session = new GameSessionManager({ game: this.hosted.game, record, players: [] });
    this.#session.errors$.subscribe(this.#onError);
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#session = null;
      this.#onError(error);
      const isOtherRules = error instanceof InputError && error.code.endsWith('-rules');
      this.fault = isOtherRules
        ? refusalOf(error.code, messageOf(error))
        : refusalOf('game-failed', 'This server’s rules cannot play the stored game.');
    }
  }
}

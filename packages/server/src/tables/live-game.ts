import type { TableSummary, WireEntry } from '@turnsmith/client';
import { findJsonFault, GameSessionManager, isFinal, standingOf } from '@turnsmith/core';
import type { Game, GamePosition, GameRequest, Outcome, RecordData, Refusal, Verdict } from '@turnsmith/core';
import { refusalOf } from '../refusals.js';
import type { GameStep } from './entry.js';

/** All that one seat is shown of a position. */
export interface Scene extends Pick<GamePosition, 'requests' | 'undo' | 'redo'> {
  readonly view: unknown;
  /** The log's last entry, if it has one. */
  readonly latest: readonly WireEntry[];
}

/** The game has given a seat something that would arrive as something else. */
export class NotJsonError extends Error {
  override readonly name: string = 'NotJsonError';
  readonly seat: number | null;

  constructor(fault: string, seat: number | null) {
    super(`${fault}, which is not JSON.`);
    this.seat = seat;
  }
}

/** A session holds this many moves and the rest of their turn. Then the next one takes over. */
const MOVES_A_SESSION = 100;

const NOT_DECLARED_SAFE = refusalOf(
  'revealed',
  'This game does not allow that move to be taken back online.',
);

function checkJson(value: unknown, name: string, seat: number | null, sound?: unknown): void {
  const fault = findJsonFault(value, name, sound);
  if (fault) throw new NotJsonError(fault, seat);
}

/** A session that no player runs. */
class Session extends GameSessionManager {
  /** How many moves of the game came before its first. */
  offset = 0;

  get gameState(): unknown {
    return this.line.state;
  }

  get length(): number {
    return this.line.moveCount;
  }

  get movers(): number[] {
    return this.line.played.map(({ request }) => request.seat);
  }

  get endsWithFinalMove(): boolean {
    return isFinal(this.line.played.at(-1)!);
  }

  /** What it gives out is only ever turned into text. */
  override get givesCopies(): boolean {
    return false;
  }
}

/**
 * A table's game in memory, under the server's defaults: no event is public, and no move can be undone, unless the
 * game says so. A long game is held as a row of sessions, so that the older ones can be let go. Each of its methods
 * runs the game's own code, and throws what that throws.
 */
export class LiveGame {
  /** As of the last `update`. */
  requests: readonly GameRequest[] = [];
  /** As of the last `update`, and `null` until the end. */
  outcome: Outcome | null = null;
  /** Whether several seats were ever asked at once, as far as it has seen. */
  hasAskedSeveral: boolean;
  /** How far the last redo led, without a move that it made final, which is news. An undo clears it. */
  redoneUpTo: number | undefined;

  readonly #game: Game;
  readonly #onError: (error: unknown) => void;
  readonly #earlier: Session[] = [];
  #session: Session;
  /** By seat, after the onlooker's. */
  #scenes: (Scene | undefined)[] = [];
  readonly #soundViews: unknown[] = [];
  #canHandOver = false;
  /** Whether `apply` last left `revealed` out of a move that it did not call `final`. */
  #wasUndeclared = false;
  #isFinalByDefault = false;

  /** Throws an `InputError` if `game` cannot play `record` as it was played. */
  constructor(game: Game, record: RecordData, onError: (error: unknown) => void) {
    this.#game = game.perfectInformation ? game : this.#closedByDefault(game);
    this.#session = new Session({ game: this.#game, record, players: [] });
    this.#session.errors$.subscribe(onError);
    this.#onError = onError;
    this.#isFinalByDefault = this.#wasUndeclared;
    this.hasAskedSeveral = record.moves.length > 0;
  }

  get moveCount(): number {
    return this.#session.offset + this.#session.length;
  }

  /** The index of the first move whose events it still has. */
  get firstMove(): number {
    return (this.#earlier[0] ?? this.#session).offset;
  }

  /** The record's check of the position, straight after the setup, a move or a redo. */
  get check(): string {
    return this.#session.check;
  }

  /** The scores so far. */
  get standing(): Outcome {
    const standing = standingOf(this.#game, this.#session.gameState);
    return findJsonFault(standing, 'outcome') ? { scores: [], winners: [] } : standing;
  }

  /** The game so far under these rules. Only before the first step. */
  get record(): RecordData {
    return { ...this.#session.record, movers: this.#session.movers };
  }

  /** Gives the step as it is stored. A refusal changes nothing. Call `update` after the last. */
  play(step: GameStep): GameStep | Refusal {
    const { seat } = step;
    if (step.type === 'move') {
      if (this.#canHandOver) this.#handOver();
      const played = this.#session.play(step.move, seat);
      if (!played.ok) return played;
      if (isFinal(played)) this.#isFinalByDefault = this.#wasUndeclared;
      this.#canHandOver = isFinal(played) && this.#session.length >= MOVES_A_SESSION;
      this.hasAskedSeveral ||= played.simultaneous === true;
      const isOptional = played.request.optional ? true : undefined;
      return { type: 'move', seat, id: step.id, move: played.move, isFallback: step.isFallback, isOptional };
    }
    const before = this.moveCount;
    const verdict = this.#reworded(this.#session[step.type](seat));
    if (!verdict.ok) return verdict;
    this.redoneUpTo =
      step.type === 'redo' ? this.moveCount - (this.#session.endsWithFinalMove ? 1 : 0) : undefined;
    return step.type === 'undo' ? { ...step, count: before - this.moveCount } : { ...step };
  }

  update(): void {
    const { requests, outcome } = this.#session.state;
    checkJson(outcome, 'The outcome', null);
    this.requests = requests;
    this.outcome = outcome;
    this.#scenes = [];
  }

  sceneFor(seat: number): Scene {
    return (this.#scenes[seat + 1] ??= this.#makeScene(seat));
  }

  /** The round and the scores, as far as the seat may know them. */
  progressFor(seat: number): Pick<TableSummary, 'round' | 'scores'> {
    const { progressIn, perfectInformation } = this.#game;
    const { round, scores } =
      progressIn?.(this.sceneFor(seat).view) ?? (perfectInformation ? { scores: this.standing.scores } : {});
    checkJson({ round, scores }, 'progressIn', seat);
    return { round, scores: scores?.length ? scores : undefined };
  }

  /** `from` is at least `firstMove`. */
  logFor(seat: number, from: number): readonly WireEntry[] {
    return from === this.moveCount - 1 ? this.sceneFor(seat).latest : this.#makeLog(seat, from);
  }

  /** Lets go of all but the latest moves. It runs none of the game's code. */
  forgetOldMoves(): void {
    if (this.#earlier.length > 1) this.#earlier.splice(0, this.#earlier.length - 1);
  }

  #makeLog(seat: number, from: number): WireEntry[] {
    const log: WireEntry[] = [];
    for (const session of from < this.#session.offset ? [...this.#earlier, this.#session] : [this.#session]) {
      for (const { seat: mover, turn, events } of session.logFor(seat, Math.max(0, from - session.offset))) {
        checkJson(events, 'events', seat);
        log.push([mover, turn, events]);
      }
    }
    return log;
  }

  #closedByDefault(game: Game): Game {
    return {
      ...game,
      filterEvent: game.filterEvent ?? (() => null),
      apply: (state, move, seat) => {
        const transition = game.apply(state, move, seat);
        this.#wasUndeclared = transition.revealed === undefined && !transition.final;
        return this.#wasUndeclared ? { ...transition, revealed: true } : transition;
      },
    };
  }

  /** The session would say that the move revealed something, which no one knows. */
  #reworded(verdict: Verdict): Verdict {
    return !verdict.ok && verdict.code === 'revealed' && this.#isFinalByDefault ? NOT_DECLARED_SAFE : verdict;
  }

  #makeScene(seat: number): Scene {
    const feed = this.#session.feedFor(seat);
    const { requests, undo, redo } = feed.state;
    const view = feed.view();
    checkJson(view, 'view', seat, this.#soundViews[seat + 1]);
    if (requests.some(({ kind, timeout }) => kind === 'reward' || timeout))
      checkJson(requests, 'requests', seat);
    this.#soundViews[seat + 1] = view;
    const latest = this.#makeLog(seat, Math.max(0, this.moveCount - 1));
    return { view, requests, latest, undo: this.#reworded(undo), redo };
  }

  /** After a final move, a session needs nothing of the past but the state. */
  #handOver(): void {
    const { gameState } = this.#session;
    const game = { ...this.#game, setup: () => gameState, resolveSetup: undefined };
    const next = new Session({ game, players: [] });
    next.offset = this.moveCount;
    next.errors$.subscribe(this.#onError);
    this.#earlier.push(this.#session);
    this.#session = next;
    this.#canHandOver = false;
  }
}

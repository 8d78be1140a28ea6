import { copyData } from '../game/copy-data.js';
import { requestsOf, type Game, type Outcome, type StateOf } from '../game/game.js';
import { refuseAsFramework, type Verdict } from '../game/verdict.js';
import { GameFeed } from '../feed/game-feed.js';
import type { Line } from '../feed/local-seat-feed.js';
import type { PlayedMove } from '../loop/play-move.js';
import { setupOfRecord, underPresentRules } from './open-record.js';
import { playRecord } from './play-record.js';
import { createRecord, embeddersPartOf, ownChecksOf, addChecks } from './record.js';
import type { GameRecord, RecordHead } from './record.js';

const READ_ONLY = /* @__PURE__ */ refuseAsFramework('read-only', 'A replay cannot be changed.');
const refuseChange = (): Verdict => READ_ONLY;

/** One state in this many is kept, so that a seek plays only a few moves. */
const LEAST_SPACING = 32;
/** A state can be large, so a very long game spaces its checkpoints more widely. */
const MOST_CHECKPOINTS = 128;

/**
 * A verified record that can be shown at any position. It opens at the last one.
 * @example
 * const replay = new Replay(game, readRecord(bytes));
 * replay.seek(12);
 * new GameSessionManager({ game, record: replay.record, players }); // plays on from there
 */
export class Replay<G extends Game = Game> extends GameFeed<G> {
  /** @internal */
  line: Line<G>;
  readonly #head: RecordHead<G>;
  readonly #played: readonly PlayedMove<G>[];
  /** None for a record that had none: a replay vouches for nothing that it did not see played. */
  readonly #checks: readonly string[] | undefined;
  readonly #outcome: Outcome | undefined;
  readonly #checkpoints: StateOf<G>[] = [];
  readonly #spacing: number;

  /** Throws an `InputError` that gives the number of the first move that is illegal or has drifted, if there is one. */
  constructor(game: G, record: GameRecord) {
    const present = underPresentRules(game, record);
    super(game, present.seats);
    const setup = setupOfRecord(game, present);
    this.#head = { game, setup, seats: copyData(this.seats), embeddersPart: embeddersPartOf(present) };
    this.#spacing = Math.max(LEAST_SPACING, Math.ceil(present.moves.length / MOST_CHECKPOINTS));
    const line = playRecord(game, setup, present, ({ played, state }) => {
      if (played.length % this.#spacing === 0) this.#checkpoints.push(state);
    });
    this.#played = line.played;
    this.#checks = ownChecksOf(present) && line.checks.keep();
    this.#outcome = this.#checks && line.outcome;
    this.line = this.#lineAt(line.moveCount, line.state);
  }

  /** The number of moves in the whole record. */
  get length(): number {
    return this.#played.length;
  }

  /** The seats that no bot played. */
  get people(): readonly number[] {
    return this.seats?.flatMap(({ bot }, seat) => (bot ? [] : [seat])) ?? [];
  }

  /** Always false. */
  get isLive(): boolean {
    return false;
  }

  /** The record up to the position shown. */
  get record(): GameRecord<G> {
    const { moveCount } = this.line;
    const record = createRecord(this.#head, this.#played.slice(0, moveCount));
    const checks = this.#checks?.slice(0, moveCount + 1);
    if (checks) addChecks(record, () => checks, moveCount === this.length ? this.#outcome : undefined);
    return record;
  }

  /** Shows the position after `moveCount` moves, kept within the record. One step forward emits its events. */
  seek(moveCount: number): void {
    const target = Math.max(0, Math.min(this.length, Math.trunc(moveCount) || 0));
    if (target === this.line.moveCount) return;
    const isStep = target === this.line.moveCount + 1;
    const checkpoint = Math.floor(target / this.#spacing);
    const from = isStep ? this.line.moveCount : checkpoint * this.#spacing;
    let state: unknown = isStep ? this.line.state : this.#checkpoints[checkpoint];
    for (const { move, request } of this.#played.slice(from, target))
      state = this.game.apply(state, move, request.seat).state;
    this.line = this.#lineAt(target, state as StateOf<G>);
    this.commit();
    this.publish(isStep ? this.#played[target - 1] : undefined);
  }

  /** @internal */
  send(_move: unknown, _seat: number, onSettled?: (verdict: Verdict) => void): void {
    onSettled?.(READ_ONLY);
  }

  /** @internal */
  readonly undo: () => Verdict = refuseChange;
  /** @internal */
  readonly redo: () => Verdict = refuseChange;

  #lineAt(moveCount: number, state: StateOf<G>): Line<G> {
    const outcome = moveCount === this.length ? this.#outcome : undefined;
    const requests = outcome ? [] : requestsOf(this.game, state);
    const played = this.#played;
    return {
      state,
      requests,
      outcome,
      played,
      moveCount,
      undoVerdict: refuseChange,
      redoVerdict: refuseChange,
    };
  }
}

import { outcomeOf, requestsOf } from '../game/game.js';
import type { Game, GameRequest, MoveOf, Outcome, SetupOf, StateOf, ViewOf } from '../game/game.js';
import { NOT_ASKED, OK, refuseAsFramework, type Refusal, type Verdict } from '../game/verdict.js';
import { LineChecks } from './line-checks.js';
import { GameActionProcessor, type PlayedMove } from './game-action-processor.js';
import { isFinal, lastStepOf, playAgain, type OpenMove, type Replayed } from './take-back.js';

const NEW_TURN = /* @__PURE__ */ refuseAsFramework(
  'nothing-to-undo',
  'There is nothing to undo in this turn.',
);
const REVEALED = /* @__PURE__ */ refuseAsFramework(
  'revealed',
  'The last move revealed something, so it is final.',
);
const FINAL = /* @__PURE__ */ refuseAsFramework('final', 'The rules make the last move final.');
const RELIED_ON = /* @__PURE__ */ refuseAsFramework('relied-on', 'Another player’s move depends on it.');
const NO_REDO = /* @__PURE__ */ refuseAsFramework('nothing-to-redo', 'There is nothing to redo.');
const OVERTAKEN = /* @__PURE__ */ refuseAsFramework('overtaken', 'Another player’s move has ruled it out.');

interface Step<G extends Game> {
  readonly seat: number;
  readonly moves: readonly OpenMove<G>[];
}

/** What an undo or a redo would do. */
interface Change<G extends Game> extends Replayed<G> {
  readonly ok: true;
  readonly step: Step<G>;
}

const isRequired = ({ optional }: GameRequest): boolean => !optional;

/** An optional answer and a move that the game waited for are no peers: the later one replies to the earlier. */
function arePeers(one: GameRequest, other: GameRequest): boolean {
  return !one.optional === !other.optional;
}

/** The moves of a game and the state that they lead to. It keeps older states only while an undo can reach them. */
export class GameLine<G extends Game> {
  readonly played: PlayedMove<G>[] = [];
  readonly #game: G;
  readonly #checks: LineChecks;
  #processor: GameActionProcessor<G>;
  /** The end of `played`, since the last move that was final. */
  #open: OpenMove<G>[] = [];
  #undone: Step<G>[] = [];
  #barrier: Refusal = NEW_TURN;
  #owners: readonly number[] | null = null;
  #lastOwners: readonly number[] = [];

  constructor(game: G, setup: SetupOf<G>) {
    this.#game = game;
    this.#checks = new LineChecks(game, setup, this.played);
    this.#processor = new GameActionProcessor(game, game.setup(setup) as StateOf<G>);
  }

  get state(): StateOf<G> {
    return this.#processor.state;
  }

  get requests(): readonly GameRequest<MoveOf<G>>[] {
    return this.#processor.requests;
  }

  get moveCount(): number {
    return this.played.length;
  }

  get check(): string {
    return this.#checks.last(this.state);
  }

  /** The checks of the first position and of the one after each move. From now on each move adds its own at once. */
  keepChecks(): readonly string[] {
    return this.#checks.keep(this.state);
  }

  /** Only at the end. */
  get outcome(): Outcome | undefined {
    return this.requests.length > 0 ? undefined : outcomeOf(this.#game, this.state);
  }

  /** Whose turn ended last: the seats that were asked for its first action. */
  get lastTurnsOwners(): readonly number[] {
    return this.#lastOwners;
  }

  requestOf(seat: number | undefined): GameRequest<MoveOf<G>> | undefined {
    return this.requests.find((request) => request.seat === seat);
  }

  play(move: unknown, seat: number | undefined, maxSize: number, view?: ViewOf<G>): PlayedMove<G> | Refusal {
    const processor = this.#processor;
    const { state: before, requests } = processor;
    const played = processor.play(move, seat, maxSize, view);
    if (!played.ok) return played;
    if (played.request.kind === 'action')
      this.#owners ??= (played.simultaneous ? requests.filter(isRequired) : requests).map(({ seat }) => seat);
    if (this.#undone.length > 0)
      this.#undone = this.#undone.filter(
        ({ seat: undoer, moves }) =>
          played.simultaneous &&
          undoer !== played.request.seat &&
          arePeers(moves[0]!.played.request, played.request),
      );
    this.#append({ before, played }, processor.state);
    return played;
  }

  /** For `seat`, or else for whoever moved last. */
  undoVerdict(seat?: number): Verdict {
    const change = this.#tryUndo(seat);
    return change.ok ? OK : change;
  }

  /** For `seat`, or else for whoever undid last. */
  redoVerdict(seat?: number): Verdict {
    const change = this.#tryRedo(seat);
    return change.ok ? OK : change;
  }

  undo(seat?: number): { readonly ok: true; readonly seat: number } | Refusal {
    const change = this.#tryUndo(seat);
    if (!change.ok) return change;
    const { step } = change;
    const removed = this.#open.splice(this.#open.indexOf(step.moves[0]!));
    this.played.length -= removed.length;
    this.#checks.remove(removed.length);
    this.#undone.push(step);
    return this.#adopt(change);
  }

  redo(seat?: number): { readonly ok: true; readonly seat: number } | Refusal {
    const change = this.#tryRedo(seat);
    if (!change.ok) return change;
    this.#undone = this.#undone.filter((step) => step !== change.step);
    return this.#adopt(change);
  }

  #adopt({ processor, moves, step }: Change<G>): { readonly ok: true; readonly seat: number } {
    this.#processor = processor;
    moves.forEach((move, index) => {
      const after = index + 1 < moves.length ? moves[index + 1]!.before : processor.state;
      this.#append(move, after);
    });
    return { ok: true, seat: step.seat };
  }

  #append(move: OpenMove<G>, after: StateOf<G>): void {
    const { played } = move;
    this.played.push(played);
    this.#checks.add(played, after);
    if (!isFinal(played)) return void this.#open.push(move);
    this.#open = [];
    this.#undone = [];
    this.#barrier = played.endedTurn ? NEW_TURN : played.revealed ? REVEALED : FINAL;
    if (!played.endedTurn) return;
    this.#lastOwners = this.#owners ?? [played.request.seat];
    this.#owners = null;
  }

  #tryUndo(asker: number | undefined): Change<G> | Refusal {
    const lastMover = this.#open.at(-1)?.played.request.seat;
    if (lastMover === undefined) return this.#barrier;
    const seat = asker ?? lastMover;
    const request = this.requestOf(seat);
    const moves = lastStepOf(this.#open, seat);
    const first = moves[0];
    if (!first) return request ? NEW_TURN : NOT_ASKED;
    // A seat that is asked no longer has handed over, unless it merely finished before the others.
    const asked = first.played.request;
    const isSameTurn =
      request && (asked.optional || !request.optional)
        ? request.turn === asked.turn
        : this.#wasOneOfSeveral(first);
    if (!isSameTurn) return NEW_TURN;

    const later = this.#open.slice(this.#open.indexOf(first)).filter((move) => !moves.includes(move));
    if (later.some(({ played }) => !arePeers(asked, played.request))) return RELIED_ON;
    const without = playAgain(this.#game, first.before, later);
    const isAskedAgain = without?.processor.requests.some((other) => other.seat === seat);
    if (!without || !isAskedAgain || without.moves.some(({ played }) => isFinal(played))) return RELIED_ON;
    return { ok: true, step: { seat, moves }, ...without };
  }

  /** Optional requests beside it do not make a move that the game waited for one of several. */
  #wasOneOfSeveral({ before, played: { request, simultaneous } }: OpenMove<G>): boolean {
    if (!simultaneous) return false;
    return !!request.optional || requestsOf(this.#game, before).filter(isRequired).length > 1;
  }

  #tryRedo(asker: number | undefined): Change<G> | Refusal {
    const step = this.#undone.findLast(({ seat }) => asker === undefined || seat === asker);
    if (!step) return this.#undone.length > 0 && !this.requestOf(asker) ? NOT_ASKED : NO_REDO;
    const again = playAgain(this.#game, this.state, step.moves);
    if (!again || again.moves.slice(0, -1).some(({ played }) => isFinal(played))) return OVERTAKEN;
    return { ok: true, step, ...again };
  }
}

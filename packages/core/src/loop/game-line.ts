import { outcomeOf, standingOf } from '../game/game.js';
import type { Game, GameRequest, MoveOf, Outcome, SetupOf, StateOf, ViewOf } from '../game/game.js';
import { NOT_ASKED, OK, refuseAsFramework, type Refusal, type Verdict } from '../game/verdict.js';
import { LineChecks } from './line-checks.js';
import { playMove, positionOf, requestOf, type PlayedMove, type Ply, type Position } from './play-move.js';
import { isFinal, lastStepOf, playAgain } from './take-back.js';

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

interface UndoableAction<G extends Game> {
  readonly seat: number;
  readonly moves: readonly Ply<G>[];
}

/** What an undo or a redo would do. */
interface Change<G extends Game> {
  readonly ok: true;
  readonly step: UndoableAction<G>;
  /** The moves that it plays: the step's own for a redo, and for an undo the later ones of other seats. */
  readonly again: readonly Ply<G>[];
}

const isRequired = ({ optional }: GameRequest): boolean => !optional;
const hasFinal = (moves: readonly Ply<Game>[]): boolean => moves.some(({ played }) => isFinal(played));

/** An optional answer and a move that the game waited for are no peers: the later one replies to the earlier. */
function arePeers(one: GameRequest, other: GameRequest): boolean {
  return !one.optional === !other.optional;
}

/** Optional requests beside it do not make a move that the game waited for one of several. */
function wasOneOfSeveral<G extends Game>({ before: { requests }, played }: Ply<G>): boolean {
  return (played.request.optional ? requests : requests.filter(isRequired)).length > 1;
}

/** The moves of a game and the state that they lead to. It keeps older states only while an undo can reach them. */
export class GameLine<G extends Game> {
  readonly played: PlayedMove<G>[] = [];
  readonly checks: LineChecks;
  readonly #game: G;
  #position: Position<G>;
  /** The end of `played`, since the last move that was final. */
  #open: Ply<G>[] = [];
  #undone: UndoableAction<G>[] = [];
  #barrier: Refusal = NEW_TURN;
  #decided: Outcome | undefined;
  #owners: readonly number[] | null = null;
  #lastOwners: readonly number[] = [];

  constructor(game: G, setup: SetupOf<G>) {
    this.#game = game;
    this.#position = positionOf(game, game.setup(setup));
    this.checks = new LineChecks(game, setup, this);
  }

  get state(): StateOf<G> {
    return this.#position.state;
  }

  get requests(): readonly GameRequest<MoveOf<G>>[] {
    return this.#position.requests;
  }

  get moveCount(): number {
    return this.played.length;
  }

  /** Only at the end. */
  get outcome(): Outcome | undefined {
    return this.requests.length > 0 ? undefined : (this.#decided ?? outcomeOf(this.#game, this.state));
  }

  /** Ends the game where it stands, with a result that seats which were given up have decided. */
  endWith(result: Outcome): void {
    this.#decided = { ...standingOf(this.#game, this.state), teams: undefined, ...result };
    this.#position = { state: this.state, requests: [] };
    this.#open = [];
  }

  /** Whose turn ended last: the seats that were asked for its first action. */
  get lastTurnsOwners(): readonly number[] {
    return this.#lastOwners;
  }

  /** Takes what `playMove` takes. */
  play(move: unknown, seat: number | undefined, maxSize: number, view?: ViewOf<G>): PlayedMove<G> | Refusal {
    const { requests } = this;
    const ply = playMove(this.#game, this.#position, move, seat, maxSize, view);
    if (!ply.ok) return ply;
    const { played } = ply;
    if (played.request.kind === 'action')
      this.#owners ??= (played.simultaneous ? requests.filter(isRequired) : requests).map(({ seat }) => seat);
    if (this.#undone.length > 0)
      this.#undone = this.#undone.filter(
        ({ seat: undoer, moves }) =>
          played.simultaneous &&
          undoer !== played.request.seat &&
          arePeers(moves[0]!.played.request, played.request),
      );
    this.#append(ply);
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

  undo(seat?: number): Change<G> | Refusal {
    const change = this.#tryUndo(seat);
    if (!change.ok) return change;
    const first = change.step.moves[0]!;
    this.played.length -= this.#open.splice(this.#open.indexOf(first)).length;
    this.#position = first.before;
    this.checks.update();
    this.#undone.push(change.step);
    for (const ply of change.again) this.#append(ply);
    return change;
  }

  redo(seat?: number): Change<G> | Refusal {
    const change = this.#tryRedo(seat);
    if (!change.ok) return change;
    this.#undone = this.#undone.filter((step) => step !== change.step);
    for (const ply of change.again) this.#append(ply);
    return change;
  }

  #append(ply: Ply<G>): void {
    const { played } = ply;
    this.played.push(played);
    this.#position = ply.after;
    this.checks.update();
    if (!isFinal(played)) return void this.#open.push(ply);
    if (this.#open.length > 0) this.#open = [];
    if (this.#undone.length > 0) this.#undone = [];
    this.#barrier = played.endedTurn ? NEW_TURN : played.revealed ? REVEALED : FINAL;
    if (!played.endedTurn) return;
    this.#lastOwners = this.#owners ?? [played.request.seat];
    this.#owners = null;
  }

  #tryUndo(asker: number | undefined): Change<G> | Refusal {
    const lastMover = this.#open.at(-1)?.played.request.seat;
    if (lastMover === undefined) return this.#barrier;
    const seat = asker ?? lastMover;
    const request = requestOf(this.#position, seat);
    const moves = lastStepOf(this.#open, seat);
    const first = moves[0];
    if (!first) return request ? NEW_TURN : NOT_ASKED;
    // A seat that is asked no longer has handed over, unless it merely finished before the others.
    const asked = first.played.request;
    const isSameTurn =
      request && (asked.optional || !request.optional) ? request.turn === asked.turn : wasOneOfSeveral(first);
    if (!isSameTurn) return NEW_TURN;

    const later = this.#open.slice(this.#open.indexOf(first)).filter((move) => !moves.includes(move));
    if (later.some(({ played }) => !arePeers(asked, played.request))) return RELIED_ON;
    const again = playAgain(this.#game, first.before, later);
    if (!again || !requestOf(again.at(-1)?.after ?? first.before, seat) || hasFinal(again)) return RELIED_ON;
    return { ok: true, step: { seat, moves }, again };
  }

  #tryRedo(asker: number | undefined): Change<G> | Refusal {
    const step = this.#undone.findLast(({ seat }) => asker === undefined || seat === asker);
    if (!step) return this.#undone.length > 0 && !requestOf(this.#position, asker) ? NOT_ASKED : NO_REDO;
    const again = playAgain(this.#game, this.#position, step.moves);
    return !again || hasFinal(again.slice(0, -1)) ? OVERTAKEN : { ok: true, step, again };
  }
}

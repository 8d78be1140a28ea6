import type { SeatFeed } from '../feed/seat-feed.js';
import type { Game, GameRequest, MoveOf } from '../game/game.js';
import type { Refusal, Verdict } from '../game/verdict.js';
import { askFor, SILENCE, type ActionPlayer } from '../players/player.js';
import { OpenPrompt, type Question } from './open-prompt.js';

/** A move that a player sent and the rules refused. */
export interface RefusedMove extends Refusal {
  readonly seat: number;
  readonly move: unknown;
  /** Set if the move was legal until another seat got in first. That is no fault of its player. */
  readonly lostRace?: boolean;
}

/** A seat's feed, local or remote, as its driver reads it. */
export interface DrivenFeed<G extends Game = Game> extends Pick<SeatFeed<G>, 'game' | 'seat' | 'send'> {
  /** What the seat is asked now. */
  readonly ownRequest: GameRequest<MoveOf<G>> | undefined;
  /** Changes with each move, undo and redo of this seat, whoever made it. */
  readonly mark: number;
  /** Whether a move, an undo or a redo of this seat is on its way. */
  readonly isSending: boolean;
  questionFor(request: GameRequest<MoveOf<G>>): Question<G>;
}

/** Whom a driver reports to. */
export interface DriverOwner {
  /** Returns whether the refusal counts against the player. */
  onRefused(refused: RefusedMove): boolean;
  /** Does `work` unless the run has stopped, and stops it with whatever is thrown. */
  attempt(work: () => void): void;
  stop(reason: unknown): void;
  askOpenSeats(): void;
}

/** A player whose moves are refused this often in a row is broken, and asking again would never end. */
const MAX_REFUSALS = 10;

/** Whether `request` is still the question that was put, so that a half-built answer is worth keeping. */
function continues(asked: GameRequest, request: GameRequest): boolean {
  return request.kind === asked.kind && request.turn === asked.turn && !request.optional === !asked.optional;
}

/** Connects one seat's feed to its player: asks, keeps the prompt up to date, and sends the answer. */
export class SeatDriver<G extends Game> {
  readonly feed: DrivenFeed<G>;
  readonly player: ActionPlayer<G>;
  /** The pause that the seat's next request waits for. */
  pause: Promise<unknown> | undefined;
  /** Whether the seat has answered its optional request, or has let it be. A bot is then not asked again. */
  hasHadChance = false;

  readonly #owner: DriverOwner;
  #status: 'idle' | 'asking' | 'sending' = 'idle';
  /** Kept after its answer, because withdrawing it also stops a plan. */
  #latest: OpenPrompt<G> | undefined;
  /** The feed's mark as this player's own moves have left it. */
  #mark: number;
  /** Why the last move came back. */
  #refusal: Refusal | undefined;
  #refusalsInARow = 0;

  constructor(feed: DrivenFeed<G>, player: ActionPlayer<G>, owner: DriverOwner) {
    this.feed = feed;
    this.player = player;
    this.#owner = owner;
    this.#mark = feed.mark;
  }

  get isAsking(): boolean {
    return this.#status === 'asking';
  }

  get isReady(): boolean {
    return this.#status === 'idle' && !this.pause && !this.feed.isSending;
  }

  /** Puts `request` to the player, and sends the answer if it is still wanted by then. */
  ask(request: GameRequest<MoveOf<G>>): void {
    const asked = new OpenPrompt(this.feed.game, this.feed.questionFor(request), this.#refusal);
    this.#latest = asked;
    this.#status = 'asking';
    this.#refusal = undefined;
    Promise.resolve(askFor(request, this.player, asked.prompt)).then(
      (move) => this.#wants(asked) && this.#owner.attempt(() => this.#send(move, asked)),
      (error: unknown) => this.#wants(asked) && this.#owner.stop(error),
    );
  }

  /** After a change in the feed: shows it to a player who is still asked, or withdraws what is no longer wanted. */
  refresh(): void {
    if (this.#status === 'sending') return;
    const { feed } = this;
    if (feed.mark !== this.#mark) {
      // An undo, or a move that came another way, also ends what the player had planned.
      this.#mark = feed.mark;
      this.pause = undefined;
      this.withdraw();
    }
    if (this.#refusal && !feed.ownRequest) this.#refusal = undefined;
    if (!this.isAsking && !this.hasHadChance) return;
    const request = feed.ownRequest;
    const latest = this.#latest;
    const isSame = request && (!latest || continues(latest.request, request));
    if (!isSame || !request.optional) this.hasHadChance = false;
    if (!this.isAsking) return;
    if (isSame) latest!.refresh(feed.questionFor(request));
    else this.withdraw();
  }

  withdraw(): void {
    this.#status = 'idle';
    this.#latest?.withdraw();
  }

  #wants(asked: OpenPrompt<G>): boolean {
    return this.isAsking && this.#latest === asked;
  }

  #send(move: MoveOf<G>, asked: OpenPrompt<G>): void {
    // An undo got in first, so this answers a position that is going.
    if (this.feed.isSending) return this.withdraw();
    if (asked.request.optional && move === SILENCE) {
      this.#status = 'idle';
      this.hasHadChance = true;
      return this.#owner.askOpenSeats();
    }
    this.#status = 'sending';
    this.feed.send(move, (verdict) => this.#settle(verdict, move, asked));
  }

  #settle(verdict: Verdict, move: unknown, asked: OpenPrompt<G>): void {
    this.#status = 'idle';
    this.hasHadChance = verdict.ok && !!asked.request.optional;
    if (!verdict.ok) return this.#takeRefusal(verdict, move, asked);
    this.#mark = this.feed.mark;
    this.#refusalsInARow = 0;
  }

  /** The seat is asked again by whoever gave the refusal, once the run knows what else has happened. */
  #takeRefusal(refusal: Refusal, move: unknown, asked: OpenPrompt<G>): void {
    const { seat, mark, ownRequest } = this.feed;
    const now = mark === this.#mark ? ownRequest && this.feed.questionFor(ownRequest) : undefined;
    const lostRace = asked.lostRace(move, now);
    this.#refusal = refusal;
    const counts = this.#owner.onRefused({ ...refusal, seat, move, ...(lostRace && { lostRace }) });
    if (counts && !lostRace && ++this.#refusalsInARow === MAX_REFUSALS)
      this.#owner.stop(
        new Error(`Seat ${seat} sent ${MAX_REFUSALS} illegal moves in a row: ${refusal.message}`),
      );
  }
}

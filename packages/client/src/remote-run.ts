import { ActionVerifier, askPlayer, HumanPlayer, InputError } from '@turnsmith/core';
import type { ActionPlayer, Game, GameRequest, Outcome, Prompt, Refusal, RefusedMove } from '@turnsmith/core';
import { Subject, Subscription, type Unsubscribable } from 'rxjs';
import type { Picture } from './protocol/messages.js';
import { errorOf, isPassing, OFFLINE, refusalOf, SENDING } from './refusals.js';
import type { TableWindow } from './table-window.js';

export interface RunOptions {
  readonly game: Game;
  readonly player: ActionPlayer | undefined;
  readonly actionManager: { registerPlayer(player: HumanPlayer): Unsubscribable } | undefined;
  readonly onRefused: (refused: RefusedMove) => void;
}

/** The latest request that was put to the player. */
interface Asking {
  readonly controller: AbortController;
  readonly refreshed: Subject<Prompt>;
  /** The seat's mark when it was put, and after its answer the one that this led to. */
  mark: number;
  /** The rules on each view that the player has been shown. */
  readonly verifiers: ActionVerifier[];
  prompt: Prompt;
  isAnswered: boolean;
}

const MAX_REFUSALS = 10;
/** Keeps a bot from hammering a server that cannot store its move. */
const BREATHER_MS = 400;

const NOT_JSON = /* @__PURE__ */ refusalOf('malformed-move', 'The move cannot be verified: It is not JSON.');

function isJson(move: unknown): boolean {
  try {
    JSON.stringify(move);
    return true;
  } catch {
    return false;
  }
}

/** One call of a remote seat's `run()`: it keeps the player asked for as long as the server's picture asks the seat. */
export class RemoteRun {
  readonly promise: Promise<Outcome>;
  readonly #window: TableWindow;
  readonly #options: RunOptions;
  readonly #ties = new Subscription();
  #resolve!: (outcome: Outcome) => void;
  #reject!: (reason: unknown) => void;
  #asking: Asking | null = null;
  #refusal: Refusal | undefined;
  #refusalsInARow = 0;
  #breather: ReturnType<typeof setTimeout> | undefined;
  /** The turn in progress, and whether it began as this seat's. */
  #turn: { readonly number: number; readonly isOwn: boolean } | null = null;

  constructor(window: TableWindow, options: RunOptions) {
    this.#window = window;
    this.#options = options;
    this.promise = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  get isStopped(): boolean {
    return this.#ties.closed;
  }

  start(): void {
    const { player, actionManager } = this.#options;
    if (actionManager && player instanceof HumanPlayer) this.#ties.add(actionManager.registerPlayer(player));
    this.#ties.add(this.#window.changed$.subscribe(() => this.#follow()));
    this.#ties.add(() => clearTimeout(this.#breather));
    this.#follow();
  }

  stop(reason: unknown): void {
    if (this.isStopped) return;
    this.#ties.unsubscribe();
    this.#withdraw();
    this.#reject(reason);
  }

  #follow(): void {
    if (this.isStopped) return;
    try {
      const { picture, closedBy, isSending } = this.#window;
      const { status, reason = 'The table has stopped.' } = picture!.info;
      const { outcome } = picture!;
      if (outcome && (!isSending || closedBy)) return this.#finish(outcome);
      if (closedBy) throw errorOf(closedBy);
      if (status === 'stopped' || (status === 'over' && !outcome))
        throw new InputError('table-stopped', reason);
      if (isSending) return this.#holdOpenPrompt();
      this.#followTurn(picture!);
      if (!this.isStopped) this.#followRequest(picture!);
    } catch (error) {
      this.stop(error);
    }
  }

  /** While an undo is on its way, a move would answer a position that is going. */
  #holdOpenPrompt(): void {
    const asking = this.#asking;
    if (asking && !asking.isAnswered) this.#refresh(asking, asking.prompt.request, asking.prompt.view);
  }

  #tellTurnEnded(gameOver: boolean): void {
    const told: unknown = this.#options.player?.onTurnEnded?.(this.#window.seat, gameOver);
    if (told instanceof Promise) told.catch((error: unknown) => this.stop(error));
  }

  #followTurn({ requests }: Picture): void {
    const { seat } = this.#window;
    const last = this.#turn;
    if (last && requests.some(({ turn }) => turn === last.number)) return;
    const own = requests.find((request) => request.seat === seat);
    const first = own ?? requests[0];
    this.#turn = first ? { number: first.turn, isOwn: own !== undefined } : null;
    if (last?.isOwn) this.#tellTurnEnded(false);
  }

  #followRequest(picture: Picture): void {
    const { seat } = this.#window;
    const isAway = picture.info.seats[seat]?.away !== undefined;
    const request = isAway ? undefined : picture.requests.find((open) => open.seat === seat);
    const asking = this.#asking;
    if (asking && !asking.isAnswered) {
      const { kind, turn } = asking.prompt.request;
      const isSame = request?.kind === kind && request.turn === turn && asking.mark === picture.mark;
      if (isSame) return this.#refresh(asking, request, picture.view);
      this.#withdraw();
    }
    // An undo, or a move from another device, also ends what the player had planned after the last answer.
    if (isAway || this.#asking?.mark !== picture.mark) this.#withdraw();
    if (!request) this.#refusal = undefined;
    else if (this.#options.player && !this.#breather) this.#ask(this.#options.player, request, picture);
  }

  #promptFor(request: GameRequest, view: unknown): Pick<Prompt, 'request' | 'view' | 'verifier' | 'hold'> {
    const verifier = new ActionVerifier(this.#options.game, view);
    if (!this.#window.isAttached) return { request, view, verifier, hold: OFFLINE };
    return { request, view, verifier, hold: this.#window.isSending ? SENDING : undefined };
  }

  #refresh(asking: Asking, request: GameRequest, view: unknown): void {
    const { prompt } = asking;
    const fresh = this.#promptFor(request, view);
    if (prompt.request === request && prompt.view === view && prompt.hold === fresh.hold) return;
    asking.prompt = { ...prompt, ...fresh };
    if (prompt.view !== view) asking.verifiers.push(fresh.verifier);
    asking.refreshed.next(asking.prompt);
  }

  #ask(player: ActionPlayer, request: GameRequest, { view, mark }: Picture): void {
    const controller = new AbortController();
    const refreshed = new Subject<Prompt>();
    const prompt = {
      ...this.#promptFor(request, view),
      signal: controller.signal,
      refreshed$: refreshed.asObservable(),
      refusal: this.#refusal,
    };
    const asking = { controller, refreshed, mark, verifiers: [prompt.verifier], prompt, isAnswered: false };
    this.#asking = asking;
    this.#refusal = undefined;
    Promise.resolve(askPlayer(player, prompt))
      .then((move) => this.#asking === asking && this.#send(asking, move))
      .catch((error: unknown) => this.#asking === asking && this.stop(error));
  }

  #send(asking: Asking, move: unknown): void {
    asking.isAnswered = true;
    // An undo got in first, so this answers a position that is going.
    if (this.#window.isSending) return this.#withdraw();
    if (!isJson(move)) {
      this.#onRefused(asking, move, NOT_JSON);
      return this.#follow();
    }
    const step = {
      name: 'move',
      turn: asking.prompt.request.turn,
      move: move ?? null,
      mark: asking.mark,
    } as const;
    this.#window.send(step, (refusal) => {
      if (refusal) return this.#onRefused(asking, move, refusal);
      this.#refusalsInARow = 0;
      asking.mark = this.#window.picture!.mark;
    });
  }

  #onRefused(asking: Asking, move: unknown, refusal: Refusal): void {
    const { seat, picture } = this.#window;
    const wasLegal = asking.verifiers.some((verifier) => verifier.verify(move).ok);
    const hasMovedOn =
      asking.verifiers.length > 1 || picture!.view !== asking.prompt.view || picture!.mark !== asking.mark;
    const lostRace = wasLegal && hasMovedOn;
    this.#refusal = refusal;
    this.#options.onRefused({ ...refusal, seat, move, ...(lostRace && { lostRace }) });
    // A person may go on trying a legal move over which the rules fail. A bot would do so for ever.
    if (refusal.code === 'game-failed' && this.#options.player instanceof HumanPlayer) return;
    if (isPassing(refusal)) this.#breathe();
    else if (!lostRace && ++this.#refusalsInARow === MAX_REFUSALS)
      this.stop(new Error(`Seat ${seat} sent ${MAX_REFUSALS} illegal moves in a row: ${refusal.message}`));
  }

  #breathe(): void {
    if (this.isStopped || this.#options.player instanceof HumanPlayer) return;
    this.#breather = setTimeout(() => {
      this.#breather = undefined;
      this.#follow();
    }, BREATHER_MS);
  }

  #withdraw(): void {
    const asking = this.#asking;
    this.#asking = null;
    asking?.controller.abort();
  }

  #finish(outcome: Outcome): void {
    if (this.#asking?.isAnswered === false) this.#withdraw();
    this.#tellTurnEnded(true);
    this.#ties.unsubscribe();
    this.#resolve(outcome);
  }
}

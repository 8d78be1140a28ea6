import {
  findSecret,
  requestsOf,
  type Game,
  type GameRequest,
  type Outcome,
  type Secret,
  type Transition,
} from '@turnsmith/core';
import { listsSeats } from './contract-shapes.js';
import { brief } from './difference.js';

/** One move of a checked game. */
export interface WatchedMove {
  readonly state: unknown;
  readonly request: GameRequest;
  readonly move: unknown;
  readonly transition: Transition<unknown, unknown>;
  /** How many seats have been asked so far. */
  readonly seats: number;
}

const OR_PERFECT = 'or say `perfectInformation: true` if the game hides nothing.';

/** Collects, from the moves that `checkGame` plays, what a server would withhold, give away or ignore. */
export class OnlineWarnings {
  readonly #game: Game;
  #withheldEvent: string | undefined;
  #finalMove: string | undefined;
  #secret: Secret | undefined;
  #ignoredTeams: string | undefined;

  constructor(game: Game) {
    this.#game = game;
  }

  /** Each names the line that mends it. */
  get all(): string[] {
    const warnings: string[] = [];
    if (this.#withheldEvent)
      warnings.push(
        `Online, no one is sent events such as ${this.#withheldEvent}, because the game has no \`filterEvent\`. ` +
          `Add \`filterEvent: (event) => event\` if all events are public, ${OR_PERFECT}`,
      );
    if (this.#finalMove)
      warnings.push(
        `Online, moves such as ${this.#finalMove} cannot be undone, because \`apply\` leaves out \`revealed\`. ` +
          `Return \`revealed: false\` where a move shows nothing hidden, \`final: true\` where it is meant to stand, ${OR_PERFECT}`,
      );
    if (this.#secret) {
      const { seat, keptFrom, path } = this.#secret;
      warnings.push(
        `The game says \`perfectInformation\`, but \`view\` treats ${path} differently for seats ${seat} and ${keptFrom}. ` +
          'Remove that line, or a shared screen, events and undo may give secrets away.',
      );
    }
    if (this.#ignoredTeams)
      warnings.push(
        `The outcome's \`teams\` is ${this.#ignoredTeams}, so bots, playtests and results ignore it. ` +
          'Give lists of seats, such as [[0, 2], [1, 3]], or give the member another name.',
      );
    return warnings;
  }

  watch(played: WatchedMove): void {
    if (this.#game.perfectInformation) return this.#lookForSecret(played);
    const { events = [], revealed, final } = played.transition;
    if (events.length > 0 && !this.#game.filterEvent) this.#withheldEvent ??= brief(events[0]);
    if (revealed === undefined && !final && this.#leavesTurnOpen(played))
      this.#finalMove ??= brief(played.move);
  }

  watchOutcome(outcome: Outcome): void {
    if ((outcome.teams ?? null) !== null && !listsSeats(outcome)) this.#ignoredTeams ??= brief(outcome.teams);
  }

  /** A move that ends its turn, or hands it to another seat, cannot be undone anyway. */
  #leavesTurnOpen({ state, request, transition }: WatchedMove): boolean {
    const open = requestsOf(this.#game, transition.state).filter(({ turn }) => turn === request.turn);
    const wasSimultaneous = requestsOf(this.#game, state).length > 1;
    return open.some(({ seat }) => seat === request.seat || wasSimultaneous);
  }

  #lookForSecret({ state, seats }: WatchedMove): void {
    if (this.#secret) return;
    try {
      const secret = findSecret(this.#game, state, [...Array(seats).keys()]);
      if (secret?.isCertain) this.#secret = secret;
    } catch {
      // A view that throws is for the checks to report, with its seed and its moves.
    }
  }
}

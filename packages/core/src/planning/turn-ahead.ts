import type { DraftController } from '../action-creation/draft-controller.js';
import type { DraftState } from '../action-creation/draft-state.js';
import { closeAction, resume, suspendAhead } from '../action-creation/transitions.js';
import type { SeatFeed } from '../feed/seat-feed.js';
import { ActionVerifier } from '../game/action-verifier.js';
import type { GameRequest } from '../game/game.js';
import type { Prompt } from '../players/player.js';
import type { ErrorChannel } from '../streams/error-channel.js';

function ownRequestOf({ state, seat }: SeatFeed): GameRequest | undefined {
  return state.requests.find((request) => request.seat === seat);
}

/** The prompt of the seat's next turn, or `null` if none will come. */
function promptAheadOf(feed: SeatFeed): Prompt | null {
  const { game, seat, state } = feed;
  if (!state.request) return null;
  const own = ownRequestOf(feed);
  const ahead = own ? { view: feed.view() } : game.turnAhead!(feed.view());
  if (!ahead) return null;
  const { view, mode } = ahead;
  return {
    request: own ?? { kind: 'action', seat, turn: state.request.turn, ...(mode && { mode }) },
    view,
    verifier: new ActionVerifier(game, view),
    // Nothing waits for an answer to this prompt, so nothing withdraws it.
    signal: new AbortController().signal,
  };
}

function draftAhead(state: DraftState, prompt: Prompt): DraftState {
  return state.ahead === prompt ? state : resume({ ...state, ahead: prompt });
}

/** Closes the draft that was made out of turn, and leaves alone a reward that is being chosen. */
function cancelAhead(before: DraftState): DraftState {
  const state = suspendAhead(before);
  return state.suspended ? { ...closeAction(resume(state)), open: state.open } : state;
}

/** Gives a seat's draft controller the prompt of its next turn, while the seat is not asked. */
export class TurnAhead {
  /** The feed of each `Planner` that runs for the seat. */
  readonly feeds: SeatFeed[] = [];
  readonly #controller: DraftController;
  readonly #errors: ErrorChannel;
  /** What the feed showed when it was last read. The prompt is made when it is first needed. */
  #seen: { readonly position: object; readonly ownMoves: number; prompt?: Prompt | null } | undefined;

  constructor(controller: DraftController, errors: ErrorChannel) {
    this.#controller = controller;
    this.#errors = errors;
  }

  /** Starts, updates or ends drafting out of turn, by what the feed shows now. */
  update(isPlaying: boolean): void {
    const feed = this.feeds.at(-1);
    if (!isPlaying || !feed?.game.turnAhead || !feed.isLive) {
      if (this.#seen) this.#controller.change(cancelAhead);
      this.#seen = undefined;
      return;
    }
    if (this.#seen?.position !== feed.state) this.#readPosition(feed);
    const { asked, ahead, plan } = this.#controller.state;
    if (asked) return;
    // A draft lasts through the pause before its seat is asked, but none begins between two moves of a turn.
    const due = ownRequestOf(feed);
    if (plan || (due && (due.kind === 'reward' || !ahead))) return this.#controller.change(suspendAhead);
    const seen = this.#seen!;
    if (seen.prompt === undefined) seen.prompt = this.#errors.attempt(() => promptAheadOf(feed), null);
    const { prompt } = seen;
    this.#controller.change(prompt ? (state) => draftAhead(state, prompt) : cancelAhead);
  }

  #readPosition(feed: SeatFeed): void {
    const ownMoves = feed.log().filter(({ seat }) => seat === feed.seat).length;
    const before = this.#seen?.ownMoves ?? ownMoves;
    this.#seen = { position: feed.state, ownMoves };
    // After an undo the draft is for a turn that will not come. After a stand-in's move it may still be wanted.
    if (ownMoves !== before) this.#controller.change(ownMoves < before ? cancelAhead : suspendAhead);
  }
}

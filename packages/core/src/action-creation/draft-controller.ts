import type { SeatFeed } from '../feed/seat-feed.js';
import { ActionVerifier } from '../game/action-verifier.js';
import type { GameRequest } from '../game/game.js';
import type { Prompt } from '../players/player.js';
import type { ErrorChannel } from '../streams/error-channel.js';
import type { ActionState } from './action-state.js';
import type { Builders } from './builder.js';
import { NOTHING_DRAFTED, type DraftState } from './draft-state.js';
import { snapshotOf } from './judge-draft.js';
import { ActionMode } from './modes.js';
import { reduce, type Answer, type Input } from './reducer.js';

/** What a draft controller needs of its screen. */
export interface ControllerHost {
  readonly builders: Builders;
  readonly errors: ErrorChannel;
  /** Called after each change, once it is committed. */
  tellEveryone(input: Input, answer: Answer | undefined): void;
}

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

/** Holds one seat's drafts and plan. Its prompt is the seat's open request, or else what `turnAhead` gives. */
export class DraftController {
  state: DraftState = NOTHING_DRAFTED;
  /** `null` while the seat cannot draft. */
  snapshot: ActionState | null = null;
  /** The mode of the seat's latest prompt. */
  actionMode: ActionMode = ActionMode.ActionCreation;
  /** The feed of each `Planner` that runs for this seat. */
  readonly feeds: SeatFeed[] = [];

  readonly #host: ControllerHost;
  /** What the feed showed when it was last read. The prompt is made when it is first needed. */
  #seen: { readonly position: object; readonly ownMoves: number; prompt?: Prompt | null } | undefined;

  constructor(host: ControllerHost) {
    this.#host = host;
  }

  apply(input: Input): void {
    const { state, answer } = reduce(this.#host.builders, this.state, input);
    if (state === this.state) return;
    this.snapshot = snapshotOf(state);
    this.state = state;
    this.actionMode = this.snapshot?.actionMode ?? this.actionMode;
    this.#host.tellEveryone(input, answer);
  }

  /** Starts, updates or ends drafting out of turn, by what the feed shows now. */
  lookAhead(isPlaying: boolean): void {
    const feed = this.feeds.at(-1);
    if (!isPlaying || !feed?.game.turnAhead || !feed.isLive) {
      if (this.#seen) this.apply({ kind: 'cancelAhead' });
      this.#seen = undefined;
      return;
    }
    if (this.#seen?.position !== feed.state) this.#readPosition(feed);
    const { asked, ahead, plan } = this.state;
    if (asked) return;
    // A draft lasts through the pause before its seat is asked, but none begins between two moves of a turn.
    const due = ownRequestOf(feed);
    if (plan || (due && (due.kind === 'reward' || !ahead))) return this.apply({ kind: 'suspendAhead' });
    const seen = this.#seen!;
    if (seen.prompt === undefined) seen.prompt = this.#host.errors.attempt(() => promptAheadOf(feed), null);
    this.apply(seen.prompt ? { kind: 'turnAhead', prompt: seen.prompt } : { kind: 'cancelAhead' });
  }

  #readPosition(feed: SeatFeed): void {
    const ownMoves = feed.log().filter(({ seat }) => seat === feed.seat).length;
    const before = this.#seen?.ownMoves ?? ownMoves;
    this.#seen = { position: feed.state, ownMoves };
    // After an undo the draft is for a turn that will not come. After a stand-in's move it may still be wanted.
    if (ownMoves !== before) this.apply({ kind: ownMoves < before ? 'cancelAhead' : 'suspendAhead' });
  }
}

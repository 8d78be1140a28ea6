import type { ActionState } from './action-state.js';
import { NOTHING_DRAFTED, type DraftState } from './draft-state.js';
import { snapshotOf } from './judge-draft.js';
import { ActionMode } from './modes.js';
import type { Answer, Result } from './transitions.js';

/** Holds one seat's drafts and plan. Its prompt is the seat's open request, or else the one that `turnAhead` gives. */
export class DraftController {
  state: DraftState = NOTHING_DRAFTED;
  /** `null` while the seat cannot draft. */
  snapshot: ActionState | null = null;
  /** The mode of the seat's latest prompt. */
  actionMode: ActionMode = ActionMode.ActionCreation;
  /** Set by the seat's first `Planner`, so that a bundle without one carries none of its code. */
  turnAhead: { update(isPlaying: boolean): void } | undefined;

  readonly #onChanged: (answer?: Answer) => void;

  constructor(onChanged: (answer?: Answer) => void) {
    this.#onChanged = onChanged;
  }

  change(next: (state: DraftState) => DraftState): void {
    this.commit({ state: next(this.state) });
  }

  commit({ state, answer }: Result): void {
    if (state === this.state) return;
    this.snapshot = snapshotOf(state);
    this.state = state;
    this.actionMode = this.snapshot?.actionMode ?? this.actionMode;
    this.#onChanged(answer);
  }
}

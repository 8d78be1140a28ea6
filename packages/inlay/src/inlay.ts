import { ONLOOKER, type Game, type GameRequest, type Random } from '@turnsmith/core';
import { apply, preview, type InlayTransition } from './rules/apply.js';
import { filterEvent, type InlayEvent } from './rules/events.js';
import type { InlayMove } from './rules/moves.js';
import { activeSeats, viewFrom } from './rules/relay.js';
import { sampleMove } from './rules/sample-move.js';
import { deal, parseSetup, resolveSetup, setup, type InlaySetup } from './rules/setup.js';
import { outcomeOf, type InlayOutcome } from './rules/standings.js';
import { viewAhead } from './rules/turn-ahead.js';
import { verify } from './rules/verify.js';
import { type InlayState, type InlayView } from './rules/view.js';

/** The `mode` of an action request during finishing touches. */
export const FINISHING_TOUCHES = 'finishingTouches';

/** The type of `inlay`. */
export interface Inlay extends Game<InlayState, InlayView, InlayMove, InlaySetup, InlayEvent, InlayOutcome> {
  readonly id: 'inlay';
  apply(state: InlayState, move: InlayMove, seat?: number): InlayTransition;
  outcome(this: void, state: InlayState): InlayOutcome;
  preview(this: void, view: InlayView, move: InlayMove): InlayView | null;
  filterEvent(this: void, event: InlayEvent, seat: number): InlayEvent | null;
  parseSetup(this: void, input: unknown): InlaySetup;
  resolveSetup(this: void, options: InlaySetup): InlaySetup;
  sampleMove(this: void, view: InlayView, random: Random): InlayMove;
}

function requestIn({ phase, activeSeat: seat, turn, reward }: InlayView): GameRequest<InlayMove> | null {
  if (reward) {
    return {
      kind: 'reward',
      seat,
      turn,
      options: reward.options.map((piece) => ({ type: 'chooseReward', piece })),
    };
  }
  if (phase === 'finishingTouches') return { kind: 'action', seat, turn, mode: FINISHING_TOUCHES };
  return phase === 'finished' ? null : { kind: 'action', seat, turn };
}

function view({ table }: InlayState, seat: number): InlayView {
  return seat === table.seat ? table : viewFrom(table, seat);
}

function requests(state: InlayState): GameRequest<InlayMove>[] {
  return activeSeats(state.table).map((seat) => requestIn(view(state, seat))!);
}

function turnAhead(now: InlayView): { view: InlayView; mode?: string } | null {
  const ahead = viewAhead(now);
  if (ahead?.phase === 'finishingTouches') return { view: ahead, mode: FINISHING_TOUCHES };
  return ahead && { view: ahead };
}

/**
 * Inlay: fill the recesses of puzzle cards with polyominoes, for points and for more pieces.
 * @example
 * const state = inlay.setup({ players: 2, seed: 1 });
 * const move = { type: 'takePuzzle', deck: 'white' } as const;
 * if (inlay.verify(inlay.view(state, 0), move).ok) console.log(inlay.apply(state, move).events);
 */
export const inlay: Inlay = {
  id: 'inlay',
  setup,
  request: ({ table }) => requestIn(table),
  requests,
  view,
  publicView: (state) => view(state, ONLOOKER),
  verify,
  apply,
  outcome: ({ table }) => outcomeOf(table),
  progressIn: (seen) => ({ round: seen.round, scores: outcomeOf(seen).scores }),
  preview,
  turnAhead,
  filterEvent,
  parseSetup,
  resolveSetup,
  deal,
  sampleMove,
};

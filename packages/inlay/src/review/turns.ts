import { Replay, type GameRecord } from '@turnsmith/core';
import { inlay } from '../inlay.js';
import type { InlayEvent } from '../rules/events.js';
import type { InlayMove } from '../rules/moves.js';
import type { InlayView } from '../rules/view.js';
import { isOnTurn } from './view-search.js';

/** A move of the record, with all that its player knew of it. */
export interface SeenMove {
  /** Its place in the record, from 0. */
  readonly index: number;
  readonly view: InlayView;
  readonly move: InlayMove;
  readonly events: readonly InlayEvent[];
  readonly revealed: boolean;
}

/** A game without its decks. */
export interface SeenGame {
  /** Whether it was played to its end, or given up. */
  readonly isOver: boolean;
  /** The moves of each whole turn, in the order in which the turns ended. */
  readonly turns: readonly (readonly SeenMove[])[];
  /** The table at the start, whenever the turn has passed, and at the end. */
  readonly stages: readonly { readonly moveCount: number; readonly table: InlayView }[];
}

/** Verifies a record and splits it into turns. The real decks go no further than this. */
export function watch(given: GameRecord): SeenGame {
  const replay = new Replay(inlay, given);
  const { setup, moves, movers } = replay.record;
  let state = inlay.setup(setup);
  const turns: SeenMove[][] = [];
  const stages = [{ moveCount: 0, table: state.table }];
  const open = new Map<number, SeenMove[]>();
  moves.forEach((move, index) => {
    const seat = movers?.[index] ?? state.table.activeSeat;
    const view = inlay.view(state, seat);
    const { state: next, events, revealed } = inlay.apply(state, move, seat);
    state = next;
    open.set(seat, [...(open.get(seat) ?? []), { index, view, move, events, revealed }]);
    // In Relay, a move that empties the reserve can end the other holder's turn as well.
    for (const [each, made] of open) {
      if (isOnTurn(state, each, view.turn)) continue;
      turns.push(made);
      open.delete(each);
    }
    if (state.table.turn !== view.turn || state.table.phase === 'finished') {
      stages.push({ moveCount: index + 1, table: state.table });
    }
  });
  return { isOver: replay.state.request === null, turns, stages };
}

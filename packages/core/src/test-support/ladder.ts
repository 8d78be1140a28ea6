import { defineGame, OK, propose, refuse, type ActionConstructor, type Player } from '../index.js';

/** Two climbers, three actions a turn. Rung 3 holds a gift, rung 5 is fogged, and `peek` draws a hidden card. */
export type LadderMove =
  { type: 'climb'; rungs: number } | { type: 'peek' } | { type: 'gift'; gift: 'rope' | 'boots' };

export interface LadderView {
  seat: number;
  turn: number;
  actionsLeft: number;
  heights: number[];
  giftOpen: boolean;
  top: number;
}

interface LadderState extends Omit<LadderView, 'seat'> {
  cards: number[];
}

type LadderEvent = { type: 'climbed'; seat: number } | { type: 'peeked'; seat: number; card: number };

export const climb = (rungs: number): LadderMove => ({ type: 'climb', rungs });
export const ROPE: LadderMove = { type: 'gift', gift: 'rope' };
const BOOTS: LadderMove = { type: 'gift', gift: 'boots' };

function advance<S extends Omit<LadderView, 'seat'>>(state: S, move: LadderMove): S {
  const seat = state.turn % 2;
  const rungs = move.type === 'climb' ? move.rungs : 0;
  const heights = state.heights.with(seat, state.heights[seat]! + rungs);
  const giftOpen = rungs > 0 && heights[seat] === 3;
  const actionsLeft = state.actionsLeft - (move.type === 'gift' ? 0 : 1);
  if (actionsLeft > 0 || giftOpen) return { ...state, heights, giftOpen, actionsLeft };
  return { ...state, heights, giftOpen, actionsLeft: 3, turn: state.turn + 1 };
}

export const ladder = defineGame({
  id: 'ladder',
  setup: ({ top = 20 }: { top?: number }): LadderState => {
    if (!Number.isInteger(top)) throw new Error('top must be a whole number.');
    return { turn: 0, actionsLeft: 3, heights: [0, 0], giftOpen: false, top, cards: [7, 8, 9] };
  },
  parseSetup: (input) => input as { top?: number },
  request({ turn, heights, top, giftOpen }) {
    const seat = turn % 2;
    if (giftOpen) return { kind: 'reward', seat, turn, options: [ROPE, BOOTS] };
    if (Math.max(...heights) >= top) return null;
    return { kind: 'action', seat, turn, mode: heights[seat] === top - 1 ? 'summit' : undefined };
  },
  view: ({ cards: _hidden, ...open }, seat): LadderView => ({ ...open, seat }),
  verify(view, move: LadderMove) {
    if (view.seat !== view.turn % 2) return refuse('not-your-turn', 'It is not your turn.');
    if (view.giftOpen !== (move.type === 'gift')) return refuse('gift', 'A gift is chosen when one is open.');
    if (move.type !== 'climb')
      return ['peek', 'gift'].includes(move.type) ? OK : refuse('unknown', 'No such move.');
    if (move.rungs !== 1 && move.rungs !== 2) return refuse('too-far', 'Climb one or two rungs.');
    return view.heights[view.seat]! + move.rungs > view.top
      ? refuse('past-top', 'That is past the top.')
      : OK;
  },
  apply(state, move: LadderMove) {
    const seat = state.turn % 2;
    const event: LadderEvent =
      move.type === 'peek' ? { type: 'peeked', seat, card: state.cards[0]! } : { type: 'climbed', seat };
    return {
      state: advance(state, move),
      events: move.type === 'gift' ? [] : [event],
      revealed: move.type === 'peek',
    };
  },
  preview(view, move) {
    const next = advance(view, move);
    return next.heights[view.seat] === 5 ? null : { ...next, giftOpen: false };
  },
  filterEvent: (event, seat) => (event.type === 'peeked' && event.seat !== seat ? null : event),
  outcome: ({ heights, top }) => ({
    scores: heights,
    winners: [0, 1].filter((seat) => heights[seat] === top),
  }),
  sampleMove: (view) => (view.giftOpen ? ROPE : climb(1)),
});

export type Ladder = typeof ladder;
export type ClimbAction = { game: Ladder; draft: readonly number[]; modification: number };

const climbs: ActionConstructor<ClimbAction> = {
  label: 'Climb',
  start: () => [],
  modify: (draft, rungs) => (rungs === 0 ? draft : [...draft, rungs]),
  getAction: (draft) =>
    draft.length > 0 ? propose(...draft.map(climb)) : refuse('no-rungs', 'Say how far.'),
  targets: (draft, { verifier }) =>
    [1, 2].filter((rungs) => verifier.verifyPlan([...draft, rungs].map(climb)).ok),
};

const trek: ActionConstructor<ClimbAction> = {
  ...climbs,
  label: 'Trek',
  spansTurns: true,
  continuePlan: (_plan, { view }) =>
    view.heights[view.seat]! >= 10 ? refuse('dizzy', 'You feel dizzy.') : OK,
};

const peek: ActionConstructor<{ game: Ladder; draft: boolean; modification: boolean }> = {
  start: () => false,
  modify: (_draft, sure) => sure,
  getAction: (sure) => (sure ? propose({ type: 'peek' }) : refuse('unsure', 'Are you sure?')),
  available: ({ view }) => (view.actionsLeft > 1 ? OK : refuse('too-late', 'Peek earlier in your turn.')),
};

export const ladderConstructors = { climb: climbs, trek, peek };

export const steadyClimber: Player<Ladder> = {
  getActionAsync: async () => climb(1),
  getRewardAsync: async () => ROPE,
};

import {
  defineGame,
  OK,
  ONLOOKER,
  refuse,
  type Game,
  type GameRequest,
  type Random,
  type Transition,
} from '@turnsmith/core';

/** Three seats make sealed bids for each lot of a hidden deck, and the winner keeps the lot or leaves it. */
export interface AuctionState {
  readonly round: number;
  readonly lot: number | null;
  readonly deck: readonly number[];
  readonly bids: readonly (number | null)[];
  readonly thoughts: number;
  readonly winner: number | null;
  readonly scores: readonly number[];
}

export interface AuctionView extends Omit<AuctionState, 'deck' | 'bids'> {
  readonly seat: number;
  readonly bid: number | null;
}

export type AuctionMove = { readonly bid: number } | { readonly keep: boolean } | { readonly think: true };
export type AuctionEvent =
  { readonly type: 'bid'; readonly seat: number; readonly amount?: number } | { readonly type: 'sold' };

const SEATS = [0, 1, 2];
const NO_BIDS = SEATS.map(() => null);
const AMOUNTS = [1, 2, 3];

function requests({ round: turn, lot, bids, winner }: AuctionState): GameRequest<AuctionMove>[] {
  if (lot === null) return [];
  if (winner !== null)
    return [{ kind: 'reward', seat: winner, turn, options: [{ keep: true }, { keep: false }] }];
  return SEATS.filter((seat) => bids[seat] === null).map((seat) => ({ kind: 'action', seat, turn }));
}

function view({ round, lot, bids, thoughts, winner, scores }: AuctionState, seat: number): AuctionView {
  return { seat, round, lot, thoughts, winner, scores, bid: bids[seat] ?? null };
}

function isLegal({ bid, winner }: AuctionView, move: Record<string, unknown>): boolean {
  if (Object.keys(move).length !== 1) return false;
  if (winner !== null) return typeof move.keep === 'boolean';
  return bid === null && (move.think === true || AMOUNTS.includes(move.bid as number));
}

function apply(
  state: AuctionState,
  move: AuctionMove,
  seat: number = requests(state)[0]!.seat,
): Transition<AuctionState, AuctionEvent> {
  if ('think' in move) return { state: { ...state, thoughts: state.thoughts + 1 } };
  if ('keep' in move) {
    const [lot = null, ...deck] = state.deck;
    const scores = state.scores.with(seat, state.scores[seat]! + (move.keep ? state.lot! : 0));
    const next = { ...state, round: state.round + 1, lot, deck, scores, winner: null };
    return { state: next, events: [{ type: 'sold' }], revealed: true };
  }
  const bids = state.bids.with(seat, move.bid);
  const events = [{ type: 'bid', seat, amount: move.bid } as const];
  if (bids.includes(null)) return { state: { ...state, bids }, events };
  const winner = bids.indexOf(Math.max(...(bids as number[])));
  return { state: { ...state, bids: NO_BIDS, winner }, events, revealed: true };
}

export const auction: Game<AuctionState, AuctionView, AuctionMove, unknown, AuctionEvent> = defineGame({
  setup: (): AuctionState => ({
    round: 0,
    lot: 1,
    deck: [2, 3, 4, 5],
    bids: NO_BIDS,
    thoughts: 0,
    winner: null,
    scores: [0, 0, 0],
  }),
  requests,
  view,
  publicView: (state) => view(state, ONLOOKER),
  verify: (seen, move) => (isLegal(seen, Object(move)) ? OK : refuse('bad-move', 'Bid 1 to 3, once.')),
  apply,
  preview: (seen, move) => ('think' in move ? { ...seen, thoughts: seen.thoughts + 1 } : null),
  filterEvent: (event, seat) =>
    event.type === 'bid' && event.seat !== seat ? { type: 'bid' as const, seat: event.seat } : event,
  sampleMove: (_seen, random) =>
    random.int(4) === 0 ? { think: true as const } : { bid: random.pick(AMOUNTS) },
});

export function varySecrets(state: AuctionState, seat: number, random: Random): AuctionState {
  const bids = state.bids.map((bid, owner) => (bid === null || owner === seat ? bid : random.pick(AMOUNTS)));
  return { ...state, deck: random.shuffle(state.deck), bids };
}

import {
  defineGame,
  OK,
  ONLOOKER,
  propose,
  refuse,
  type ActionConstructor,
  type Transition,
} from '../index.js';

/**
 * All seats play each turn at once. They grab shared stalls, first come first served, and finish by sealing a
 * bid. Stall 0 holds a secret bonus, `follow` needs stall 1 to be taken, and `peek` reveals.
 */
export type BazaarMove =
  | { type: 'grab'; stall: number }
  | { type: 'bid'; coins: number }
  | { type: 'bonus'; coins: number }
  | { type: 'follow' }
  | { type: 'peek' };

export interface BazaarState {
  turn: number;
  turns: number;
  stalls: (number | null)[];
  bids: (number | null)[];
  bonusFor: number | null;
  scores: number[];
}

export type BazaarEvent =
  | { type: 'moved'; seat: number }
  | { type: 'sealed'; seat: number; coins: number | null }
  | { type: 'opened'; bids: number[] };

export const grab = (stall: number): BazaarMove => ({ type: 'grab', stall });
export const bid = (coins: number): BazaarMove => ({ type: 'bid', coins });
export const BONUSES: BazaarMove[] = [71, 72].map((coins) => ({ type: 'bonus', coins }));
const FREE_STALLS = [null, null, null, null];

const view = ({ bids, ...open }: BazaarState, seat: number) => ({
  ...open,
  seat,
  bid: bids[seat] ?? null,
  sealed: bids.map((coins) => coins !== null),
});

function seal(state: BazaarState, coins: number, seat: number): Transition<BazaarState, BazaarEvent> {
  const bids = state.bids.with(seat, coins);
  const events: BazaarEvent[] = [{ type: 'sealed', seat, coins }];
  if (!bids.every((one) => one !== null)) return { state: { ...state, bids }, events, revealed: false };
  const scores = state.scores.map((score, one) => score + bids[one]!);
  return {
    state: { ...state, turn: state.turn + 1, stalls: FREE_STALLS, bids: bids.map(() => null), scores },
    events: [...events, { type: 'opened', bids }],
    revealed: true,
  };
}

export const bazaar = defineGame({
  id: 'bazaar',
  setup: ({ players, turns = 2 }: { players: number; turns?: number }): BazaarState => ({
    turn: 0,
    turns,
    stalls: FREE_STALLS,
    bids: Array(players).fill(null),
    bonusFor: null,
    scores: Array(players).fill(0),
  }),
  parseSetup: (input) => input as { players: number; turns?: number },
  requests: ({ turn, turns, bids, bonusFor }) =>
    bids
      .flatMap((coins, seat) => (coins === null && turn < turns ? [seat] : []))
      .map((seat) =>
        seat === bonusFor ? { kind: 'reward', seat, turn, options: BONUSES } : { kind: 'action', seat, turn },
      ),
  view,
  publicView: (state) => view(state, ONLOOKER),
  verify({ stalls, seat, bonusFor }, move: BazaarMove) {
    if ((bonusFor === seat) !== (move?.type === 'bonus'))
      return refuse('bonus', 'A bonus goes with stall 0.');
    if (move?.type === 'follow') return stalls[1] === null ? refuse('alone', 'No one is at stall 1.') : OK;
    if (move?.type === 'grab')
      return stalls[move.stall] === null
        ? OK
        : refuse('taken', `Stall ${move.stall} is taken.`, { stall: move.stall });
    return move?.type === 'peek' || Number.isInteger(move?.coins) ? OK : refuse('unknown', 'No such move.');
  },
  apply(state, move: BazaarMove, seat): Transition<BazaarState, BazaarEvent> {
    if (move.type === 'bid') return seal(state, move.coins, seat);
    const events: BazaarEvent[] = [{ type: 'moved', seat }];
    if (move.type === 'peek') return { state, events, revealed: true };
    const scores = state.scores.with(seat, state.scores[seat]! + 1);
    if (move.type !== 'grab')
      return {
        state: { ...state, scores, bonusFor: move.type === 'bonus' ? null : state.bonusFor },
        events,
        revealed: false,
      };
    const bonusFor = move.stall === 0 ? seat : state.bonusFor;
    return {
      state: { ...state, scores, bonusFor, stalls: state.stalls.with(move.stall, seat) },
      events,
      revealed: false,
    };
  },
  filterEvent: (event, seat) =>
    event.type === 'sealed' && event.seat !== seat ? { ...event, coins: null } : event,
  outcome: ({ scores }) => ({ scores, winners: [scores.indexOf(Math.max(...scores))] }),
  sampleMove: (view, random) => (view.bonusFor === view.seat ? BONUSES[0]! : bid(random.int(5))),
});

export type Bazaar = typeof bazaar;

const act: ActionConstructor<{ game: Bazaar; draft: readonly BazaarMove[]; modification: BazaarMove }> = {
  start: () => [],
  modify: (draft, move) => [...draft, move],
  getAction: (draft) => (draft.length > 0 ? propose(...draft) : refuse('empty', 'Choose a move.')),
  targets: (_draft, { verifier }) => [0, 1, 2, 3].map(grab).filter((move) => verifier.verify(move).ok),
};

export const bazaarConstructors = { act, other: act };

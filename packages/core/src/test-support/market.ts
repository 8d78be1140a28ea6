import { defineGame, OK, ONLOOKER, propose, refuse } from '../index.js';
import type { ActionConstructor, GameRequest, Transition } from '../index.js';

/**
 * On its turn a seat may offer a deal, which rivals may accept and which scores for both when it is closed. It ends
 * the turn, or levies a point, which every rival is asked to veto. Only the last seat holds a veto.
 */
export type MarketMove =
  'offer' | 'accept' | 'decline' | 'close' | 'withdraw' | 'levy' | 'veto' | 'allow' | 'end';

export interface MarketSetup {
  players: number;
  turns?: number;
  /** Of the time for a veto. */
  seconds?: number;
}

export interface MarketState extends Required<MarketSetup> {
  turn: number;
  phase: 'main' | 'offer' | 'levy';
  offers: number;
  answers: (MarketMove | null)[];
  scores: number[];
}

type MarketView = MarketState & { seat: number };

export function marketMoves({ turn, players, phase, offers, answers, seat }: MarketView): MarketMove[] {
  if (phase === 'main') return offers < 2 ? ['offer', 'levy', 'end'] : ['levy', 'end'];
  if (phase === 'levy') return seat === players - 1 ? ['veto', 'allow'] : ['allow'];
  if (seat !== turn % players) return ['accept', 'decline'];
  return answers.includes('accept') ? ['close', 'withdraw'] : ['withdraw'];
}

function requests({ turn, turns, players, phase, answers, seconds }: MarketState): GameRequest<MarketMove>[] {
  if (turn === turns) return [];
  const own = { kind: 'action', seat: turn % players, turn } as const;
  const rivals = answers.flatMap((answer, seat) => (answer || seat === own.seat ? [] : [{ ...own, seat }]));
  if (phase === 'levy') return rivals.map((rival) => ({ ...rival, timeout: { seconds, move: 'allow' } }));
  return phase === 'offer' ? [own, ...rivals.map((rival) => ({ ...rival, optional: true }))] : [own];
}

function play(state: MarketState, move: MarketMove, seat: number): MarketState {
  const main: MarketState = { ...state, phase: 'main', answers: state.answers.map(() => null) };
  const nextTurn = { ...main, turn: state.turn + 1, offers: 0 };
  const scoring = (...seats: number[]) =>
    state.scores.map((score, one) => score + Number(seats.includes(one)));
  if (move === 'offer') return { ...main, phase: 'offer', offers: state.offers + 1 };
  if (move === 'levy') return { ...main, phase: 'levy' };
  if (move === 'withdraw') return main;
  if (move === 'close') return { ...main, scores: scoring(seat, state.answers.indexOf('accept')) };
  if (move === 'end' || move === 'veto') return nextTurn;
  const answered = { ...state, answers: state.answers.with(seat, move) };
  return requests(answered).length > 0
    ? answered
    : { ...nextTurn, scores: scoring(state.turn % state.players) };
}

export const market = defineGame({
  id: 'market',
  setup: ({ players, turns = players, seconds = 4 }: MarketSetup): MarketState => ({
    players,
    turns,
    seconds,
    turn: 0,
    phase: 'main',
    offers: 0,
    answers: Array(players).fill(null),
    scores: Array(players).fill(0),
  }),
  parseSetup: (input) => input as MarketSetup,
  requests,
  view: (state, seat): MarketView => ({ ...state, seat }),
  publicView: (state) => ({ ...state, seat: ONLOOKER }),
  verify: (view, move) =>
    marketMoves(view).includes(move as MarketMove) ? OK : refuse('not-now', 'Not now.'),
  apply: (state, move: MarketMove, seat): Transition<MarketState, never> => ({
    state: play(state, move, seat),
    revealed: false,
    final: move === 'close',
  }),
  outcome: ({ scores }) => ({
    scores,
    winners: scores.flatMap((score, seat) => (score === Math.max(...scores) ? [seat] : [])),
  }),
  sampleMove: (view) => marketMoves(view)[0]!,
});

export type Market = typeof market;

const say: ActionConstructor<{ game: Market; draft: MarketMove | null; modification: MarketMove }> = {
  start: () => null,
  modify: (_draft, move) => move,
  getAction: (draft) => (draft ? propose(draft) : refuse('empty', 'Choose a move.')),
};

export const marketConstructors = { say };

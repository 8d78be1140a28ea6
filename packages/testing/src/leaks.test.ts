import { defineGame, OK, ONLOOKER, refuse, type Game, type Random } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { checkGame, GameCheckError, stateAt } from './index.js';
import { auction, varySecrets, type AuctionState, type AuctionView } from './test-support/auction.js';

type Flaw = Partial<typeof auction>;

function failureOf(flaw: Flaw, options = {}): GameCheckError {
  try {
    checkGame({ ...auction, ...flaw }, { vary: varySecrets, ...options });
  } catch (error) {
    if (error instanceof GameCheckError) return error;
    throw error;
  }
  throw new Error('The game passed.');
}

const withExtra = (view: AuctionView, extra: unknown) => ({ ...view, extra });
const after = (change: (result: ReturnType<typeof auction.apply>, before: AuctionState) => object): Flaw => ({
  apply(state, move, seat) {
    const result = auction.apply(state, move, seat);
    return { ...result, ...change(result, state) };
  },
});

/** Rules that find the state again from the view that was made of it. */
function peeking(): Flaw {
  const behind = new WeakMap<AuctionView, AuctionState>();
  return {
    view(state, seat) {
      const view = auction.view(state, seat);
      behind.set(view, state);
      return view;
    },
    verify(view, move) {
      const verdict = auction.verify(view, move);
      return verdict.ok ? verdict : refuse(verdict.code, `No, and ${behind.get(view)?.deck[0]} is next.`);
    },
  };
}

test('a game that keeps its secrets passes, and the report says how much was varied', () => {
  expect(checkGame(auction, { vary: varySecrets }).varied).toBeGreaterThan(100);
  expect(checkGame(auction, { vary: (state) => state }).varied).toBe(0);
});

test.each<[string, string, RegExp, Flaw]>([
  [
    'the deck in the view',
    'leak',
    /^view .* seat 0: view.extra\[\d\] is/,
    { view: (state, seat) => withExtra(auction.view(state, seat), state.deck), preview: undefined },
  ],
  [
    'a sealed bid in the view',
    'leak',
    /^view .*view.extra\[\d\]/,
    { view: (state, seat) => withExtra(auction.view(state, seat), state.bids), preview: undefined },
  ],
  [
    'the deck in the order of keys',
    'leak',
    /keys in view change their order/,
    {
      view: (state, seat) =>
        withExtra(
          auction.view(state, seat),
          Object.fromEntries(state.deck.map((lot) => [`lot${lot}`, true])),
        ),
      preview: undefined,
    },
  ],
  [
    'a sealed bid in the public view',
    'leak',
    /^publicView .* an onlooker/,
    { publicView: (state) => auction.view(state, 0) },
  ],
  ['a sealed bid in an event', 'leak', /^An event .*events\[0\].amount/, { filterEvent: (event) => event }],
  [
    'a sealed bid in an onlooker’s event',
    'leak',
    /^An event .* an onlooker/,
    { filterEvent: (event, seat) => (seat === ONLOOKER ? event : auction.filterEvent!(event, seat)) },
  ],
  [
    'the deck in an event',
    'leak',
    /^An event .*events\[0\].next/,
    after((_, { deck }) => ({ events: [{ type: 'sold', next: deck.at(-1) }] })),
  ],
  [
    'the deck in reward options',
    'leak',
    /^A request .*requests\[0\].options/,
    (({ requests }) => ({ requests, request: (state) => requests(state)[0] ?? null }))({
      requests: (state: AuctionState) =>
        auction.requests!(state).map((request) =>
          request.kind === 'reward' && state.deck[0]! % 2
            ? { ...request, options: request.options.slice(1) }
            : request,
        ),
    }),
  ],
  ['the deck in a verdict', 'leak', /^verify, of .*verdict.message/, peeking()],
  [
    'the deck in the flag revealed',
    'leak',
    /revealed is/,
    after(({ revealed }, { deck }) => ({ revealed: revealed || deck[0]! % 2 === 0 })),
  ],
  [
    'the deck in the flag final',
    'leak',
    /^The refusal of an undo .*final is/,
    after((_, { deck }) => ({ final: deck[0]! % 2 === 0 })),
  ],
  [
    'a reveal that is only called final',
    'unmarked-reveal',
    /must return revealed: true/,
    { ...after(() => ({ revealed: false, final: true })), preview: undefined },
  ],
  [
    'a reveal that can be undone',
    'unmarked-reveal',
    /must return revealed: true/,
    { ...after(() => ({ revealed: false })), preview: undefined },
  ],
  [
    'a preview that is off',
    'wrong-preview',
    /is legal after .* not on its preview: view.bid is 1 or null/,
    { preview: (view, move) => ('think' in move ? { ...auction.preview!(view, move)!, bid: 1 } : null) },
  ],
])('finds %s', (_, problem, detail, flaw) => {
  expect(failureOf(flaw)).toMatchObject({ problem, message: expect.stringMatching(detail) });
});

test('finds a preview that allows what its move has used up', () => {
  const verify: typeof auction.verify = (view, move) =>
    view.thoughts > 0 && 'think' in Object(move)
      ? refuse('tired', 'Think once.')
      : auction.verify(view, move);
  const failure = failureOf({ verify, preview: (view) => view }, { sampleMove: auction.sampleMove });
  expect(failure.message).toMatch(/is illegal after .*view.thoughts is 0 or 1/);
});

test('an event may show more than the view, if the game says so, but a mover who learns from it may not undo', () => {
  const glimpse = (always: boolean) =>
    after(({ revealed }, { deck }) =>
      revealed || always ? { events: [{ type: 'sold', last: deck.at(-1) }] } : {},
    );
  const options = { vary: varySecrets, discloses: ({ type }: { type: string }) => type === 'sold' };
  expect(failureOf(glimpse(false)).problem).toBe('leak');
  expect(checkGame({ ...auction, ...glimpse(false) }, options).games).toBe(20);
  expect(failureOf(glimpse(true), options).problem).toBe('unmarked-reveal');
});

test('a public trade between hidden hands needs only discloses, and can still be undone', () => {
  type State = { hands: number[][]; market: number; moves: number };
  const trading = defineGame({
    setup: (): State => ({
      hands: [0, 3].map((first) => [first, first + 1, first + 2]),
      market: 9,
      moves: 0,
    }),
    request: ({ moves }) => (moves < 4 ? { kind: 'action', seat: moves >> 1, turn: moves >> 1 } : null),
    view: ({ hands }, seat) => ({ hand: hands[seat]!, sizes: hands.map(({ length }) => length) }),
    verify: ({ hand }, card) => (hand.includes(card as number) ? OK : refuse('not-held', 'You lack that.')),
    apply: ({ hands, market, moves }, card: number, seat) => ({
      state: {
        hands: hands.with(seat, hands[seat]!.with(hands[seat]!.indexOf(card), market)),
        market: card,
        moves: moves + 1,
      },
      events: [{ type: 'traded', gave: card, took: market }],
      revealed: false,
    }),
    filterEvent: (event) => event,
    sampleMove: ({ hand }, random) => random.pick(hand),
  });
  const vary = (state: State, seat: number, random: Random): State => ({
    ...state,
    hands: state.hands.map((hand, at) => (at === seat ? hand : hand.map(() => random.int(9)))),
  });
  expect(() => checkGame(trading, { vary })).toThrow(/An event gives away .* name it in `discloses`/);
  const { varied } = checkGame(trading, { vary, discloses: ({ type }) => type === 'traded' });
  expect(varied).toBeGreaterThan(100);
});

test('without vary, a preview may leave things out, but must not refuse a legal plan', () => {
  const previewing = (change: Partial<AuctionView>): Flaw => ({
    preview: (view) => ({ ...view, ...change }),
  });
  expect(checkGame({ ...auction, ...previewing({ lot: 99 }) }).games).toBe(20);
  expect(failureOf(previewing({ bid: 1 }), { vary: undefined }).message).toMatch(
    /is legal after .* refused on its preview/,
  );
});

test('a vary that changes the state in place is found out', () => {
  const vary = (state: AuctionState) => Object.assign(state, { deck: state.deck.toReversed() });
  expect(failureOf({}, { vary }).problem).toBe('mutated-state');
});

test('seats answer in any order, and the report leads back to the fault', () => {
  const flaw: Flaw = {
    apply(state, move, seat) {
      if (seat === 0 && state.bids[2] !== null && state.bids[1] === null) throw new Error('Out of order.');
      return auction.apply(state, move, seat);
    },
  };
  const { moves, movers, message } = failureOf(flaw, { vary: undefined });
  expect(message).toContain(`By seats: ${JSON.stringify(movers)}`);
  const { bids } = stateAt(auction as Game, { setup: {}, moves, movers }) as AuctionState;
  expect(bids).toEqual([null, null, expect.any(Number)]);
});

test.each<[string, Flaw]>([
  [
    'asks one seat twice',
    { requests: (state) => [...auction.requests!(state), ...auction.requests!(state)] },
  ],
  ['must be the first of requests', { request: (state) => auction.requests!(state).at(-1) ?? null }],
])('finds that a game %s', (detail, flaw) => {
  expect(failureOf(flaw)).toMatchObject({ problem: 'wrong-shape', message: expect.stringContaining(detail) });
});

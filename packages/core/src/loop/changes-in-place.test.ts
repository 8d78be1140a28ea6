import { describe, expect, test } from 'vitest';
import { askPlayer, defineGame, GameActionProcessor, GameSessionManager, OK, ONLOOKER } from '../index.js';
import { refuse, Replay, type Game, type GameFeed, type Player, type Prompt } from '../index.js';

type Card = { rank: number };
type Move = { card: Card };
type State = {
  turn: number;
  hands: Card[][];
  pile: Card[];
  scores: number[];
  winners: number[];
  offer: Move[];
};
const cardsOf = (...ranks: number[]): Card[] => ranks.map((rank) => ({ rank }));

/** Whatever this game gives out shares objects with its state, its setup or its moves. Each third turn is a reward. */
const shedding = defineGame({
  setup: ({ hands }: { hands: Card[][] }): State => ({
    turn: 0,
    hands,
    pile: [],
    scores: [0, 0],
    winners: [],
    offer: [],
  }),
  requests({ turn, hands, offer }) {
    const seats = [0, 1].filter((seat) => hands[seat]!.length > 3 - turn && turn < 4);
    return seats.map((seat) =>
      turn === 2 && seat === 0
        ? { kind: 'reward', seat, turn, options: offer }
        : { kind: 'action', seat, turn },
    );
  },
  view: ({ hands, pile }, seat) => ({ hand: hands[seat]!, pile }),
  publicView: ({ pile }) => ({ hand: [], pile }),
  verify: ({ hand }, move: Move) =>
    hand.some(({ rank }) => rank === move.card.rank) ? OK : refuse('not-held', 'You do not hold that card.'),
  apply(state, move: Move, seat) {
    const hands = state.hands.with(
      seat,
      state.hands[seat]!.filter(({ rank }) => rank !== move.card.rank),
    );
    const pile = [...state.pile, move.card];
    const scores = state.scores.with(seat, state.scores[seat]! * 2 + hands[seat]!.concat(pile)[0]!.rank);
    const offer = hands[0]!.map((card) => ({ card }));
    const turn = Math.floor(pile.length / 2);
    return { state: { turn, hands, pile, scores, winners: turn < 4 ? [] : [0], offer }, events: [{ pile }] };
  },
  outcome: ({ scores, winners }) => ({ scores, winners }),
});
type Shedding = typeof shedding;

const deal = () => ({ hands: [cardsOf(3, 1, 4, 2), cardsOf(8, 5, 7, 6)] });

/** Empties every list and object within. */
function wreck(value: unknown): undefined {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, member] of Object.entries(value)) {
    wreck(member);
    Reflect.deleteProperty(value, key);
  }
  if (Array.isArray(value)) value.length = 0;
}

function playerWho(meddle: (prompt: Prompt<Shedding>) => void): Player<Shedding> {
  const ask = async (prompt: Prompt<Shedding>): Promise<Move> => {
    const move = { card: { ...prompt.view.hand[0]! } };
    meddle(prompt);
    expect(prompt.verifier.verify(move)).toBe(OK);
    return move;
  };
  return { getActionAsync: ask, getRewardAsync: ask };
}

function sessionOf(player: Player<Shedding>, pause?: (played: unknown) => undefined) {
  const seats = [{ name: 'Ann' }, { name: 'Bob' }];
  return new GameSessionManager({ game: shedding, setup: deal(), seats, players: [player, player], pause });
}

const allOf = (feed: GameFeed<Shedding>) =>
  JSON.parse(JSON.stringify([feed.record, feed.standing, feed.logFor(0)])) as unknown;

const careful = playerWho(() => {});
const untouched = sessionOf(careful);
await untouched.run();

describe('a game goes as if no one had changed', () => {
  const wreckPrompt = ({ view, request }: Prompt<Shedding>): void => [view, request].forEach(wreck);

  test.each<[string, (prompt: Prompt<Shedding>) => void]>([
    ['a prompt', wreckPrompt],
    ['a copy of a prompt', (prompt) => wreckPrompt({ ...prompt })],
    ['a frozen prompt', (prompt) => wreckPrompt(Object.freeze(prompt))],
    ['a refreshed prompt', ({ refreshed$ }) => refreshed$!.subscribe(wreckPrompt)],
  ])('%s', async (_what, meddle) => {
    const session = sessionOf(playerWho(meddle));
    await session.run();
    expect(allOf(session)).toEqual(allOf(untouched));
  });

  const ways: [string, (feed: GameFeed<Shedding>) => unknown][] = [
    ['a view', (feed) => feed.viewsFor(ONLOOKER).subscribe(wreck)],
    ['a position', (feed) => feed.state$.subscribe(({ requests, outcome }) => wreck([requests, outcome]))],
    ['the standing', (feed) => feed.state$.subscribe(() => wreck(feed.standing))],
    ['a played move', (feed) => feed.moves$.subscribe(wreck)],
    [
      'an event',
      (feed) =>
        [feed.events$, feed.eventsFor(0), feed.feedFor(1).events$].map((each) => each.subscribe(wreck)),
    ],
    ['a log', (feed) => feed.state$.subscribe(() => wreck([feed.logFor(0), ...feed.feedFor(1).log()]))],
    ['the record', (feed) => feed.state$.subscribe(() => wreck(feed.record))],
    ['the seats', (feed) => wreck(feed.seats)],
  ];

  test.each(ways)('%s of a session', async (_what, meddle) => {
    const session = sessionOf(careful);
    meddle(session);
    await session.run();
    expect(allOf(session)).toEqual(allOf(untouched));
  });

  test.each(ways)('%s of a replay', (_what, meddle) => {
    const replay = new Replay(shedding, untouched.record);
    replay.seek(0);
    meddle(replay);
    for (let moveCount = 1; moveCount <= replay.length; moveCount++) replay.seek(moveCount);
    expect(allOf(replay)).toEqual(allOf(untouched));
  });

  test('what `pause` is given', async () => {
    const session = sessionOf(careful, wreck);
    await session.run();
    expect(allOf(session)).toEqual(allOf(untouched));
  });

  test('what `play` returns', () => {
    const session = sessionOf(careful);
    const { moves, movers } = untouched.record;
    moves.forEach((move, index) => wreck(session.play(move, movers![index]!)));
    expect(allOf(session)).toEqual(allOf(untouched));
  });

  test('the prompt of a bare processor', async () => {
    const processor = new GameActionProcessor(shedding, shedding.setup(deal()));
    await processor.ask(playerWho(wreckPrompt));
    expect(processor.state).toEqual(shedding.setup(deal()));
  });
});

test('a bot may sort its hand in place, and its record replays', async () => {
  const lowest = playerWho(() => {});
  const sorting = (prompt: Prompt<Shedding>) => {
    prompt.view.hand.sort((a, b) => a.rank - b.rank);
    return askPlayer(lowest, prompt);
  };
  const session = sessionOf({ getActionAsync: sorting, getRewardAsync: sorting });
  const outcome = await session.run();
  expect(session.record.moves.map(({ card }) => card.rank)).toEqual([1, 5, 2, 6, 3, 7, 4, 8]);
  expect(new Replay(shedding, session.record).standing).toEqual(outcome);
});

test('a card that a player adds to its view cannot be played', () => {
  const session = sessionOf(careful);
  session.view(0).hand.push({ rank: 9 });
  expect(session.play({ card: { rank: 9 } }, 0)).toMatchObject({ code: 'not-held' });
});

test('a prompt that is first read after the game has gone on shows the position that it was put in', () => {
  const prompts: Prompt<Shedding>[] = [];
  const ask = (prompt: Prompt<Shedding>) => new Promise<Move>(() => prompts.push(prompt));
  const session = sessionOf({ getActionAsync: ask, getRewardAsync: ask });
  void session.run();
  session.play({ card: { rank: 3 } }, 0);
  expect(prompts[0]!.view).toEqual({ hand: cardsOf(3, 1, 4, 2), pile: [] });
  wreck(prompts[0]!.view);
  expect(session.view(0).hand).toEqual(cardsOf(1, 4, 2));
});

describe('the next view', () => {
  test('keeps the identity of what has not changed, also of a card that has changed its place', () => {
    const session = sessionOf(careful);
    const [ann, bob] = [session.view(0), session.view(1)];
    session.play({ card: { rank: 3 } }, 0);
    expect(session.view(1).hand).toBe(bob.hand);
    expect(session.view(0).hand[0]).toBe(ann.hand[1]);
  });

  test.each<[string, (hand: Card[]) => unknown]>([
    ['sorted', (hand) => hand.sort((a, b) => a.rank - b.rank)],
    ['shortened', (hand) => hand.pop()],
    ['marked', (hand) => Object.assign(hand[0]!, { chosen: true })],
    ['stripped', (hand) => wreck(hand[0])],
  ])('is true again after its holder has %s a part that the move leaves alone', (_how, change) => {
    const session = sessionOf(careful);
    change(session.view(1).hand);
    session.play({ card: { rank: 3 } }, 0);
    expect(session.view(1).hand).toStrictEqual(cardsOf(8, 5, 7, 6));
  });
});

describe('a view that is not JSON', () => {
  const showing = (shown: object) => {
    const game: Game = { ...shedding, view: () => shown };
    return new GameSessionManager({ game, setup: deal(), players: [] }).view(0);
  };

  test('is copied, with its maps and sets', () => {
    const make = () => ({ far: Infinity, none: undefined, costs: new Map([['a', [1]]]), seen: new Set([1]) });
    const shown = make();
    const view = showing(shown) as typeof shown;
    expect(view).toStrictEqual(make());
    view.costs.get('a')!.pop();
    view.seen.clear();
    expect(shown).toStrictEqual(make());
  });

  test('is made anew to verify a move, since its holder may have changed it', () => {
    class Table {
      hand: Card[] = [];
    }
    const game: Game = { ...shedding, view: () => new Table() };
    const session = new GameSessionManager({ game, setup: deal(), players: [] });
    (session.view(0) as Table).hand.push({ rank: 9 });
    expect(session.play({ card: { rank: 9 } }, 0)).toMatchObject({ code: 'not-held' });
  });

  test('is shared where it cannot be copied', () => {
    const circle: { self?: object } = {};
    circle.self = circle;
    expect(showing(circle)).toBe(circle);
    expect(showing({ when: new Date(0) })).toEqual({ when: new Date(0) });
  });
});

import { bazaar, bid } from '@turnsmith/core/test-support/bazaar';
import { climb, ladder, type Ladder, type LadderMove } from '@turnsmith/core/test-support/ladder';
import { describe, expect, test } from 'vitest';
import { device, sit, startServer, twoAt, until } from './test-support/hosting.js';

const PEEK: LadderMove = { type: 'peek' };
const oops = (): never => {
  throw new Error('the ace is missing\nsecond line');
};
const spin = (): never => {
  for (;;);
};
type State = ReturnType<Ladder['setup']>;
const hasPeeked = (state: State) => state.actionsLeft === 2 && state.heights[0] === 0;

/** Each member of the rules, doing `fault` over the first peek. */
const failingIn = (fault: () => never): [string, Partial<Ladder>][] => [
  ['apply', { apply: (state, move) => (move.type === 'peek' ? fault() : ladder.apply(state, move)) }],
  ['view', { view: (state, seat) => (seat === 1 && hasPeeked(state) ? fault() : ladder.view(state, seat)) }],
  ['request', { request: (state) => (hasPeeked(state) ? fault() : ladder.request(state)) }],
];

describe('a move over which the rules throw', () => {
  test.each<[string, Partial<Ladder>]>([
    ...failingIn(oops),
    [
      'asking a seat that is not there',
      {
        request: (state) => (hasPeeked(state) ? { kind: 'action', seat: 5, turn: 0 } : ladder.request(state)),
      },
    ],
  ])('in %s is refused, and can be played once they are mended', async (_name, fault) => {
    const server = await startServer({ games: [{ ...ladder, ...fault }] });
    const { north, south } = await twoAt(server.url, ladder, { clock: { minutes: 10 } });
    await north.move(PEEK);
    expect(north.human.prompt?.refusal).toMatchObject({ code: 'game-failed' });
    expect(north.human.prompt?.refusal?.message).not.toContain('ace');
    expect([south.session.info.status, south.session.state.moveCount]).toEqual(['playing', 0]);
    expect(north.session.clocks![0]!.endsAt).toBeNull();
    expect(server.logged.join(' ')).toMatch(/^[^\n]*failed: [^\n]*$/);

    await server.restart({ games: [ladder] });
    await until(() => north.session.link.status === 'online' && north.session.clocks![0]!.endsAt);
    await north.move(PEEK);
    expect(north.session.state.moveCount).toBe(1);
  });

  test('leaves its player every other move, and the clock runs again after one', async () => {
    const { url } = await startServer({ games: [{ ...ladder, ...failingIn(oops)[0]![1] }] });
    const { north } = await twoAt(url, ladder, { clock: { minutes: 10 } });
    await north.move(PEEK);
    await north.move(climb(2));
    await until(() => north.session.clocks![0]!.endsAt);
    expect(north.session.view().heights).toEqual([2, 0]);
  });
});

describe('a rule that never ends', () => {
  const limits = { ruleTimeMs: 300 };

  test.each<[string, Partial<Ladder>]>([
    ...failingIn(spin),
    [
      'verify',
      { verify: (view, move) => ((move as LadderMove).type === 'peek' ? spin() : ladder.verify(view, move)) },
    ],
    ['filterEvent', { filterEvent: (event) => (event.type === 'peeked' ? spin() : event) }],
  ])('in %s sets its own table aside, until the server starts anew', async (_name, fault) => {
    const server = await startServer({ games: [{ ...ladder, ...fault }], limits });
    const [broken, sound] = [
      await twoAt(server.url, ladder),
      await twoAt(server.url, ladder, { setup: { top: 1 } }),
    ];
    await Promise.all([broken.north.move(PEEK), sound.north.move(climb(1))]);
    // On a machine so busy that the server hardly ran, only the second time counts.
    if (broken.north.human.prompt) await broken.north.move(PEEK);
    expect((await sound.south.run).winners).toEqual([0]);
    await expect(broken.south.run).rejects.toThrow('longer than 0.3 s');
    expect(broken.south.session.info).toMatchObject({ status: 'stopped', isSetAside: true });
    await expect(broken.south.session.fetchRecord()).rejects.toMatchObject({ code: 'not-over' });
    await expect(broken.south.session.rematch()).rejects.toMatchObject({ code: 'not-over' });

    const north = await sit((await server.restart({ games: [ladder] })).url, ladder, broken.north.ticket);
    await north.move(PEEK);
    expect(north.session.state.moveCount).toBe(1);
  });

  test('in a stored move sets its table aside when that is read', async () => {
    const server = await startServer({ limits });
    const [broken, sound] = [await twoAt(server.url, ladder), await twoAt(server.url, ladder)];
    await broken.north.move(PEEK);
    const { url } = await server.restart({ games: [{ ...ladder, ...failingIn(spin)[0]![1] }] });
    expect(await device(url).describeTables([broken, sound])).toMatchObject([
      { status: 'stopped', isSetAside: true, reason: expect.stringContaining('longer than') },
      { status: 'playing' },
    ]);
  });

  test.each([
    ['as they come', 0],
    ['after a move', 1],
  ])('in `publicView` turns onlookers away %s, and the players play on', async (_when, bids) => {
    const publicView: typeof bazaar.publicView = (state) =>
      state.bids.filter((coins) => coins !== null).length === bids ? spin() : bazaar.publicView!(state);
    const { url } = await startServer({ games: [{ ...bazaar, publicView }], limits });
    const { table, north, south } = await twoAt(url, bazaar, { setup: { players: 2, turns: 1 } });
    const watching = device(url)
      .open({ game: bazaar, table })
      .then((session) => session.run());
    const turnedAway = watching.catch((error: unknown) => error);
    await until(() => bids === 0 || north.session.info.onlookers === 1);
    if (bids === 0) await turnedAway;
    await north.move(bid(2));
    await south.move(bid(1));
    expect([await turnedAway, await north.run]).toMatchObject([{ code: 'game-failed' }, { winners: [0] }]);
  });

  test('in `setup` makes no table', async () => {
    const setup: Ladder['setup'] = (options) => (options.top === 13 ? spin() : ladder.setup(options));
    const { url } = await startServer({ games: [{ ...ladder, setup }], limits });
    await expect(twoAt(url, ladder, { setup: { top: 13 } })).rejects.toThrow('no table was set up');
    expect((await twoAt(url, ladder)).north.session.info.status).toBe('playing');
  });
});

describe('a table at which no move can be made for a bot', () => {
  test.each<[string, Partial<Ladder>]>([
    ['never ends', { sampleMove: spin }],
    ['throws', { sampleMove: oops }],
    ['is illegal', { sampleMove: () => climb(9) }],
    ['makes the rules throw', { sampleMove: () => PEEK, ...failingIn(oops)[0]![1] }],
  ])('since `sampleMove` %s is set aside, and goes on once that is mended', async (_name, fault) => {
    const server = await startServer({ games: [{ ...ladder, ...fault }], limits: { ruleTimeMs: 300 } });
    const seats = [{ name: 'Bot', bot: 'random' }, { name: 'South' }];
    const south = await sit(
      server.url,
      ladder,
      await device(server.url).createTable({ game: 'ladder', seats }),
    );
    await expect(south.run).rejects.toThrow('No move could be made for a bot.');
    await server.restart({ games: [ladder] });
    await until(() => south.session.state.moveCount === 3);
    expect(south.session.info).toMatchObject({ status: 'playing' });
  });
});

describe('what is not JSON', () => {
  const showing = (odd: unknown, when: (state: State) => boolean) => ({
    ...ladder,
    view: (state: State, seat: number) => ({
      ...ladder.view(state, seat),
      costs: [{}, when(state) ? odd : {}],
    }),
  });

  test.each([
    [{ wood: Infinity }, 'view.costs[1].wood is Infinity'],
    [Number.NaN, 'view.costs[1] is NaN'],
    [new Map([['wood', 1]]), 'view.costs[1] is a Map'],
    [undefined, 'view.costs[1] is undefined'],
  ])('in a view is named by its path, and never sent (%#)', async (odd, path) => {
    const { url, logged } = await startServer({ games: [showing(odd, hasPeeked)] });
    const { north } = await twoAt(url, ladder);
    await north.move(PEEK);
    expect([north.human.prompt?.refusal?.message, logged.at(-1), north.session.state.moveCount]).toEqual([
      expect.stringContaining(path),
      expect.stringContaining(path),
      0,
    ]);
  });

  test('in the first view makes no table', async () => {
    const { url } = await startServer({ games: [showing(Infinity, () => true)] });
    await expect(twoAt(url, ladder)).rejects.toThrow('view.costs[1] is Infinity');
  });

  test('in a stored position sets the table aside, with its clocks', async () => {
    const server = await startServer();
    const { north } = await twoAt(server.url, ladder, { clock: { minutes: 10 } });
    const { logged } = await server.restart({ games: [showing(Infinity, () => true)] });
    await expect(north.run).rejects.toMatchObject({ code: 'table-stopped' });
    expect([north.session.info.isSetAside, north.session.clocks![0]!.endsAt]).toEqual([true, null]);
    expect(logged.join()).toContain('view.costs[1] is Infinity');
  });

  test('in an event is named too', async () => {
    const filterEvent: Ladder['filterEvent'] = (event) => ({ ...event, seat: Number.NaN });
    const { url } = await startServer({ games: [{ ...ladder, filterEvent }] });
    const { north } = await twoAt(url, ladder);
    await north.move(climb(1));
    expect(north.human.prompt?.refusal?.message).toContain('events[0].seat is NaN');
  });
});

test('a `sampleMove` that changes its view does not change the game', async () => {
  const sampleMove: Ladder['sampleMove'] = (view) => (view.heights.fill(19), PEEK);
  const { url } = await startServer({ games: [{ ...ladder, sampleMove }] });
  const seats = [{ name: 'Bot', bot: 'random' }, { name: 'South' }];
  const south = await sit(url, ladder, await device(url).createTable({ game: 'ladder', seats }));
  expect((await until(() => south.human.prompt)).view.heights).toEqual([0, 0]);
});

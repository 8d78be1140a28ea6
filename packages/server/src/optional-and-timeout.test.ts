import { GameSessionManager, SILENCE, type GameRequest } from '@turnsmith/core';
import { market, type Market, type MarketMove } from '@turnsmith/core/test-support/market';
import { describe, expect, test } from 'vitest';
import { device, rawClient, sit, startServer, until } from './test-support/hosting.js';
import { startProxy } from './test-support/lossy-proxy.js';
import { inspectSqlite } from './test-support/inspect.js';
import { controlTime } from './test-support/time.js';

const MINUTE_MS = 60_000;
const BOT = { name: 'Bot', bot: 'any' };
const withoutBots: Market = { ...market, sampleMove: undefined };

function asking(change: (request: GameRequest<MarketMove>) => GameRequest<MarketMove>): Market {
  return { ...market, requests: (state) => market.requests!(state).map(change) };
}

/** Three seats, in which `null` is a person. A veto may take 20 seconds, which `pass` hurries along. */
async function tableOf(game: Market, seats: (typeof BOT | null)[] = [null, null, null], more: object = {}) {
  const time = controlTime();
  const server = await startServer({ games: [game], botPauseMs: 0 });
  const { url } = server;
  const host = seats.indexOf(null);
  const first = await device(url).createTable({
    game: 'market',
    setup: { players: 3, seconds: 20 },
    seats: seats.map((seat, index) => (index === host ? { name: 'Ann' } : seat)),
    ...more,
  });
  const tickets = [first];
  for (const name of ['Ben', 'Cy'].slice(0, seats.filter((seat) => !seat).length - 1))
    tickets.push(await device(url).claimSeat({ table: first.table, name }));
  const people = await Promise.all(tickets.map((ticket) => sit(url, game, ticket)));
  const entries = async () => {
    const rows = await inspectSqlite(server.database, (db) =>
      db.selectFrom('moves').select('entry').orderBy('ply').execute(),
    );
    return rows.map(({ entry }) => JSON.parse(entry) as { type: string; move?: string; at: number });
  };
  // A longer silence of the server would count as an outage.
  const pass = async (seconds: number) => {
    for (let passed = 0; passed < seconds; passed++) {
      time.skip(1000);
      await fetch(`${url}api/health`);
    }
  };
  return { server, time, pass, ann: people[0]!, ben: people[1]!, cy: people[2]!, entries };
}

describe('an optional request', () => {
  test('runs no clock, and is not listed as holding the table up', async () => {
    const { server, ann, ben } = await tableOf(market, undefined, { clock: { minutes: 10 } });
    await ann.move('offer');
    await until(() => ben.human.prompt);
    expect(ben.session.clocks!.map(({ endsAt }) => endsAt !== null)).toEqual([true, false, false]);
    expect((await device(server.url).describeTables([ben.ticket]))[0]!.asked).toEqual([0]);
  });

  test('is not answered by a move that was meant for the offer before', async () => {
    const { server, ann, ben } = await tableOf(market);
    const proxy = await startProxy(Number(new URL(server.url).port));
    const slow = await sit(proxy.url, market, ben.ticket);
    await ann.move('offer');
    await until(() => slow.human.prompt);
    const release = proxy.holdCalls();
    const heard: string[] = [];
    slow.session.send('accept', ({ ok }) => heard.push(ok ? 'played' : 'refused'));
    slow.session.link$.subscribe(({ isSending }) => heard.push(isSending ? 'sending' : 'idle'));
    await ann.move('withdraw');
    await ann.move('offer');
    release();
    await until(() => !slow.session.waiting);
    expect(slow.session.unplayed.map(({ reason }) => reason.message)).toEqual(['The game had moved on.']);
    expect(slow.session.state.moveCount).toBe(3);
    expect(heard).toEqual(['sending', 'refused', 'idle']);
  });

  test('holds a bot back until the person answers, or for 8 seconds', async () => {
    const { time, ann, entries } = await tableOf(market, [BOT, null, BOT]);
    await until(() => ann.session.state.moveCount === 2);
    await ann.move('decline');
    await until(() => ann.session.state.moveCount === 6);
    time.skip(8000);
    await until(() => ann.session.state.moveCount >= 7);
    const moves = (await entries()).filter(({ move }) => move).slice(0, 7);
    expect(moves.map(({ move }) => move).join(' ')).toBe('offer accept decline close offer accept close');
    expect(moves[6]!.at - moves[4]!.at).toBeGreaterThanOrEqual(8000);
  });

  test.each<[string, () => MarketMove]>([
    ['silent', () => SILENCE],
    ['wrong', () => 'end'],
  ])('is put once to a bot that is %s, and leaves nothing due', async (_how, sampleMove) => {
    const { server, ann, entries } = await tableOf({ ...market, sampleMove }, [null, BOT, BOT]);
    await ann.move('offer');
    await until(async () => (await entries()).length >= 4);
    const due = await inspectSqlite(server.database, (db) =>
      db.selectFrom('tables').select('due_at').execute(),
    );
    expect(due).toEqual([{ due_at: null }]);
    expect((await entries()).map(({ type }) => type)).toEqual(['created', 'move', 'silent', 'silent']);
  });
});

describe('a timeout', () => {
  test.each([null, { minutes: 60 }])('is played as the seat’s move, with the clock %o', async (clock) => {
    const { pass, ann, ben, cy } = await tableOf(market, undefined, {
      clock,
      setup: { players: 3, seconds: 20, turns: 1 },
    });
    await ann.move('levy');
    const { endsAt } = await until(() => ben.session.timeout);
    const cysTime = await until(() => cy.session.timeout);
    await pass(3);
    await ben.move('allow');
    await until(() => cy.session.state.moveCount === 2);
    expect(ben.session.timeout).toBeNull();
    expect(cy.session.timeout).toBe(cysTime);
    ben.session.undo();
    await until(() => ben.session.timeout);
    expect(ben.session.timeout!.endsAt).toBe(endsAt);

    await pass(17);
    expect((await ann.run).scores).toEqual([1, 0, 0]);
    expect(ann.session.info.seats.filter((who) => who?.away ?? who?.botFailures)).toEqual([]);
    const record = await ann.session.fetchRecord();
    expect(new GameSessionManager({ game: market, record, players: [] }).record.moves).toEqual([
      'levy',
      'allow',
      'allow',
    ]);
  });

  test('is sent to no other seat and no onlooker', async () => {
    const { server, ann, ben } = await tableOf(market);
    const spies = [ann.ticket, { table: ann.ticket.table }, ben.ticket].map((ticket) => ({
      ticket,
      ...rawClient(server.url),
    }));
    await ann.move('levy');
    for (const { watch, ticket } of spies) await watch('market', ticket);
    expect(spies.map(({ wire }) => wire.join().includes('"allow"'))).toEqual([false, false, true]);
  });

  test('survives a restart, and the time in which the server was down does not count', async () => {
    const { server, time, ann, ben } = await tableOf(market);
    await ann.move('levy');
    await server.host.close();
    await until(() => ben.session.link.status === 'offline');
    time.skip(60 * MINUTE_MS);
    await server.restart();
    await until(() => ben.session.link.status === 'online' && ben.session.timeout?.endsAt);
    expect(ben.session.state.moveCount).toBe(1);
    expect(ben.session.timeout!.left).toBeGreaterThan(10_000);
  });

  test('makes a bot answer after a fixed time, whether or not it has a choice', async () => {
    const { ann, entries } = await tableOf(market, [null, BOT, BOT], {
      setup: { players: 3, seconds: 2, turns: 1 },
    });
    await ann.move('levy');
    await ann.run;
    const [levy, ...answers] = (await entries()).filter(({ move }) => move);
    for (const { at } of answers) expect(at - levy!.at).toBeGreaterThan(1400);
    expect(answers).not.toEqual([]);
  });

  test('whose move is refused sets the table aside, and it goes on once that is mended', async () => {
    const game = asking((request) =>
      request.timeout ? { ...request, timeout: { seconds: 20, move: 'end' } } : request,
    );
    const { server, pass, ann, ben } = await tableOf(game);
    await ann.move('levy');
    await pass(20);
    await until(() => ann.session.info.isSetAside);
    expect(server.logged.join()).toContain('A timeout’s move was refused: Not now.');
    await server.restart({ games: [market] });
    await until(() => ben.session.state.moveCount === 3);
    expect(ben.session.info.status).toBe('playing');
  });
});

test.each<[string, Market]>([
  ['waits for no one', asking((request) => (request.timeout ? { ...request, optional: true } : request))],
  [
    'needs seconds',
    asking((request) =>
      request.timeout ? { ...request, timeout: { seconds: -1, move: 'allow' } } : request,
    ),
  ],
])('a move is not played if the next position %s', async (cause, game) => {
  const { server, ann } = await tableOf(game);
  await ann.move('levy');
  expect([ann.session.state.moveCount, ann.session.info.status]).toEqual([0, 'playing']);
  expect(server.logged.join()).toContain(cause);
});

describe('where no bot can carry on', () => {
  test('a game ends as usual if it never needs the seat that left', async () => {
    const { pass, ann, ben, cy } = await tableOf(withoutBots, undefined, {
      setup: { players: 3, seconds: 20, turns: 1 },
    });
    await cy.session.leave();
    await ann.move('offer');
    await ann.move('withdraw');
    await ann.move('levy');
    await ben.move('allow');
    await pass(20);
    expect((await ann.run).winners).toEqual([0]);
  });

  test('the table stops when the game comes to wait for that seat', async () => {
    const { ann, ben } = await tableOf(withoutBots);
    await ben.session.leave();
    expect(ben.session.info).toMatchObject({ status: 'playing', hasNoBots: true });
    await ann.move('end');
    await expect(ann.run).rejects.toThrow('Ben left the table.');
  });
});

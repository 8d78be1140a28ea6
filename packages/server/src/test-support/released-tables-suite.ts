import { readFileSync } from 'node:fs';
import type { SeatTicket } from '@turnsmith/client';
import { Replay } from '@turnsmith/core';
import { climb, ladder, steadyClimber, type Ladder } from '@turnsmith/core/test-support/ladder';
import { inlay } from '@turnsmith/inlay';
import { createInlayBot } from '@turnsmith/inlay/bots';
import { expect, test } from 'vitest';
import { DAY_MS } from '../tables/clocks.js';
import { device, sit, startServer, until } from './hosting.js';
import { controlTime } from './time.js';

export const fixture = (name: string) =>
  readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');

/** It says neither who may see an event, nor what may be undone. */
const silent: Ladder = {
  ...ladder,
  id: 'silent',
  filterEvent: undefined,
  apply: (state, move) => ({ ...ladder.apply(state, move), revealed: undefined }),
};
const revised: Ladder = { ...ladder, id: 'revised', rulesVersion: 2 };
const games = [inlay, ladder, silent, revised];

/** Tables as the first server with a database stored them. `restore` makes a database from a dump. */
export function releasedTablesSuite(engine: string, restore: (dump: string) => Promise<string> | string) {
  const { madeAt, tables } = JSON.parse(fixture(`tables-v1-${engine}.json`)) as {
    madeAt: number;
    tables: Record<string, { tickets: SeatTicket[]; view?: unknown }>;
  };
  const ticketsOf = (name: string) => tables[name]!.tickets;
  async function upgradeAfter(ms: number) {
    const database = await restore(fixture(`tables-v1-${engine}.sql`));
    controlTime(madeAt + ms);
    return startServer({ database, games, limits: { callsPerSecond: 5000 } });
  }

  test('a timed game of Inlay is where it was after a long upgrade, and plays to its end', async () => {
    const { url } = await upgradeAfter(100 * DAY_MS);
    const open = (ticket: SeatTicket) =>
      device(url).open({ game: inlay, ...ticket, player: createInlayBot({ level: 'medium', seed: 1 }) });
    const sessions = await Promise.all(ticketsOf('inlay').map(open));
    const [first] = sessions;
    expect(first!.view()).toEqual(tables.inlay!.view);
    expect(first!.info.seats.map((seat) => [seat?.name, seat?.away])).toEqual([
      ['Łucja', undefined],
      ['South', undefined],
      ['Bot', undefined],
    ]);
    const [outcome] = await Promise.all(sessions.map((session) => session.run()));
    expect(new Replay(inlay, await first!.fetchRecord()).state.outcome).toEqual(outcome);
  });

  test.each([
    ['that a throw had stopped', 'failed', ladder, 2],
    ['with an undo that its game never allowed', 'undone', silent, 1],
    ['that was migrated', 'migrated', revised, 2],
  ])('a table %s plays to its end', async (_what, name, game, height) => {
    const { url } = await upgradeAfter(100 * DAY_MS);
    const sessions = await Promise.all(
      ticketsOf(name).map((ticket) => device(url).open({ game, ...ticket, player: steadyClimber })),
    );
    expect(sessions[0]!.view().heights).toEqual([height, 0]);
    const [outcome] = await Promise.all(sessions.map((session) => session.run()));
    expect(outcome!.winners).toEqual([0]);
  });

  test('a table of then has chat, and lets a lost seat in again', async () => {
    const server = await upgradeAfter(DAY_MS);
    const { url } = await server.restart({ limits: { lostSeatWaitMs: 0, lostSeatLongWaitMs: 0 } });
    const [lost, kept] = ticketsOf('failed');
    const { session } = await sit(url, ladder, kept!);
    await session.say('Is that you?');
    const wanted = { ...lost!, token: 'a'.repeat(48) };
    await session.answerSeatRequest((await device(url).askForSeat(wanted)).code, true);
    await until(() => session.info.seats[lost!.seat]!.wasReadmitted);
    expect((await sit(url, ladder, wanted)).session.chat).toMatchObject([{ text: 'Is that you?' }]);
  });

  test('a table that was waiting starts', async () => {
    const { url } = await upgradeAfter(DAY_MS);
    const north = await sit(url, ladder, ticketsOf('waiting')[0]!);
    await device(url).claimSeat({ table: north.ticket.table, name: 'South' });
    await north.move(climb(2));
    expect((await north.run).winners).toEqual([0]);
  });

  test('a finished table outlasts 90 days, and keeps its winner under later rules though no one had opened it', async () => {
    const server = await upgradeAfter(100 * DAY_MS);
    await until(() => server.logged.includes('deleted 1 tables that were past their time'));
    const { url } = await server.restart({ games: [{ ...ladder, rulesVersion: 2 }] });
    expect(await device(url).describeTables([ticketsOf('over')[0]!, ticketsOf('waiting')[0]!])).toMatchObject(
      [{ status: 'over', winners: [0] }, null],
    );
  });
}

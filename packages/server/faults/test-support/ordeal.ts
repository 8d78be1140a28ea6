import { setTimeout as sleep } from 'node:timers/promises';
import type { RemoteSession, SeatTicket } from '@turnsmith/client';
import { createRandom, Replay, type Prompt } from '@turnsmith/core';
import { bazaar, bid, grab, type Bazaar } from '@turnsmith/core/test-support/bazaar';
import type { Kysely } from 'kysely';
import { exhaustMap } from 'rxjs';
import { expect, vi } from 'vitest';
import type { Schema } from '../../src/storage/schema.js';
import type { Entry } from '../../src/tables/entry.js';
import { device, rawClient } from '../../src/test-support/hosting.js';

const TABLES = 100;
const TURNS_A_FAULT = 2;
const until = (check: () => unknown) => vi.waitUntil(check, { timeout: 120_000, interval: 20 });

export interface Ordeal {
  readonly seed: number;
  /** The seats of each table are spread over these. */
  readonly urls: readonly string[];
  /** Each strikes while moves are under way, and resolves once it is mended. */
  readonly faults: readonly (() => Promise<unknown>)[];
  readonly inspect: <Result>(look: (db: Kysely<Schema>) => Promise<Result>) => Promise<Result>;
}

const tagOf = (move: unknown) => (move as { tag?: number }).tag;

/**
 * Plays 100 tables through the faults. Two people race for stalls at each, the first of them from two devices.
 * The third seat is a bot's, or at every fifth table that of a person who lets their clock run out.
 */
export async function playThrough({ seed, urls, faults, inspect }: Ordeal) {
  const random = createRandom(seed);
  const acknowledged = new Set<number>();
  const refused = new Map<number, string>();
  const sessions: RemoteSession<Bazaar>[] = [];
  const runs: Promise<unknown>[] = [];
  const tickets: SeatTicket[] = [];
  const sleepers: SeatTicket[] = [];
  const urlAt = (index: number) => urls[index % urls.length]!;
  let openTurns = 0;
  let tags = 0;

  async function sit(url: string, ticket: SeatTicket) {
    let answered: number | undefined;
    let sending: number | undefined;
    const answer = async ({ request, view, signal }: Prompt<Bazaar>) => {
      while (request.turn >= openTurns) await sleep(100, null, { signal });
      await sleep(random.int(150), null, { signal });
      const free = view.stalls.indexOf(null);
      const action = free >= 0 && random.int(2) === 0 ? grab(free) : bid(random.int(9));
      answered = ++tags;
      return { ...(request.kind === 'reward' ? random.pick(request.options) : action), tag: answered };
    };
    const session = await device(url).open({
      game: bazaar,
      ...ticket,
      player: { getActionAsync: answer, getRewardAsync: answer },
    });
    session.refusals$.subscribe(({ move, code }) => refused.set(tagOf(move)!, code));
    session.link$.subscribe(({ isSending, status }) => {
      if (!isSending && sending && status !== 'closed' && !refused.has(sending)) acknowledged.add(sending);
      sending = isSending ? answered : undefined;
    });
    // A clock runs on while another process serves, so a person whose own process is slow to restart can be late.
    const isAway = () => session.info.status === 'playing' && session.info.seats[ticket.seat]?.away;
    const comeBack = async () => {
      while (isAway())
        await session
          .takeSeatBack()
          .catch(() => {})
          .then(() => sleep(200));
    };
    session.info$.pipe(exhaustMap(comeBack)).subscribe();
    sessions.push(session);
    runs.push(session.run());
  }

  const [maker, guest] = [device(urlAt(0)), device(urlAt(1))];
  const setup = { players: 3, turns: (faults.length + 1) * TURNS_A_FAULT };
  const lastSeats: (() => Promise<unknown>)[] = [];
  for (let index = 0; index < TABLES; index++) {
    const isTimed = index % 5 === 0;
    const seats = [{ name: 'North' }, null, isTimed ? null : { name: 'Bot', bot: 'random' }];
    const north = await maker.createTable({
      game: 'bazaar',
      setup,
      seats,
      clock: isTimed ? { minutes: (10 + index / 10) / 60, incrementSeconds: 600 } : null,
    });
    const south = await guest.claimSeat({ table: north.table, name: 'South' });
    await Promise.all([sit(urlAt(index), north), sit(urlAt(index + 1), north), sit(urlAt(index + 1), south)]);
    tickets.push(north);
    if (isTimed)
      lastSeats.push(async () => {
        const sleeper = await guest.claimSeat({ table: north.table, name: 'Sleeper' });
        (await guest.open({ game: bazaar, ...sleeper })).close();
        sleepers.push(sleeper);
      });
  }
  await Promise.all(lastSeats.map((claim) => claim()));

  const logOf = async (table: string) => {
    const rows = await inspect((db) =>
      db.selectFrom('moves').select('entry').where('table_id', '=', table).orderBy('ply').execute(),
    );
    return rows.map(({ entry }) => JSON.parse(entry) as Entry);
  };
  /** Sends a stored move again, dressed as an answer to the present turn, so that only its id gives it away. */
  async function repeatAMove(ticket: SeatTicket) {
    const log = await logOf(ticket.table);
    const mark = log.findLastIndex((entry) => entry.type === 'move' && entry.seat === 0);
    const stored = log[mark];
    if (stored?.type !== 'move' || !stored.id) return 0;
    const raw = rawClient(random.pick(urls));
    await raw.watch('bazaar', ticket);
    const turn = sessions.find(({ table }) => table === ticket.table)!.state.request?.turn ?? 0;
    const { code } = await raw.call('move', { window: 0, id: stored.id, turn, mark, move: stored.move });
    raw.socket.close();
    return code === undefined ? 1 : 0;
  }

  let repeats = 0;
  for (const fault of faults) {
    const before = acknowledged.size;
    openTurns += TURNS_A_FAULT;
    await until(() => acknowledged.size >= before + 40);
    await fault();
    await until(() => sessions.every(({ link }) => link.status === 'online'));
    for (const ticket of random.shuffle(tickets).slice(0, 8)) repeats += await repeatAMove(ticket);
  }
  openTurns = Infinity;
  await Promise.all(runs);

  const played: number[] = [];
  for (const { table } of tickets) {
    const own = sessions.filter((session) => session.table === table);
    const replay = new Replay(bazaar, await own[0]!.fetchRecord());
    // A record does not say which moves a bot made for a person.
    const logIn = (session: (typeof own)[number]) =>
      session.log().map((entry) => ({ ...entry, isByStandIn: undefined }));
    for (const session of own)
      expect([session.view(), logIn(session), session.state.outcome]).toEqual([
        replay.view(session.seat),
        replay.logFor(session.seat),
        replay.state.outcome,
      ]);
    played.push(...replay.record.moves.flatMap((move) => tagOf(move) ?? []));
    const timeouts = (await logOf(table)).flatMap((entry) => (entry.type === 'away' ? [entry.seat] : []));
    expect(timeouts.filter((seat) => seat === 2)).toEqual(
      sleepers.some((sleeper) => sleeper.table === table) ? [2] : [],
    );
  }
  const playedOnce = new Set(played);
  expect(played.length).toBe(playedOnce.size);
  expect([...acknowledged].filter((tag) => !playedOnce.has(tag))).toEqual([]);
  expect(played.filter((tag) => !acknowledged.has(tag))).toEqual([]);
  const count = (code: string) => [...refused.values()].filter((other) => other === code).length;
  const met = {
    moves: played.length,
    repeats,
    late: count('late'),
    races: count('taken'),
    timeouts: sleepers.length,
  };
  expect(Object.entries(met).filter(([, times]) => times === 0)).toEqual([]);
  return { ...met, unsaved: count('storage-failed') };
}

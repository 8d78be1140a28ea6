import { ONLOOKER, Replay } from '@turnsmith/core';
import { BUILT_IN_DECK, inlay, type InlaySetup } from '@turnsmith/inlay';
import { createInlayBot } from '@turnsmith/inlay/bots';
import { expect, test } from 'vitest';
import { device, rawClient, startServer, until } from './test-support/hosting.js';

const CARD = /(?<=")[WB]\d+(?=")/g;
const cardsIn = (value: unknown) => JSON.stringify(value).match(CARD) ?? [];

test.each<[string, InlaySetup]>([
  ['an own deck in a chosen order', { players: 2, seed: 1, shuffle: false, deck: BUILT_IN_DECK }],
  ['Relay', { players: 5, seed: 1, relay: true }],
])('with %s the server deals, and no card is on the wire before it is on the table', async (_name, setup) => {
  const { url } = await startServer({ games: [inlay], limits: { callsPerSecond: 5000 } });
  const server = device(url);
  const seats = Array.from({ length: setup.players }, (_, seat) => (seat === 0 ? { name: 'Host' } : null));
  const tickets = [await server.createTable({ game: 'inlay', setup, seats })];
  const { table } = tickets[0]!;
  const spies = [rawClient(url), rawClient(url)];
  await spies[0]!.watch('inlay', tickets[0]!);
  await spies[1]!.watch('inlay', { table });
  expect(spies.flatMap(({ wire }) => wire.join().match(CARD) ?? [])).toEqual([]);
  while (tickets.length < setup.players) tickets.push(await server.claimSeat({ table, name: 'Guest' }));
  const open = (ticket: (typeof tickets)[0]) =>
    server.open({ game: inlay, ...ticket, player: createInlayBot({ level: 'easy', seed: ticket.seat }) });
  const sessions = await Promise.all(tickets.map(open));
  await Promise.all(sessions.map((session) => session.run()));
  await until(() => spies.every(({ wire }) => wire.at(-1)!.includes('"over"')));

  const replay = new Replay(inlay, await sessions[0]!.fetchRecord());
  expect(sessions.map((session) => session.view())).toEqual(tickets.map(({ seat }) => replay.view(seat)));
  const shownAt = new Map<string, number>();
  for (let moves = replay.length; moves >= 0; moves--) {
    replay.seek(moves);
    for (const card of cardsIn(replay.view(ONLOOKER))) shownAt.set(card, moves);
  }
  expect(replay.view(0).rows).not.toEqual(inlay.view(inlay.setup(setup), 0).rows);
  for (const { wire } of spies) {
    const updates = wire
      .filter((frame) => frame.includes('"update",'))
      .map((frame) => JSON.parse(frame.slice(1))[2]);
    const early = updates.flatMap((update) =>
      cardsIn(update).filter((card) => !(shownAt.get(card)! <= update[3] + update[4].length)),
    );
    expect([early, new Set(cardsIn(updates)).size]).toEqual([[], shownAt.size]);
    expect(wire.join()).not.toMatch(/"seed"|"shuffle"/);
  }
});

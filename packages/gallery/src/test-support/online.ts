import { once } from 'node:events';
import { createConnection, createServer } from 'node:net';
import { connect } from 'turnsmith/client';
import { createGameServer } from 'turnsmith/server';
import { onTestFinished } from 'vitest';

/** A port that leads to the server, and keeps what the server sends through it. */
async function tap(port) {
  const received = [];
  const proxy = createServer((client) => {
    const server = createConnection(port, '127.0.0.1');
    server.on('data', (chunk) => received.push(chunk));
    for (const [from, to] of [
      [client, server],
      [server, client],
    ])
      from
        .setNoDelay()
        .on('error', () => to.destroy())
        .pipe(to);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  return { url: `http://127.0.0.1:${proxy.address().port}`, received };
}

/** A table on a server of its own. Each seat, and last an onlooker, has its own connection. */
export async function sitOnline(game, players, playerOf = (_seat) => undefined) {
  const host = await createGameServer({ games: [game], database: ':memory:' });
  onTestFinished(() => host.close());
  const { port } = new URL((await host.listen({ port: 0 })).url);
  const taps = await Promise.all(Array.from({ length: players + 1 }, () => tap(Number(port))));
  const clients = taps.map(({ url }) => connect(url));
  onTestFinished(() => clients.forEach((client) => client.close()));

  const seats = Array.from({ length: players }, (_, seat) => (seat === 0 ? { name: 'Seat 0' } : null));
  const tickets = [await clients[0].createTable({ game: game.id, setup: { players }, seats })];
  const { table } = tickets[0];
  for (let seat = 1; seat < players; seat++)
    tickets.push(await clients[seat].claimSeat({ table, name: `Seat ${seat}` }));
  const sessions = [];
  for (const [seat, ticket] of tickets.entries())
    sessions.push(await clients[seat].open({ game, ...ticket, player: playerOf(seat) }));
  const onlooker = await clients[players].open({ game, table });
  return { table, sessions, onlooker, received: taps.map(({ received }) => received) };
}

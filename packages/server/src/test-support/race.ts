import type { NewTable, SeatTicket } from '@turnsmith/client';
import { device, sit } from './hosting.js';
import { race } from './race-game.js';

export { race };

export const NAMES = ['North', 'East', 'South', 'West'];

/** A race for `seats`, of which `people` are taken. Gives their tickets, the host's first. */
export async function raceTickets(url: string, seats: number, people = seats, more: Partial<NewTable> = {}) {
  const connection = device(url);
  const host = await connection.createTable({
    game: 'race',
    setup: { players: seats },
    seats: Array.from({ length: seats }, (_, seat) => (seat === 0 ? { name: NAMES[0]! } : null)),
    ...more,
  });
  const tickets: SeatTicket[] = [host];
  for (const name of NAMES.slice(1, people))
    tickets.push(await connection.claimSeat({ table: host.table, name }));
  return tickets;
}

export const sitAll = (url: string, tickets: readonly SeatTicket[]) =>
  Promise.all(tickets.map((ticket) => sit(url, race(), ticket)));

export const playOut = (people: readonly { move: (move: 'run') => Promise<void> }[]) =>
  Promise.all(
    people.map(async ({ move }) => {
      await move('run');
      await move('run');
    }),
  );

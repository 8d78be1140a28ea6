import type { SeatTicket } from '@turnsmith/client';
import { climb, ladder, ROPE } from '@turnsmith/core/test-support/ladder';
import { device } from '../../src/test-support/hosting.js';

/** So that one address can keep a server busy. */
export const NO_RATE_LIMITS = ['--tables-per-address', 'Infinity', '--calls-per-second', 'Infinity'];

/** Plays the ladder at `tables` tables at once, as fast as the server allows, game after game until `finish`. */
export function keepBusy(url: string, tables: number) {
  const finished: SeatTicket[] = [];
  let moves = 0;
  let isFinishing = false;
  const player = {
    getActionAsync: async () => (moves++, climb(1)),
    getRewardAsync: async () => (moves++, ROPE),
  };

  async function playGames() {
    const server = device(url);
    while (!isFinishing) {
      const seats = [{ name: 'North' }, null];
      const north = await server.createTable({ game: 'ladder', setup: {}, seats });
      const south = await server.claimSeat({ table: north.table, name: 'South' });
      const sessions = await Promise.all(
        [north, south].map((ticket) => server.open({ game: ladder, ...ticket, player })),
      );
      await Promise.all(sessions.map((session) => session.run()));
      for (const session of sessions) session.close();
      finished.push(north);
    }
  }

  const playing = Promise.all(Array.from({ length: tables }, playGames));
  return {
    finished,
    moves: () => moves,
    /** Resolves once every game that was begun has ended. */
    async finish() {
      isFinishing = true;
      await playing;
    },
  };
}

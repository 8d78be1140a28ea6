import { HumanPlayer, type Player, type SessionOptions } from 'turnsmith';
import { ferry, legalLoads, PRIZES, roomOn, type FerryGame, type Harbour, type Load } from './ferry.js';

/** What a table is started with. */
export interface Match {
  readonly seed: number;
  /** How long the bot waits before each move, in milliseconds, so that a person can follow it. */
  readonly botDelay: number;
}

/** The coins that a load earns, or minus those that it offers to the other player. */
function worth({ dock, boats }: Harbour, load: Load): number {
  const boat = boats[load.boat]!;
  const room = roomOn(boat) - dock[load.crate]!;
  if (room === 0) return boat.cargo.length + 1;
  return dock.toSpliced(load.crate, 1).includes(room) ? -(boat.cargo.length + 2) : 0;
}

/** Fills a boat when it can, and tries to leave none for you. It always takes the coin, so it can be beaten. */
function createBot(delay: number): Player<FerryGame> {
  const think = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, delay));
  return {
    async getActionAsync({ view }) {
      await think();
      return legalLoads(view).reduce((best, load) => (worth(view, load) > worth(view, best) ? load : best));
    },
    async getRewardAsync() {
      await think();
      return PRIZES[0]!;
    },
  };
}

/** A person in seat 0, against the bot. */
export function againstBot({ seed, botDelay }: Match): SessionOptions<FerryGame> {
  return { game: ferry, setup: { seed }, players: [new HumanPlayer(), createBot(botDelay)] };
}

import { randomBytes } from 'node:crypto';
import { createRandom, GameSessionManager, InputError, parseJson, type Game } from '@turnsmith/core';
import { attempt, attemptBriefly } from './attempt.js';
import { badSeats, badSetup, DealRefusal, findDealer, isOptions, withoutSecrets } from './dealer.js';
import type { Dealer, Secrets } from './dealer.js';
import { checkOptionsLeaveChance, withoutWrittenDeal } from './option-checks.js';
import { checkDeals, checkSeedSurvives, checkSetupReturns } from './seed-checks.js';

const KEY_BYTES = 32;
const MOST_KNOWN = { dealers: 50, characters: 1000 };
const USUAL_SEAT_COUNTS = [2, 1, 3, 4, 5, 6];

function freshSecrets(): Secrets {
  const freshKey = (): string => randomBytes(KEY_BYTES).toString('hex');
  return { seed: createRandom(freshKey()).seed, key: freshKey() };
}

/** A dealer for the game with no options but the number of players, if it can do without others. */
function findPlainDealer(game: Game): Dealer | undefined {
  for (const players of USUAL_SEAT_COUNTS) {
    for (const options of [{ players }, {}]) {
      const found = attempt(() => findDealer(game, options, players));
      if ('value' in found) return found.value;
    }
  }
  return undefined;
}

/**
 * Throws an `InputError`, with the step that mends it, for a game whose deals could be known or worked out. A game
 * that cannot be set up without options is checked by `deal`, for each table.
 */
export function checkDealing(game: Game): void {
  const found = attemptBriefly(() => findPlainDealer(game));
  if ('error' in found) return checkSetupReturns(game);
  const dealer = found.value;
  if (!dealer) return;
  const checked = attempt(() => {
    checkSeedSurvives(game, dealer);
    checkDeals(game, dealer);
  });
  // A setup that throws on some seeds is a fault for the table that meets it.
  if ('error' in checked && checked.error instanceof DealRefusal) throw checked.error;
}

/** The options as the log can hold them. */
export function storableOptions(options: unknown): unknown {
  try {
    return parseJson(JSON.stringify(options ?? null));
  } catch {
    throw new InputError('bad-setup', 'The setup must be JSON, nested at most 100 deep.');
  }
}

function checkedDealer(game: Game, sent: unknown, seats: number): Dealer {
  let options = withoutSecrets(sent);
  if (isOptions(options) && game.parseSetup && !game.deal) {
    const kept = withoutWrittenDeal(game, options, seats);
    checkOptionsLeaveChance(game, kept, seats);
    options = kept;
  }
  const dealer = findDealer(game, options, seats);
  if (!findPlainDealer(game)) checkSeedSurvives(game, dealer);
  checkDeals(game, dealer);
  return dealer;
}

/** The dealers that have passed their checks. Most tables have the same few options, and the checks cost many setups. */
export class CheckedDealers {
  readonly #known = new Map<string, Dealer>();

  for(game: Game, options: unknown, seats: number): Dealer {
    const key = JSON.stringify([game.id, seats, options]);
    const dealer = this.#known.get(key) ?? checkedDealer(game, options, seats);
    if (this.#known.size >= MOST_KNOWN.dealers) this.#known.clear();
    if (key.length <= MOST_KNOWN.characters) this.#known.set(key, dealer);
    return dealer;
  }
}

/**
 * A setup for `seats` players that comes from the system's randomness, and that the sender of `options` can neither
 * choose nor know. Throws an `InputError` with the cause.
 */
export function deal(
  game: Game,
  options: unknown,
  seats: number,
  dealers: CheckedDealers = new CheckedDealers(),
): unknown {
  try {
    const { setup } = dealers.for(game, options, seats).deal(freshSecrets());
    const session = new GameSessionManager({ game, setup, players: [] });
    const asked = session.state.requests.map(({ seat }) => seat + 1);
    if (asked.length === 0) throw new Error('The game is over before it begins.');
    const players = session.standing.scores.length || Math.max(seats, ...asked);
    if (players !== seats) throw badSeats(players, seats);
    return session.record.setup;
  } catch (error) {
    throw error instanceof DealRefusal ? error : badSetup(error);
  }
}

import { randomBytes, randomInt } from 'node:crypto';
import { GameSessionManager, InputError, messageOf, parseJson, type Game } from '@turnsmith/core';

const KEY_BYTES = 32;

/** The options, checked by the game, with the server's seed in place of the sender's. */
function withOwnSeed(game: Game, options: unknown): unknown {
  const parse = (input: unknown): unknown => (game.parseSetup ? game.parseSetup(input) : input);
  if (Array.isArray(options) || (options !== null && typeof options !== 'object')) return parse(options);
  const { seed: _theirs, ...rest } = (options ?? {}) as Record<string, unknown>;
  try {
    return parse({ ...rest, seed: randomInt(2 ** 32) });
  } catch (error) {
    return withoutSeed(game, () => parse(options === null ? undefined : rest), error);
  }
}

/** For a game that has refused the options with a seed, perhaps because it takes none. */
function withoutSeed(game: Game, parse: () => unknown, refusal: unknown): unknown {
  let parsed: unknown;
  try {
    parsed = parse();
  } catch (error) {
    throw /seed/i.test(messageOf(refusal)) ? error : refusal;
  }
  if (game.deal || (Object(parsed) as { seed?: unknown }).seed === undefined) return parsed;
  throw new Error('The game takes no random 32-bit seed, so every deal would be the same. Give it a `deal`.');
}

/** The options as the log can hold them. */
export function storableOptions(options: unknown): unknown {
  try {
    return parseJson(JSON.stringify(options ?? null));
  } catch {
    throw new InputError('bad-setup', 'The setup must be JSON, nested at most 100 deep.');
  }
}

/** A setup for `seats` players that comes from the system's randomness. Throws an `InputError` with the cause. */
export function deal(game: Game, options: unknown, seats: number): unknown {
  let session: GameSessionManager;
  let players: number;
  try {
    const seeded = withOwnSeed(game, options);
    const setup = game.deal ? game.deal(seeded, randomBytes(KEY_BYTES).toString('hex')) : seeded;
    session = new GameSessionManager({ game, setup, players: [] });
    const asked = session.state.requests.map(({ seat }) => seat + 1);
    if (asked.length === 0) throw new Error('The game is over before it begins.');
    players = session.standing.scores.length || Math.max(seats, ...asked);
  } catch (error) {
    throw new InputError('bad-setup', `The setup is wrong: ${messageOf(error)}`);
  }
  if (players === seats) return session.record.setup;
  throw new InputError('bad-seats', `The setup is for ${players} players, but the table has ${seats} seats.`);
}

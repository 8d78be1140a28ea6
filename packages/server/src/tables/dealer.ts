import { createHash } from 'node:crypto';
import { createRandom, InputError, messageOf, phrase, phraseOf, type Game } from '@turnsmith/core';
import { attempt } from './attempt.js';

/** The chance that the server gives a deal. */
export interface Secrets {
  readonly seed: number | string;
  readonly key: string;
}

export interface Deal {
  readonly setup: unknown;
  /** The first state, as it is when the table is opened from its log. */
  readonly state: unknown;
}

/** Deals one table's options, with the server's secrets where the game takes them. */
export interface Dealer {
  /** False if the game takes only a number as its seed. It is then given 1, which must make no difference. */
  readonly takesWideSeed: boolean;
  deal(secrets: Secrets): Deal;
  /** The deal from `sampleSecrets(index)`. */
  sample(index: number): Deal;
}

export type Options = Readonly<Record<string, unknown>>;
/** One way of handing a game its options and the secrets. */
type Form = (secrets: Secrets) => unknown;

/** The name of a field that holds a seed. */
export const SEED_NAME: RegExp = /seed|rng|random/i;
/** Each is tried on its own, to see whether it decides the deal. */
const MOST_OPTIONS = 64;

/** Why no table is dealt, as opposed to an error that the game throws. */
export class DealRefusal extends InputError {}

/** The same secrets in each run, so that a game is always judged alike. No table is dealt from them. */
export function sampleSecrets(index: number): Secrets {
  const key = createHash('sha256').update(String(index)).digest('hex');
  return { seed: createRandom(`seed ${key}`).seed, key };
}

export function isOptions(value: unknown): value is Options {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function badSetup(cause: unknown): InputError {
  return new DealRefusal('bad-setup', phrase('The setup is wrong: {cause}', { cause: phraseOf(cause) }));
}

export function badSeats(players: unknown, seats: number): InputError {
  const count = JSON.stringify(players).slice(0, 40);
  return new DealRefusal(
    'bad-seats',
    phrase('The setup is for {count} players, but the table has {seats} seats.', { count, seats }),
  );
}

function unchecked(what: string): InputError {
  return badSetup(
    `A server passes ${what} only to a game that checks it, so this game needs \`parseSetup\`.`,
  );
}

function dealFrom(game: Game, input: unknown, key: string): Deal {
  const parse = (value: unknown): unknown => game.parseSetup?.(value) ?? value;
  const resolve = (value: unknown): unknown => game.resolveSetup?.(value) ?? value;
  const parsed = game.parseSetup ? game.parseSetup(input) : input;
  const setup = resolve(game.deal ? game.deal(parsed, key) : parsed);
  return { setup, state: game.setup(resolve(parse(setup))) };
}

/** Whether `setup` takes a seed in place of options: it reads no option, and computes with its argument or keeps it as a seed. */
function takesBareSeed(game: Game): boolean {
  const read: (string | symbol)[] = [];
  const argument = new Proxy({}, { get: (_target, name) => void read.push(name) });
  let isKept = false;
  try {
    JSON.stringify(game.setup(argument), (name, value: unknown) => {
      isKept ||= value === argument && SEED_NAME.test(name);
      return value === argument ? null : value;
    });
  } catch {
    // What it has read until then tells enough.
  }
  const names = read.filter((name) => name !== 'toJSON');
  return names.length > 0 ? names[0] === Symbol.toPrimitive : isKept;
}

const bareSeed: Form = ({ seed }) => seed;

function formsWith(options: Options): Form[] {
  return [({ seed }) => ({ ...options, seed }), () => options, ({ key }) => ({ ...options, key })];
}

/** Nothing of the creator's goes to a game that does not check it. */
function uncheckedForms(game: Game, options: unknown, seats: number): Form[] {
  const { players = seats, ...others } = isOptions(options) ? options : {};
  const [other] = Object.keys(others);
  if (other !== undefined) throw unchecked(`the option "${other.slice(0, 40)}"`);
  if (players !== seats) throw badSeats(players, seats);
  if (takesBareSeed(game)) return [bareSeed];
  if (options !== null && !isOptions(options)) throw unchecked('a setup that is no object');
  return [...formsWith({ players: seats }), ...formsWith({})];
}

function formsOfOptions(options: unknown): Form[] {
  if (options === null) return [...formsWith({}), () => undefined];
  return isOptions(options) ? formsWith(options) : [() => options];
}

/** A number or a text may be a seed, so the server's own is tried in its place first. */
function checkedForms(game: Game, options: unknown): Form[] {
  const mayBeSeed = typeof options === 'number' || typeof options === 'string' || takesBareSeed(game);
  return mayBeSeed ? [bareSeed, ...formsOfOptions(options)] : formsOfOptions(options);
}

/** What the creator sent, without the seed and the key, which are the server's to give. */
export function withoutSecrets(options: unknown): unknown {
  if (!isOptions(options)) return options ?? null;
  const { seed: _seed, key: _key, ...rest } = options;
  if (Object.keys(rest).length > MOST_OPTIONS) throw badSetup(`It has more than ${MOST_OPTIONS} options.`);
  return rest;
}

/** A bare number is a seed, and not an option such as a size, if any will do or if `setup` hands it to `createRandom`. */
function takesNumberAsSeed(game: Game): boolean {
  const isAccepted = (value: number): boolean => 'value' in attempt(() => game.parseSetup?.(value));
  if (isAccepted(0) && isAccepted(2 ** 31 - 1)) return true;
  const fraction = attempt(() => game.setup(0.5));
  return 'error' in fraction && /seed/i.test(messageOf(fraction.error));
}

/** Throws what the game throws on this form. */
function createDealer(game: Game, form: Form, takesWideSeed: boolean): Dealer {
  const deal = ({ seed, key }: Secrets): Deal => {
    const isTaken = takesWideSeed || typeof seed === 'number';
    return dealFrom(game, form({ seed: isTaken ? seed : 1, key }), key);
  };
  const samples = [deal(sampleSecrets(0))];
  return { takesWideSeed, deal, sample: (index) => (samples[index] ??= deal(sampleSecrets(index))) };
}

/** The first way of dealing these options that the game accepts. Throws an `InputError` if there is none. */
export function findDealer(game: Game, options: unknown, seats: number): Dealer {
  const forms = game.parseSetup ? checkedForms(game, options) : uncheckedForms(game, options, seats);
  const causes: unknown[] = [];
  for (const form of forms) {
    const mayBeNumeric = form !== bareSeed || takesNumberAsSeed(game);
    for (const takesWideSeed of mayBeNumeric ? [true, false] : [true]) {
      try {
        return createDealer(game, form, takesWideSeed);
      } catch (error) {
        // What the game says to a seed that the creator did not send is no help to them.
        if (form !== bareSeed || forms.length === 1) causes.push(error);
      }
    }
  }
  throw badSetup(causes.find((cause) => !/seed/i.test(messageOf(cause))) ?? causes[1] ?? causes[0]);
}

import { counted, InputError } from '@turnsmith/core';
import { listOf } from './catalog.js';
import { isFor, isRequired, optionsFrom, randomSeed, setupFrom } from './choices.js';
import type { GameEntry, NewGame } from './game-entry.js';
import { HUMAN, seatCounts, seatsOf, usualOccupants } from './seats.js';
import type { GameOption, OptionValue } from './setup-description.js';

/** Added by the app, or by the sites that a link is shared through. */
const PASSING_OPTIONS = /^(save|utm_\w+|fbclid|gclid)$/;

function badLink(cause: string): InputError {
  return new InputError('bad-link', cause);
}

function mustBe(name: string, rule: string, text: string): InputError {
  return badLink(`“${name}” must be ${rule}, not “${text.slice(0, 40)}”.`);
}

/** A whole number from a link, or `undefined` if the link leaves it out. Anything else throws an `InputError`. */
export function numberIn(link: URLSearchParams, name: string): number | undefined {
  const text = link.get(name);
  if (text === null) return undefined;
  if (/^-?\d{1,15}$/.test(text)) return Number(text);
  throw mustBe(name, 'a whole number of up to 15 digits', text);
}

function wordIn(text: string, words: readonly string[]): string | undefined {
  return words.find((word) => word.toLowerCase() === text.trim().toLowerCase());
}

function valueIn(link: URLSearchParams, name: string, option: GameOption): OptionValue {
  if (typeof option.default === 'number') return numberIn(link, name)!;
  const words = 'choices' in option ? Object.keys(option.choices) : ['true', 'false'];
  const word = wordIn(link.get(name)!, words);
  if (word === undefined) throw mustBe(name, listOf(words, 'or'), link.get(name)!);
  return 'choices' in option ? word : word === 'true';
}

function readOccupants({ title, players: { min, max }, bots = {} }: GameEntry, text: string): string[] {
  const names = text.split(',');
  if (names.length < min || names.length > max) {
    const limit = names.length < min ? `needs at least ${min}` : `has at most ${max}`;
    throw badLink(`The link has ${counted(names.length, 'seat')}, and ${title} ${limit}.`);
  }
  const known = [HUMAN, ...Object.keys(bots)];
  return names.map((name, seat) => {
    const occupant = wordIn(name, known);
    if (occupant) return occupant;
    const found = name.trim() ? `“${name.slice(0, 40)}”` : 'empty';
    throw badLink(`Seat ${seat + 1} is ${found}. A seat is ${listOf(known, 'or')}.`);
  });
}

/** The names that a start link of this game may use. */
export function linkNames({ players, bots, options = {} }: GameEntry): string[] {
  return ['game', 'seed', ...(players.max > 1 || bots ? ['seats'] : []), ...Object.keys(options)];
}

/** The link's own options, in one order. Two links that give the same text start the same kind of game. */
export function plainLink(link: URLSearchParams): string {
  const own = new URLSearchParams([...link].filter(([name]) => !PASSING_OPTIONS.test(name)));
  own.sort();
  return own.toString();
}

function checkNames(entry: GameEntry, link: URLSearchParams): void {
  const known = linkNames(entry);
  for (const name of new URLSearchParams(plainLink(link)).keys()) {
    if (!known.includes(name)) {
      const options = `This game’s options are ${known.join(', ')}.`;
      throw badLink(`The link has an unknown option, “${name.slice(0, 40)}”. ${options}`);
    }
    if (link.getAll(name).length > 1) throw badLink(`The link gives “${name}” twice.`);
  }
}

/** Throws an `InputError` that names the link's fault. */
export function readStartLink(entry: GameEntry, link: URLSearchParams): NewGame {
  checkNames(entry, link);
  const given = Object.entries(entry.options ?? {})
    .filter(([name]) => link.has(name))
    .map(([name, option]) => ({ name, option, value: valueIn(link, name, option) }));
  const misfitFor = (players: number): (typeof given)[number] | undefined =>
    given.find(({ option, value }) => value !== false && !isFor(option, players));

  const usual = entry.players.usual ?? entry.players.min;
  const fitting = [usual, ...seatCounts(entry)].find((players) => !misfitFor(players)) ?? usual;
  const seats = link.get('seats');
  const occupants = seats === null ? usualOccupants(entry, fitting) : readOccupants(entry, seats);
  const players = occupants.length;
  const misfit = misfitFor(players);
  if (misfit) {
    const counts = listOf(misfit.option.players!, 'or');
    const game = counts === '1' ? 'the solo game, which has one seat' : `a game of ${counts} seats`;
    throw badLink(`“${misfit.name}” is for ${game}.`);
  }
  const needed = given.find(({ option, value }) => value === false && isRequired(option, players));
  if (needed) throw badLink(`“${needed.name}” cannot be off in a game of ${counted(players, 'seat')}.`);

  const values = Object.fromEntries(given.map(({ name, value }) => [name, value]));
  const seed = numberIn(link, 'seed') ?? randomSeed();
  return {
    setup: setupFrom(entry, { players, seed, options: optionsFrom(entry, players, values) }),
    seats: seatsOf(entry, occupants),
  };
}

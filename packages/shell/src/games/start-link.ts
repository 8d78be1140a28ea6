import { InputError, phrase, type Phrase, type PhraseValue } from '@turnsmith/core';
import { isFor, isRequired, optionsFrom, randomSeed, setupFrom } from './choices.js';
import type { GameEntry, NewGame } from './game-entry.js';
import { HUMAN, seatCounts, seatsOf, usualOccupants } from './seats.js';
import type { GameOption, OptionValue } from './setup-description.js';

/** Added by the app, or by the sites that a link is shared through. */
const PASSING_OPTIONS = /^(save|utm_\w+|fbclid|gclid)$/;

function badLink(cause: Phrase): InputError {
  return new InputError('bad-link', cause);
}

/** “a, b or c” */
function oneOf(items: readonly (string | number)[]): PhraseValue {
  if (items.length < 2) return items.join('');
  return phrase('{some} or {last}', { some: items.slice(0, -1).join(', '), last: items.at(-1)! });
}

function mustBe(name: string, rule: PhraseValue, text: string): InputError {
  return badLink(phrase('“{name}” must be {rule}, not “{text}”.', { name, rule, text: text.slice(0, 40) }));
}

/** A whole number from a link, or `undefined` if the link leaves it out. Anything else throws an `InputError`. */
export function numberIn(link: URLSearchParams, name: string): number | undefined {
  const text = link.get(name);
  if (text === null) return undefined;
  if (/^-?\d{1,15}$/.test(text)) return Number(text);
  throw mustBe(name, phrase('a whole number of up to 15 digits'), text);
}

function wordIn(text: string, words: readonly string[]): string | undefined {
  return words.find((word) => word.toLowerCase() === text.trim().toLowerCase());
}

function valueIn(link: URLSearchParams, name: string, option: GameOption): OptionValue {
  if (typeof option.default === 'number') return numberIn(link, name)!;
  const words = 'choices' in option ? Object.keys(option.choices) : ['true', 'false'];
  const word = wordIn(link.get(name)!, words);
  if (word === undefined) throw mustBe(name, oneOf(words), link.get(name)!);
  return 'choices' in option ? word : word === 'true';
}

function readOccupants({ title, players: { min, max }, bots = {} }: GameEntry, text: string): string[] {
  const names = text.split(',');
  if (names.length < min || names.length > max) {
    const values = { count: names.length, title: phrase(title), limit: names.length < min ? min : max };
    throw badLink(
      names.length < min
        ? phrase(
            'The link has {count, plural, one {# seat} other {# seats}}, and {title} needs at least {limit}.',
            values,
          )
        : phrase(
            'The link has {count, plural, one {# seat} other {# seats}}, and {title} has at most {limit}.',
            values,
          ),
    );
  }
  const known = [HUMAN, ...Object.keys(bots)];
  return names.map((name, seat) => {
    const occupant = wordIn(name, known);
    if (occupant) return occupant;
    const values = { number: seat + 1, name: name.slice(0, 40), known: oneOf(known) };
    throw badLink(
      name.trim()
        ? phrase('Seat {number} is “{name}”. A seat is {known}.', values)
        : phrase('Seat {number} is empty. A seat is {known}.', values),
    );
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
      throw badLink(
        phrase('The link has an unknown option, “{name}”. This game’s options are {options}.', {
          name: name.slice(0, 40),
          options: known.join(', '),
        }),
      );
    }
    if (link.getAll(name).length > 1) throw badLink(phrase('The link gives “{name}” twice.', { name }));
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
    const counts = oneOf(misfit.option.players!);
    throw badLink(
      counts === '1'
        ? phrase('“{name}” is for the solo game, which has one seat.', { name: misfit.name })
        : phrase('“{name}” is for a game of {counts} seats.', { name: misfit.name, counts }),
    );
  }
  const needed = given.find(({ option, value }) => value === false && isRequired(option, players));
  if (needed)
    throw badLink(
      phrase('“{name}” cannot be off in a game of {count, plural, one {# seat} other {# seats}}.', {
        name: needed.name,
        count: players,
      }),
    );

  const values = Object.fromEntries(given.map(({ name, value }) => [name, value]));
  const seed = numberIn(link, 'seed') ?? randomSeed();
  return {
    setup: setupFrom(entry, { players, seed, options: optionsFrom(entry, players, values) }),
    seats: seatsOf(entry, occupants),
  };
}

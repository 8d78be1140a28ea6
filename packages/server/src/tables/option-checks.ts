// A game with `deal` says itself what a table's creator may choose. These checks are for the others.
import type { Game, InputError } from '@turnsmith/core';
import { findLostChance, leavesOf, varies, type Sampler } from './chance-samples.js';
import { DealRefusal, findDealer, isOptions, type Deal, type Dealer, type Options } from './dealer.js';

function without(options: Options, names: readonly string[]): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));
}

/** Reads a part of the deals of these options. It throws if the game does not take them. */
function samplerOf(game: Game, options: Options, seats: number, read: (deal: Deal) => unknown): Sampler {
  let dealer: Dealer | undefined;
  return (index) => read((dealer ??= findDealer(game, options, seats)).sample(index));
}

/** The options without those that `resolveSetup` writes out from the seed, such as the order of a deck. */
export function withoutWrittenDeal(game: Game, options: Options, seats: number): Options {
  if (!game.resolveSetup) return options;
  const isWrittenDeal = (name: string): boolean => {
    const read = ({ setup }: Deal): unknown => isOptions(setup) && JSON.stringify(setup[name]);
    const [dealt, given] = [without(options, [name]), options].map((each) =>
      samplerOf(game, each, seats, read),
    );
    return findLostChance(dealt!, given!) !== undefined;
  };
  return without(options, Object.keys(options).filter(isWrittenDeal));
}

function choosesDeal(names: readonly string[]): InputError {
  const quoted = names.map((name) => `"${name.slice(0, 40)}"`).join(' with ');
  const step = 'Leave it out, or give the game a `deal` that keeps what a creator may choose.';
  return new DealRefusal(
    'bad-setup',
    `The option ${quoted} would let the table's creator decide the deal. ${step}`,
  );
}

/** Throws an `InputError` that names an option which takes the place of the server's chance. */
export function checkOptionsLeaveChance(game: Game, options: Options, seats: number): void {
  const ownSeed = [...leavesOf(options).keys()].find((path) => /seed$/i.test(path));
  if (ownSeed !== undefined) throw choosesDeal([ownSeed]);
  if (game.perfectInformation) return;
  const statesOf = (given: Options): Sampler => samplerOf(game, given, seats, ({ state }) => state);
  const actual = statesOf(options);
  const names = Object.keys(options).filter((name) => name !== 'players');
  if (names.length === 0) return;
  // While some chance is left, a plain option that fixes one thing, such as who starts, is no deal.
  const suspects = varies(actual) ? names.filter((name) => typeof options[name] === 'object') : names;
  const groups = [...suspects.map((name) => [name]), ...(suspects.length > 1 ? [suspects] : [])];
  const culprit = groups.find(
    (group) => findLostChance(statesOf(without(options, group)), actual) !== undefined,
  );
  if (culprit) throw choosesDeal(culprit);
}

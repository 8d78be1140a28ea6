import { InputError } from '@turnsmith/core';
import type { GameEntry, NewGame } from './game-entry.js';

const COMMON_OPTIONS = ['game', 'seed'];
/** Added by the app, or by the sites that a link is shared through. */
const PASSING_OPTIONS = /^(save|utm_\w+|fbclid|gclid)$/;

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}

/** A whole number from a link, or `undefined` if the link leaves it out. */
export function numberIn(link: URLSearchParams, name: string): number | undefined {
  const text = link.get(name);
  if (text === null) return undefined;
  if (/^-?\d{1,15}$/.test(text)) return Number(text);
  throw new InputError(
    'bad-link',
    `“${name}” must be a whole number of up to 15 digits, not “${text.slice(0, 40)}”.`,
  );
}

export function readStartLink(entry: GameEntry, link: URLSearchParams): NewGame {
  const known = [...COMMON_OPTIONS, ...entry.linkOptions];
  for (const name of link.keys()) {
    if (PASSING_OPTIONS.test(name)) continue;
    if (!known.includes(name)) {
      const options = `This game’s options are ${known.join(', ')}.`;
      throw new InputError('bad-link', `The link has an unknown option, “${name.slice(0, 40)}”. ${options}`);
    }
    if (link.getAll(name).length > 1) throw new InputError('bad-link', `The link gives “${name}” twice.`);
  }
  return entry.fromLink(link, numberIn(link, 'seed') ?? randomSeed());
}

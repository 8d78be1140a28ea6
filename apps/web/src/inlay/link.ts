import { InputError } from '@turnsmith/core';
import { inlay, type Inlay } from '@turnsmith/inlay';
import type { NewGame } from '../games/game-entry.js';
import { numberIn } from '../games/start-link.js';
import { isOccupant, MAX_SEATS, seatsOf, type Occupant } from './seats.js';

function readOccupants(text: string): Occupant[] {
  const names = text.split(',').map((name) => name.trim().toLowerCase());
  if (names.length > MAX_SEATS) {
    throw new InputError(
      'bad-link',
      `The link has ${names.length} seats, and Inlay has at most ${MAX_SEATS}.`,
    );
  }
  return names.map((name, seat) => {
    if (isOccupant(name)) return name;
    const found = name ? `“${name.slice(0, 40)}”` : 'empty';
    throw new InputError('bad-link', `Seat ${seat + 1} is ${found}. A seat is human, easy, medium or hard.`);
  });
}

export function inlayFromLink(link: URLSearchParams, seed: number): NewGame<Inlay> {
  const level = link.get('level');
  const occupants = readOccupants(link.get('seats') ?? (level === null ? 'human,easy' : 'human'));
  if (level !== null && occupants.length > 1) {
    throw new InputError('bad-link', '“level” is for the solo game, which has one seat.');
  }
  const piecesPerShape = numberIn(link, 'piecesPerShape');
  const options = { players: occupants.length, seed, piecesPerShape, level: level ?? undefined };
  return { setup: inlay.parseSetup(options), seats: seatsOf(occupants) };
}

import { counted } from '@turnsmith/core';
import { pieceName, type Piece } from '../board/pieces.js';
import type { Puzzle } from '../board/puzzle.js';

export function nameOf(names: readonly string[], seat: number): string {
  return names[seat] ?? `Player ${seat + 1}`;
}

export function isYou(name: string): boolean {
  return name.trim().toLowerCase() === 'you';
}

/** "You take", but "Player 2 takes". */
export function does(name: string, verb: string): string {
  if (isYou(name)) return `${name} ${verb}`;
  return `${name} ${verb}${/(s|sh)$/.test(verb) ? 'es' : 's'}`;
}

export function aPiece(piece: Piece): string {
  // The letter is spoken "ell".
  return `${piece === 'L3' ? 'an' : 'a'} ${pieceName(piece)}`;
}

export function aPuzzle({ color, points }: Puzzle): string {
  return points === 0 ? `a ${color} puzzle` : `a ${color} puzzle worth ${counted(points, 'point')}`;
}

export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

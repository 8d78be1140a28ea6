import { phrase, type Phrase } from '@turnsmith/core';

/** The name of a piece's shape. */
export type Piece = 'O1' | 'I2' | 'I3' | 'L2' | 'I4' | 'O2' | 'L3' | 'Z' | 'T';

/** How many there are of each piece. */
export type PieceCounts = Readonly<Record<Piece, number>>;

/** Every piece, smallest first. */
export const PIECES: readonly Piece[] = ['O1', 'I2', 'I3', 'L2', 'I4', 'O2', 'L3', 'Z', 'T'];

const LEVELS: PieceCounts = { O1: 1, I2: 2, I3: 3, L2: 3, I4: 4, O2: 4, L3: 4, Z: 4, T: 4 };

/**
 * German and Spanish give all nine names one gender, so that the same article suits each.
 * @translate
 */
const NAMES: Readonly<Record<Piece, string>> = {
  O1: 'single',
  I2: 'domino',
  I3: 'short bar',
  L2: 'corner',
  I4: 'long bar',
  O2: 'square',
  L3: 'L',
  Z: 'Z',
  T: 'T',
};

/** A piece's level, which is its number of cells. */
export function levelOf(piece: Piece): number {
  return LEVELS[piece];
}

/** What players call a piece, as it stands inside a sentence: `'corner'` for `L2`. `t(pieceName(piece))` translates it. */
export function pieceName(piece: Piece): string {
  return NAMES[piece];
}

export function piecePhrase(piece: Piece): Phrase {
  return phrase(NAMES[piece]);
}

export function isPiece(value: unknown): value is Piece {
  return PIECES.includes(value as Piece);
}

export function countsOf(n: number): PieceCounts {
  return { O1: n, I2: n, I3: n, L2: n, I4: n, O2: n, L3: n, Z: n, T: n };
}

/** Spelled out, because reading and writing a member by a name that varies is slow. */
export function adjust(counts: PieceCounts, piece: Piece, change: number): PieceCounts {
  return {
    O1: counts.O1 + (piece === 'O1' ? change : 0),
    I2: counts.I2 + (piece === 'I2' ? change : 0),
    I3: counts.I3 + (piece === 'I3' ? change : 0),
    L2: counts.L2 + (piece === 'L2' ? change : 0),
    I4: counts.I4 + (piece === 'I4' ? change : 0),
    O2: counts.O2 + (piece === 'O2' ? change : 0),
    L3: counts.L3 + (piece === 'L3' ? change : 0),
    Z: counts.Z + (piece === 'Z' ? change : 0),
    T: counts.T + (piece === 'T' ? change : 0),
  };
}

export function totalOf({ O1, I2, I3, L2, I4, O2, L3, Z, T }: PieceCounts): number {
  return O1 + I2 + I3 + L2 + I4 + O2 + L3 + Z + T;
}

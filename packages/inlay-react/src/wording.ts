import type { Translate } from '@turnsmith/core';
import type { Piece } from '@turnsmith/inlay';

/**
 * What a piece is called where its name stands alone.
 * @translate
 */
export const PIECE_TITLES: Readonly<Record<Piece, string>> = {
  O1: 'Single',
  I2: 'Domino',
  I3: 'Short bar',
  L2: 'Corner',
  I4: 'Long bar',
  O2: 'Square',
  L3: 'L',
  Z: 'Z',
  T: 'T',
};

/** Whether a name, as it is shown, asks for the second person. */
export function isYou(t: Translate, name: string): boolean {
  return name.trim().toLowerCase() === t('You').toLowerCase();
}

/** With a true minus sign. */
export function signed(points: number): string {
  return String(points).replace('-', '−');
}

import { InputError } from '@turnsmith/core';
import { SIDE } from '../board/mask.js';
import { isPiece, PIECES, type Piece } from '../board/pieces.js';
import { isColor, type Puzzle } from '../board/puzzle.js';

/** The most cards that a deck may have. */
const MAX_DECK_CARDS = 2000;
export const MAX_POINTS = 999;
export const MAX_ID_LENGTH = 40;
const ROW = /^[.#]{5}$/;

/** A user's value, cut short for a message. */
export function quote(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (typeof value === 'string') return `"${value.length > 24 ? `${value.slice(0, 24)}…` : value}"`;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  return value === null ? 'null' : Array.isArray(value) ? 'a list' : 'an object';
}

export function deckError(code: string, place: string, cause: string): InputError {
  return new InputError(code, `${place}: ${cause}`);
}

export function isPoints(points: unknown): points is number {
  return typeof points === 'number' && Number.isInteger(points) && points >= 0 && points <= MAX_POINTS;
}

/** Points as a spreadsheet may write them, such as `5`, `5.000` or `5E+00`. Other text stays, for the message that refuses it. */
export function asNumber(text: string): number | string {
  const number = /^\d+([.,]\d+)?(e[+-]?\d+)?$/i.test(text) && Number(text.replace(',', '.'));
  return isPoints(number) ? number : text;
}

export function checkPoints(points: unknown, place: string): number {
  if (isPoints(points)) return Math.abs(points);
  throw deckError(
    'bad-points',
    place,
    `points must be a whole number from 0 to ${MAX_POINTS}, not ${quote(points)}.`,
  );
}

export function checkReward(reward: unknown, place: string): Piece {
  if (isPiece(reward)) return reward;
  throw deckError(
    'unknown-piece',
    place,
    `unknown piece ${quote(reward)} as the reward. The pieces are ${PIECES.join(', ')}.`,
  );
}

/** What is wrong with one row of a drawing, if anything. `typed` is the row as the file has it. */
export function faultOfRow(row: string, typed: string): string | null {
  if (ROW.test(row)) return null;
  const stray = /[^.#]/u.exec(row);
  if (stray) return `the row ${quote(typed)} must be drawn with "." and "#", not ${quote(stray[0])}.`;
  return `the row ${quote(typed)} is too ${row.length < SIDE ? 'short' : 'long'}: it has ${row.length} cells, not 5.`;
}

export function checkRow(typed: unknown, place: string): string {
  if (typeof typed !== 'string')
    throw deckError('bad-row', place, `a row must be text, not ${quote(typed)}.`);
  const row = typed.replaceAll('…', '...');
  const fault = faultOfRow(row, typed);
  if (fault) throw deckError('bad-row', place, fault);
  return row;
}

function checkCard(card: unknown, place: string): Puzzle {
  if (typeof card !== 'object' || card === null || Array.isArray(card)) {
    throw deckError(
      'bad-card',
      place,
      `a card has an id, color, points, reward and rows, but this is ${quote(card)}.`,
    );
  }
  const { id, color, points, reward, rows } = card as Record<string, unknown>;
  if (typeof id !== 'string' || id.trim() === '' || id.length > MAX_ID_LENGTH) {
    throw deckError(
      'bad-id',
      place,
      `the id must be text of 1 to ${MAX_ID_LENGTH} characters, not ${quote(id)}.`,
    );
  }
  if (!isColor(color))
    throw deckError('bad-color', place, `the color must be "white" or "black", not ${quote(color)}.`);
  if (!Array.isArray(rows) || rows.length !== SIDE) {
    const found = Array.isArray(rows) ? rows.length : quote(rows);
    throw deckError('row-count', place, `card ${id} needs 5 rows, but has ${found}.`);
  }
  const checked = [...(rows as unknown[])].map((row) => checkRow(row, place));
  if (!checked.some((row) => row.includes('.'))) {
    throw deckError('no-open-cell', place, `card ${id} has no open cell. Draw the cells to fill with ".".`);
  }
  return { id, color, points: checkPoints(points, place), reward: checkReward(reward, place), rows: checked };
}

export function checkCardCount(count: number, place: string): void {
  if (count > MAX_DECK_CARDS)
    throw deckError('too-many-cards', place, 'a deck may have at most 2,000 cards.');
}

/** Returns clean copies of the cards. `placeOf` names a card's place in messages. */
export function checkDeck(
  cards: readonly unknown[],
  placeOf: (index: number) => string = (index) => `Card ${index + 1} of the deck`,
): Puzzle[] {
  if (cards.length > MAX_DECK_CARDS) checkCardCount(cards.length, placeOf(MAX_DECK_CARDS));
  const seen = new Map<string, string>();
  return [...cards].map((card, index) => {
    const place = placeOf(index);
    const puzzle = checkCard(card, place);
    const first = seen.get(puzzle.id);
    if (first)
      throw deckError(
        'repeated-id',
        place,
        `the id ${puzzle.id} is repeated (first: ${first.toLowerCase()}).`,
      );
    seen.set(puzzle.id, place);
    return puzzle;
  });
}

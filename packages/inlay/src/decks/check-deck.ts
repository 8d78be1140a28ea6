import { InputError, phrase, type Phrase } from '@turnsmith/core';
import { SIDE } from '../board/mask.js';
import { isPiece, PIECES, type Piece } from '../board/pieces.js';
import { isColor, type Puzzle } from '../board/puzzle.js';
import { joined } from '../narration/joined.js';
import { quote } from '../narration/quote.js';

/** The most cards that a deck may have. */
const MAX_DECK_CARDS = 2000;
export const MAX_POINTS = 999;
export const MAX_ID_LENGTH = 40;
const ROW = /^[.#]{5}$/;

export function atLine(line: number): Phrase {
  return phrase('Line {line}', { line });
}

export function atRow(row: number): Phrase {
  return phrase('Row {row}', { row });
}

/** A cause, after the place where it was found. */
export function located(place: Phrase, cause: Phrase): Phrase {
  return joined([place, cause], ': ');
}

export function deckError(code: string, place: Phrase, cause: Phrase): InputError {
  return new InputError(code, located(place, cause));
}

export function isPoints(points: unknown): points is number {
  return typeof points === 'number' && Number.isInteger(points) && points >= 0 && points <= MAX_POINTS;
}

/** Points as a spreadsheet may write them, such as `5`, `5.000` or `5E+00`. Other text stays, for the message that refuses it. */
export function asNumber(text: string): number | string {
  const number = /^\d+([.,]\d+)?(e[+-]?\d+)?$/i.test(text) && Number(text.replace(',', '.'));
  return isPoints(number) ? number : text;
}

export function checkPoints(points: unknown, place: Phrase): number {
  if (isPoints(points)) return Math.abs(points);
  throw deckError(
    'bad-points',
    place,
    phrase('points must be a whole number from 0 to {most}, not {value}.', {
      most: MAX_POINTS,
      value: quote(points),
    }),
  );
}

export function checkReward(reward: unknown, place: Phrase): Piece {
  if (isPiece(reward)) return reward;
  throw deckError(
    'unknown-piece',
    place,
    phrase('unknown piece {value} as the reward. The pieces are {pieces}.', {
      value: quote(reward),
      pieces: PIECES.join(', '),
    }),
  );
}

/** What is wrong with one row of a drawing, if anything. `typed` is the row as the file has it. */
export function faultOfRow(row: string, typed: string): Phrase | null {
  if (ROW.test(row)) return null;
  const stray = /[^.#]/u.exec(row);
  if (stray)
    return phrase('the row {row} must be drawn with "." and "#", not {stray}.', {
      row: quote(typed),
      stray: quote(stray[0]),
    });
  return phrase(
    'the row {row} is too {isShort, select, true {short} other {long}}: it has {count} cells, not 5.',
    { row: quote(typed), isShort: row.length < SIDE, count: row.length },
  );
}

export function checkRow(typed: unknown, place: Phrase): string {
  if (typeof typed !== 'string')
    throw deckError('bad-row', place, phrase('a row must be text, not {row}.', { row: quote(typed) }));
  const row = typed.replaceAll('…', '...');
  const fault = faultOfRow(row, typed);
  if (fault) throw deckError('bad-row', place, fault);
  return row;
}

function checkCard(card: unknown, place: Phrase): Puzzle {
  if (typeof card !== 'object' || card === null || Array.isArray(card)) {
    throw deckError(
      'bad-card',
      place,
      phrase('a card has an id, color, points, reward and rows, but this is {value}.', {
        value: quote(card),
      }),
    );
  }
  const { id, color, points, reward, rows } = card as Record<string, unknown>;
  if (typeof id !== 'string' || id.trim() === '' || id.length > MAX_ID_LENGTH) {
    throw deckError(
      'bad-id',
      place,
      phrase('the id must be text of 1 to {most} characters, not {id}.', {
        most: MAX_ID_LENGTH,
        id: quote(id),
      }),
    );
  }
  if (!isColor(color))
    throw deckError(
      'bad-color',
      place,
      phrase('the color must be "white" or "black", not {value}.', { value: quote(color) }),
    );
  if (!Array.isArray(rows) || rows.length !== SIDE) {
    const found = Array.isArray(rows) ? rows.length : quote(rows);
    throw deckError('row-count', place, phrase('card {id} needs 5 rows, but has {found}.', { id, found }));
  }
  const checked = [...(rows as unknown[])].map((row) => checkRow(row, place));
  if (!checked.some((row) => row.includes('.'))) {
    throw deckError(
      'no-open-cell',
      place,
      phrase('card {id} has no open cell. Draw the cells to fill with ".".', { id }),
    );
  }
  return { id, color, points: checkPoints(points, place), reward: checkReward(reward, place), rows: checked };
}

export function checkCardCount(count: number, place: Phrase): void {
  if (count > MAX_DECK_CARDS)
    throw deckError('too-many-cards', place, phrase('a deck may have at most 2,000 cards.'));
}

/** Returns clean copies of the cards. `placeOf` names a card's place in messages. */
export function checkDeck(
  cards: readonly unknown[],
  placeOf: (index: number) => Phrase = (index) => phrase('Card {card} of the deck', { card: index + 1 }),
): Puzzle[] {
  if (cards.length > MAX_DECK_CARDS) checkCardCount(cards.length, placeOf(MAX_DECK_CARDS));
  const seen = new Map<string, Phrase>();
  return [...cards].map((card, index) => {
    const place = placeOf(index);
    const puzzle = checkCard(card, place);
    const first = seen.get(puzzle.id);
    if (first)
      throw deckError(
        'repeated-id',
        place,
        phrase('the id {id} is repeated (first: {first}).', { id: puzzle.id, first }),
      );
    seen.set(puzzle.id, place);
    return puzzle;
  });
}

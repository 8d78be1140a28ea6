import { phrase, type Phrase } from '@turnsmith/core';
import { SIDE } from '../board/mask.js';
import type { Puzzle, PuzzleColor } from '../board/puzzle.js';
import { quote } from '../narration/quote.js';
import {
  asNumber,
  atLine,
  checkCardCount,
  checkDeck,
  checkPoints,
  checkReward,
  checkRow,
  deckError,
} from './check-deck.js';

interface CardLines {
  readonly line: number;
  readonly id: string;
  readonly color: PuzzleColor;
  readonly rows: string[];
  prize?: Pick<Puzzle, 'points' | 'reward'>;
}

const HEADER = /^I ?(W|B|WHITE|BLACK) ?0*(\d{1,9})$/i;
/** Above the first card, whatever looks like this is part of a damaged card, and the rest is a title. */
const CARD_LIKE = /^I ([WB]\b|\S{0,5} ?\d+$)|^R \d|\bP\W{0,3}[.#]{3}|^\.[.#]{4}$/i;

const JSON_CARD = /["“]rows["”]\s*:/i;
/** All five rows of a card on one line, as in a spreadsheet. */
export const WHOLE_DRAWING: RegExp = /(?:[.#]{5}[\s",;|/]{1,3}){4}[.#]{5}/;
const NO_COLUMNS = phrase(
  'cards on one line each need a file of their own, under a header like "id,color,points,reward,rows".',
);
const SPACED_ROW = /^P((?: [.#](?= |$)){2,25})(.*)/i;

/** `P # # . . #` as `P ##..#`. A sixth `#` with words after it starts a comment. */
function closeUp(text: string): string {
  const [, spaced, rest] = SPACED_ROW.exec(text) ?? [];
  if (!spaced) return text;
  const cells = spaced.replaceAll(' ', '');
  return rest && cells[SIDE] === '#' ? `P ${cells.slice(0, SIDE)}` : `P ${cells}${rest}`;
}

/** Undoes what editors and spreadsheets do to plain text (`…` for three dots, odd spaces, cells), and drops comments. */
function tidy(line: string): string {
  const words = line
    .replaceAll('…', '...')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s,;"]+/g, ' ')
    .trim();
  const text = closeUp(words);
  if (/^(#|\/\/)/.test(text)) return '';
  // A row may itself begin with "#", so its comment can only start after it.
  const from = /^P /i.test(text) ? 2 : 0;
  const comment = text.slice(from).search(/ (#|\/\/)/);
  return comment < 0 ? text : text.slice(0, from + comment);
}

function startCard(text: string, line: number): CardLines {
  const [, color, number] = HEADER.exec(text) ?? [];
  if (!color) {
    throw deckError(
      'bad-header',
      atLine(line),
      phrase('a card starts with I, then W or B, then a number, as in "I W 3", not {value}.', {
        value: quote(text),
      }),
    );
  }
  const letter = color[0]!.toUpperCase();
  return { line, id: `${letter}${number}`, color: letter === 'W' ? 'white' : 'black', rows: [] };
}

function readPrize(card: CardLines, text: string, place: Phrase): void {
  if (card.prize)
    throw deckError(
      'second-reward',
      place,
      phrase('card {id} already has an R line. Is an I line missing?', { id: card.id }),
    );
  const [points, reward, extra] = text.slice(1).trim().split(' ');
  if (!points || !reward || extra) {
    throw deckError(
      'bad-reward',
      place,
      phrase('an R line gives the points and the reward, as in "R 1 L2", not {value}.', {
        value: quote(text),
      }),
    );
  }
  card.prize = {
    points: checkPoints(asNumber(points), place),
    reward: checkReward(reward.toUpperCase(), place),
  };
}

function readRow(card: CardLines, text: string, place: Phrase): void {
  if (card.rows.length === SIDE)
    throw deckError('row-count', place, phrase('card {id} already has its 5 rows.', { id: card.id }));
  card.rows.push(checkRow(text.slice(1).trim(), place));
}

function checkWhole({ line, id, prize, rows }: CardLines, cutBy: 'card' | 'end'): void {
  if (prize && rows.length === SIDE) return;
  const values = { id, cutBy, count: rows.length };
  throw deckError(
    'incomplete-card',
    atLine(line),
    phrase(
      rows.length < SIDE
        ? 'card {id} is cut off by {cutBy, select, card {the next card} other {the end of the file}}: it has only {count} of its 5 rows.'
        : 'card {id} is cut off by {cutBy, select, card {the next card} other {the end of the file}}: it has no R line with its points and reward.',
      values,
    ),
  );
}

export function hasTextCards(text: string): boolean {
  return text.split('\n').some((line) => line !== '' && HEADER.test(tidy(line)));
}

export function readTextDeck(file: string): Puzzle[] {
  const cards: CardLines[] = [];
  for (const [index, raw] of file.split('\n').entries()) {
    const text = raw && tidy(raw);
    const card = cards.at(-1);
    if (text === '') continue;
    const place = atLine(index + 1);
    const isText = /^[IRP] /i.test(text);
    if (!isText && JSON_CARD.test(raw))
      throw deckError('mixed-formats', place, phrase('the file mixes JSON and text cards. Use one format.'));
    if (!isText && WHOLE_DRAWING.test(raw) && /\d/.test(text))
      throw deckError('no-header', place, NO_COLUMNS);
    if (!card && !HEADER.test(text) && !CARD_LIKE.test(text)) continue;
    const kind = /^([IRP])(?![a-z])/i.exec(text)?.[1]?.toUpperCase();
    if (kind === 'I' || HEADER.test(text)) {
      const next = startCard(text, index + 1);
      if (card) checkWhole(card, 'card');
      checkCardCount(cards.push(next), place);
    } else if (!card) {
      throw deckError(
        'no-header',
        place,
        phrase('{value} belongs to a card, but no line like "I W 3" starts one above it.', {
          value: quote(text),
        }),
      );
    } else if (kind === 'R') readPrize(card, text, place);
    else if (kind === 'P') readRow(card, text, place);
    else
      throw deckError(
        'bad-line',
        place,
        phrase('a line starts with I, R or P, or with # for a comment, not {value}.', { value: quote(text) }),
      );
  }
  if (cards.length > 0) checkWhole(cards.at(-1)!, 'end');
  const puzzles = cards.map(({ id, color, prize, rows }) => ({ id, color, ...prize, rows }));
  return checkDeck(puzzles, (index) => atLine(cards[index]!.line));
}

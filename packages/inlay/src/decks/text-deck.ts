import { SIDE } from '../board/mask.js';
import type { Puzzle, PuzzleColor } from '../board/puzzle.js';
import {
  asNumber,
  checkCardCount,
  checkDeck,
  checkPoints,
  checkReward,
  checkRow,
  deckError,
  quote,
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
const NO_COLUMNS =
  'cards on one line each need a file of their own, under a header like "id,color,points,reward,rows".';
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
      `Line ${line}`,
      `a card starts with I, then W or B, then a number, as in "I W 3", not ${quote(text)}.`,
    );
  }
  const letter = color[0]!.toUpperCase();
  return { line, id: `${letter}${number}`, color: letter === 'W' ? 'white' : 'black', rows: [] };
}

function readPrize(card: CardLines, text: string, place: string): void {
  if (card.prize)
    throw deckError('second-reward', place, `card ${card.id} already has an R line. Is an I line missing?`);
  const [points, reward, extra] = text.slice(1).trim().split(' ');
  if (!points || !reward || extra) {
    throw deckError(
      'bad-reward',
      place,
      `an R line gives the points and the reward, as in "R 1 L2", not ${quote(text)}.`,
    );
  }
  card.prize = {
    points: checkPoints(asNumber(points), place),
    reward: checkReward(reward.toUpperCase(), place),
  };
}

function readRow(card: CardLines, text: string, place: string): void {
  if (card.rows.length === SIDE)
    throw deckError('row-count', place, `card ${card.id} already has its 5 rows.`);
  card.rows.push(checkRow(text.slice(1).trim(), place));
}

function checkWhole({ line, id, prize, rows }: CardLines, cutBy: string): void {
  if (prize && rows.length === SIDE) return;
  const lack =
    rows.length < SIDE ? `only ${rows.length} of its 5 rows` : 'no R line with its points and reward';
  throw deckError('incomplete-card', `Line ${line}`, `card ${id} is cut off by ${cutBy}: it has ${lack}.`);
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
    const place = `Line ${index + 1}`;
    const isText = /^[IRP] /i.test(text);
    if (!isText && JSON_CARD.test(raw))
      throw deckError('mixed-formats', place, 'the file mixes JSON and text cards. Use one format.');
    if (!isText && WHOLE_DRAWING.test(raw) && /\d/.test(text))
      throw deckError('no-header', place, NO_COLUMNS);
    if (!card && !HEADER.test(text) && !CARD_LIKE.test(text)) continue;
    const kind = /^([IRP])(?![a-z])/i.exec(text)?.[1]?.toUpperCase();
    if (kind === 'I' || HEADER.test(text)) {
      const next = startCard(text, index + 1);
      if (card) checkWhole(card, 'the next card');
      checkCardCount(cards.push(next), place);
    } else if (!card) {
      throw deckError(
        'no-header',
        place,
        `${quote(text)} belongs to a card, but no line like "I W 3" starts one above it.`,
      );
    } else if (kind === 'R') readPrize(card, text, place);
    else if (kind === 'P') readRow(card, text, place);
    else
      throw deckError(
        'bad-line',
        place,
        `a line starts with I, R or P, or with # for a comment, not ${quote(text)}.`,
      );
  }
  if (cards.length > 0) checkWhole(cards.at(-1)!, 'the end of the file');
  const puzzles = cards.map(({ id, color, prize, rows }) => ({ id, color, ...prize, rows }));
  return checkDeck(puzzles, (index) => `Line ${cards[index]!.line}`);
}

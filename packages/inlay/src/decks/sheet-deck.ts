import { english, InputError, phrase, type Phrase } from '@turnsmith/core';
import { SIDE } from '../board/mask.js';
import { isPiece } from '../board/pieces.js';
import { isColor, type Puzzle } from '../board/puzzle.js';
import { joined } from '../narration/joined.js';
import { quote } from '../narration/quote.js';
import { atRow, checkCardCount, checkDeck, deckError, isPoints, located } from './check-deck.js';
import { readSheetCard, type Mistake, type SheetCard } from './sheet-card.js';
import { checkHeader, hasPointsHeading, type SheetHeader } from './sheet-header.js';
import { forEachSheetRow, rowOfLine, type SheetRow } from './sheet-rows.js';
import { WHOLE_DRAWING } from './text-deck.js';

const MOST_MISTAKES_TOLD = 50;
const MOST_ROWS_NAMED = 20;

/**
 * A comment, or some of the headings once more. A row that has part of a card is none, whatever its id or another cell
 * says, unless it starts with `//`.
 */
function isRemark({ cells }: SheetRow, { card }: SheetCard): boolean {
  const [first = ''] = cells;
  if (WHOLE_DRAWING.test(cells.join(' '))) return false;
  if (first.startsWith('//')) return true;
  const drawnRows = cells.join(' ').match(/[.#]{5}/g)?.length ?? 0;
  if (drawnRows > 1) return false;
  const parts = [isColor(card.color), isPoints(card.points), isPiece(card.reward)].filter(Boolean).length;
  // A sentence with commas can put one such word in the right column by chance. `#W3` is no sentence.
  if (/^#\s*\p{L}/u.test(first)) return parts <= (/\s/.test(first) ? 1 : 0);
  return hasPointsHeading(cells) && parts === 0;
}

/** An empty row, or the rule of a Markdown table. */
function isFiller({ cells }: SheetRow): boolean {
  return cells.every((cell) => /^[-:]*$/.test(cell));
}

function repeatedIds(
  cards: readonly (SheetCard & SheetRow)[],
  { columns, headings }: SheetHeader,
): Mistake[] {
  const heading = headings[columns.indexOf(columns.includes('id') ? 'id' : 'number')];
  const firstRows = new Map<unknown, number>();
  return cards.flatMap(({ card: { id, color }, number: row }) => {
    if (id === '' || !isColor(color)) return [];
    const first = firstRows.get(id) ?? row;
    firstRows.set(id, first);
    return first === row
      ? []
      : [
          {
            code: 'repeated-id',
            row,
            heading,
            cause: phrase('row {first} has the id {id} too.', { first, id: quote(id) }),
          },
        ];
  });
}

/** Where the drawing's columns are numbered and one is missing, every card would be blamed for it. */
function missingColumns({ columns, ranks, headings }: SheetHeader, row: number): Mistake[] {
  const drawing = [...columns.keys()].filter((column) => columns[column] === 'rows');
  if (drawing.length >= SIDE || new Set(drawing.map((column) => headings[column])).size < 2) return [];
  const pattern = headings[drawing[0]!]!;
  return [1, 2, 3, 4, 5]
    .filter((rank) => /\d/.test(pattern) && !drawing.some((column) => ranks[column] === rank))
    .map((rank) => quote(pattern.replace(/\d+/, String(rank))))
    .map((heading) => ({
      code: 'bad-header',
      row,
      cause: phrase('the column {heading} is missing.', { heading }),
    }));
}

function atRows(rows: readonly number[]): Phrase {
  if (rows.length === 1) return atRow(rows[0]!);
  const named = rows.slice(0, Math.min(MOST_ROWS_NAMED, rows.length - 1));
  const rest = rows.length - named.length;
  return rest === 1
    ? phrase('Rows {rows} and {last}', { rows: named.join(', '), last: rows.at(-1)! })
    : phrase('Rows {rows} and {rest} more', { rows: named.join(', '), rest });
}

/** Tells all of them in the order of their rows, and the same mistake in several rows once. */
function errorOf(mistakes: readonly Mistake[]): InputError {
  const sorted = mistakes.toSorted((one, other) => one.row - other.row);
  const alike = new Map<string, Mistake & { readonly rows: number[] }>();
  for (const mistake of sorted) {
    const key = JSON.stringify([mistake.heading && quote(mistake.heading), english(mistake.cause)]);
    const group = alike.get(key) ?? { ...mistake, rows: [] };
    if (group.rows.at(-1) !== mistake.row) group.rows.push(mistake.row);
    alike.set(key, group);
  }
  const told = [...alike.values()].slice(0, MOST_MISTAKES_TOLD).map(({ rows, heading, cause }) => {
    const place = atRows(rows);
    return located(
      heading ? phrase('{place}, column {heading}', { place, heading: quote(heading) }) : place,
      cause,
    );
  });
  const untold = alike.size - told.length;
  if (untold > 0) told.push(phrase('There are {untold} more.', { untold }));
  return new InputError(sorted[0]!.code, joined(told, ' '));
}

export function readSheetDeck(text: string, header: SheetHeader): Puzzle[] {
  const lines = text.split('\n');
  const above = lines.slice(0, header.index).findIndex((line) => WHOLE_DRAWING.test(line));
  if (above >= 0)
    throw deckError(
      'no-header',
      atRow(rowOfLine(lines, above)),
      phrase('this card stands above the header.'),
    );
  const headerRow = rowOfLine(lines, header.index);
  checkHeader(header, atRow(headerRow));

  const cards: (SheetCard & SheetRow)[] = [];
  forEachSheetRow(lines.slice(header.index + 1).join('\n'), header.separator, headerRow + 1, (row) => {
    if (isFiller(row)) return;
    const read = readSheetCard(row, header, cards.length + 1);
    if (!isRemark(row, read)) checkCardCount(cards.push({ ...row, ...read }), atRow(row.number));
  });

  const found = [...cards.flatMap(({ mistakes }) => mistakes), ...repeatedIds(cards, header)];
  const isRowCount = ({ code }: Mistake): boolean => code === 'row-count';
  const missing = found.some(isRowCount) ? missingColumns(header, headerRow) : [];
  const mistakes = missing.length > 0 ? [...missing, ...found.filter((each) => !isRowCount(each))] : found;
  if (mistakes.length > 0) throw errorOf(mistakes);
  return checkDeck(
    cards.map(({ card }) => card),
    (index) => atRow(cards[index]!.number),
  );
}

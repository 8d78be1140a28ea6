// Reads one row of a spreadsheet as a card, and finds all that is wrong with it.
import { phrase, type Phrase } from '@turnsmith/core';
import { SIDE } from '../board/mask.js';
import { isPiece, PIECES } from '../board/pieces.js';
import { isColor } from '../board/puzzle.js';
import { quote } from '../narration/quote.js';
import { tidyCard, type CardFields } from './card-fields.js';
import { faultOfRow, isPoints, MAX_ID_LENGTH, MAX_POINTS } from './check-deck.js';
import type { Column, SheetHeader } from './sheet-header.js';
import type { SheetRow } from './sheet-rows.js';

export interface Mistake {
  readonly code: string;
  readonly row: number;
  /** That of its column, if it has one. */
  readonly heading?: string;
  readonly cause: Phrase;
}

interface Cell {
  readonly text: string;
  readonly heading: string | undefined;
}

export interface SheetCard {
  readonly card: CardFields;
  readonly mistakes: readonly Mistake[];
}

const EMPTY = phrase('the cell is empty.');

function drawingOf({ cells }: SheetRow, { columns, ranks, headings }: SheetHeader): Cell[] {
  return Array.from({ length: Math.max(cells.length, columns.length) }, (_, index) => index)
    .map((index) => ({ text: cells[index] ?? '', column: Math.min(index, columns.length - 1) }))
    .filter(({ column }) => columns[column] === 'rows')
    .sort((a, b) => ranks[a.column]! - ranks[b.column]!)
    .map(({ text, column }) => ({ text, heading: headings[column] }));
}

/** The rows of a card, whether they have a cell each, share one, or have a cell for each square. */
function rowsOf(drawing: readonly Cell[]): readonly Cell[] {
  const filled = drawing.filter(({ text }) => text !== '');
  if (filled.length === SIDE) return filled;
  const parts = filled
    .map(({ text }) => text.replaceAll('…', '...'))
    .join(' ')
    .split(/[\s/|,;]+/)
    .filter((part) => part !== '');
  const isUnbroken = parts.length === 1 || parts.every((part) => part.length === 1);
  const rows = isUnbroken ? (parts.join('').match(/.{1,5}/g) ?? []) : parts;
  if (rows.length !== SIDE && drawing.length === SIDE) return drawing;
  return rows.map((text) => ({ text, heading: (filled[0] ?? drawing[0])!.heading }));
}

function drawingMistakes(
  rows: readonly Cell[],
  tidied: readonly string[],
  heading?: string,
): Omit<Mistake, 'row'>[] {
  if (rows.every(({ text }) => text === ''))
    return [{ code: 'row-count', heading, cause: phrase('the drawing is missing.') }];
  if (rows.length !== SIDE)
    return [
      {
        code: 'row-count',
        heading,
        cause: phrase('the drawing needs 5 rows, but has {count}.', { count: rows.length }),
      },
    ];
  const faults = rows.flatMap((row, index) => {
    const cause = row.text === '' ? EMPTY : faultOfRow(tidied[index]!, row.text);
    return cause ? [{ code: 'bad-row', heading: row.heading, cause }] : [];
  });
  if (faults.length > 0 || tidied.some((row) => row.includes('.'))) return faults;
  return [
    {
      code: 'no-open-cell',
      heading,
      cause: phrase('the card has no open cell. Draw the cells to fill with ".".'),
    },
  ];
}

/** `ordinal` numbers a card that has neither an id nor a number. */
export function readSheetCard(row: SheetRow, header: SheetHeader, ordinal: number): SheetCard {
  const { columns, headings } = header;
  const cell = (name: Column): string | undefined => row.cells[columns.indexOf(name)];
  const id = cell('id');
  const color = cell('color') ?? id?.match(/^[WB](?=\s*\d)/i)?.[0];
  const number = cell('number')?.replace(/^0+(?=\d)/, '') ?? ordinal;
  const drawing = drawingOf(row, header);
  const rows = rowsOf(drawing);
  const card = tidyCard({
    id: id ?? `${color?.charAt(0).toUpperCase()}${number}`,
    color,
    points: cell('points'),
    reward: cell('reward'),
    rows: rows.map(({ text }) => text),
  });

  const mistakes: Omit<Mistake, 'row'>[] = [];
  const check = (isRight: boolean, code: string, name: Column, fault: string): void => {
    if (isRight) return;
    const values = {
      value: quote(cell(name)),
      longest: MAX_ID_LENGTH,
      most: MAX_POINTS,
      pieces: PIECES.join(', '),
    };
    const cause = cell(name) ? phrase(fault, values) : EMPTY;
    mistakes.push({ code, heading: headings[columns.indexOf(name)], cause });
  };
  if (id !== undefined)
    check(
      id !== '' && id.length <= MAX_ID_LENGTH,
      'bad-id',
      'id',
      /* @translate */ '{value} has over {longest} characters.',
    );
  if (cell('color') !== undefined)
    check(isColor(card.color), 'bad-color', 'color', /* @translate */ '{value} is neither white nor black.');
  else if (id === undefined)
    mistakes.push({ code: 'bad-color', cause: phrase('no column gives the colour. Head one "color".') });
  else if (id !== '')
    check(
      isColor(card.color),
      'bad-color',
      'id',
      /* @translate */ '{value} does not give the colour as "W3" does, and no column is headed "color".',
    );
  check(
    isPoints(card.points),
    'bad-points',
    'points',
    /* @translate */ '{value} is no whole number from 0 to {most}.',
  );
  check(
    isPiece(card.reward),
    'unknown-piece',
    'reward',
    /* @translate */ '{value} is no piece. The pieces are {pieces}.',
  );
  const hasOneHeading = drawing.every(({ heading }) => heading === drawing[0]!.heading);
  mistakes.push(
    ...drawingMistakes(rows, card.rows as string[], hasOneHeading ? drawing[0]!.heading : undefined),
  );
  return { card, mistakes: mistakes.map((mistake) => ({ ...mistake, row: row.number })) };
}

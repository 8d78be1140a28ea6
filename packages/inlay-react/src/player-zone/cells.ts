import type { Translate } from '@turnsmith/core';
import { pieceName, recessCells, type HeldPuzzle, type PlacedPiece } from '@turnsmith/inlay';
import type { KeyboardEvent } from 'react';
import { columnOf, rowOf, SIDE } from '../art/outline.js';
import { ARROWS } from '../table/arrow-keys.js';
import { findSpots, spotName } from '../table/spots.js';

export function cellName(
  t: Translate,
  puzzle: HeldPuzzle,
  drafted: readonly PlacedPiece[],
  waiting: readonly PlacedPiece[],
  cell: number,
): string {
  const covers = ({ cells }: PlacedPiece): boolean => cells.includes(cell);
  const [loose, placed] = [drafted.findLast(covers) ?? waiting.find(covers), puzzle.placed.find(covers)];
  const covering = loose ?? placed;
  const piece = covering && t(pieceName(covering.piece));
  const stage = loose ? (drafted.some(covers) ? 'drafted' : 'waiting') : 'placed';
  const bare = recessCells(puzzle).includes(cell) ? 'empty' : 'solid';
  return t(
    'Row {row}, column {column}, {content, select, empty {empty} solid {solid} drafted {drafted {piece}} waiting {waiting {piece}} other {{piece}}}',
    { row: rowOf(cell) + 1, column: columnOf(cell) + 1, content: piece ? stage : bare, piece: piece ?? '' },
  );
}

export function cellOf(target: EventTarget): number | undefined {
  const cell = (target as HTMLElement).dataset.cell;
  return cell === undefined ? undefined : Number(cell);
}

export function focusCell(root: Element | null, puzzle: string, cell: number): void {
  findSpots(root, 'puzzle', puzzle)[0]?.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus();
}

/** Arrow keys move from cell to cell, and over a card's side onto the next card. */
export function moveFocusByCell(event: KeyboardEvent<HTMLElement>): void {
  const [step, cell] = [ARROWS[event.key], cellOf(event.target)];
  if (!step || cell === undefined) return;
  event.preventDefault();
  const zone = event.currentTarget;
  const ids = findSpots(zone, 'puzzle').map((card) => spotName(card, 'puzzle'));
  const column = columnOf(cell) + step[0];
  const row = Math.min(SIDE - 1, Math.max(0, rowOf(cell) + step[1]));
  const id = ids[ids.indexOf(spotName(event.target as Element, 'puzzle')) + Math.floor(column / SIDE)];
  if (id !== undefined) focusCell(zone, id, row * SIDE + ((column + SIDE) % SIDE));
}

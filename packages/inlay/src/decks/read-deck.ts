import { InputError, unwrapText } from '@turnsmith/core';
import type { Puzzle } from '../board/puzzle.js';
import { jsonPartOf, readJsonDeck } from './json-deck.js';
import { readSheetDeck } from './sheet-deck.js';
import { findPartOfHeader, findSheetHeader } from './sheet-header.js';
import { hasTextCards, readTextDeck } from './text-deck.js';

function cardsIn(text: string): Puzzle[] {
  if (hasTextCards(text)) return readTextDeck(text);
  const [header, json] = [findSheetHeader(text), jsonPartOf(text)];
  // The JSON part starts with one line end for each line above it. A header below those is inside it.
  if (header && (json === null || header.index < json.search(/[^\n]/))) return readSheetDeck(text, header);
  if (json !== null) return readJsonDeck(json);
  const part = findPartOfHeader(text);
  return part ? readSheetDeck(text, part) : readTextDeck(text);
}

/**
 * Reads a deck file, in the text format, as a spreadsheet's CSV or as JSON.
 * Throws an `InputError` that names the line and the cause, or for a spreadsheet each row and column that is wrong.
 * Whether there are enough cards depends on the player count, so that is left to `inlay.setup`.
 * @example
 * const deck = readDeck(new Uint8Array(await file.arrayBuffer()));
 * const state = inlay.setup({ players: 2, seed: 1, deck });
 */
export function readDeck(file: string | Uint8Array): Puzzle[] {
  const puzzles = cardsIn(unwrapText(file));
  if (puzzles.length > 0) return puzzles;
  throw new InputError('no-cards', 'The file holds no cards. A card starts with a line like "I W 3".');
}

import { decodeText, InputError } from '@turnsmith/core';
import type { Puzzle } from '../board/puzzle.js';
import { jsonPartOf, readJsonDeck } from './json-deck.js';
import { hasTextCards, readTextDeck } from './text-deck.js';

const MARKDOWN_FENCE = /^[^\S\n]*```[a-z]*[^\S\n]*$/gim;

/**
 * Reads a deck file, in the text format or as JSON. Throws an `InputError` that names the line and the cause.
 * Whether there are enough cards depends on the player count, so that is left to `inlay.setup`.
 * @example
 * const deck = readDeck(new Uint8Array(await file.arrayBuffer()));
 * const state = inlay.setup({ players: 2, seed: 1, deck });
 */
export function readDeck(file: string | Uint8Array): Puzzle[] {
  const text = decodeText(file).replace(MARKDOWN_FENCE, '');
  const json = hasTextCards(text) ? null : jsonPartOf(text);
  const puzzles = json === null ? readTextDeck(text) : readJsonDeck(json);
  if (puzzles.length > 0) return puzzles;
  throw new InputError('no-cards', 'The file holds no cards. A card starts with a line like "I W 3".');
}

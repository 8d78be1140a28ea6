import { InputError } from '@turnsmith/core';
import type { Puzzle } from '../board/puzzle.js';
import { asNumber, checkDeck } from './check-deck.js';
import { parseLocated } from './located-json.js';

function tidy(value: unknown, recase: (text: string) => string = String): unknown {
  return typeof value === 'string' ? recase(value.replaceAll('…', '...').trim()) : value;
}

function tidyCard(card: unknown): unknown {
  if (typeof card !== 'object' || card === null || Array.isArray(card)) return card;
  const { id, color, points, reward, rows } = card as Record<string, unknown>;
  return {
    id,
    color: tidy(color, (text) => text.toLowerCase()),
    points: typeof points === 'string' ? asNumber(points) : points,
    reward: tidy(reward, (text) => text.toUpperCase()),
    rows: Array.isArray(rows) ? rows.map((row) => tidy(row)) : rows,
  };
}

/** The text from its first bracket on, with any title blanked so that lines keep their numbers. */
export function jsonPartOf(text: string): string | null {
  const lines = text.split('\n');
  const first = lines.findIndex((line) => /^[^#/]*\{|^\s*\[\s*([[\]"#/]|$)/.test(line));
  return first < 0 ? null : '\n'.repeat(first) + lines.slice(first).join('\n');
}

export function readJsonDeck(text: string): Puzzle[] {
  const { value, lines } = parseLocated(text);
  const { format, puzzles = value } = value as Record<string, unknown>;
  if (format === 'turnsmith-record') {
    throw new InputError('not-a-deck', 'This file is the record of a game, not a deck.');
  }
  if (!Array.isArray(puzzles)) {
    throw new InputError(
      'not-a-deck',
      'This JSON is not a deck: expected a list of cards, or { "puzzles": [...] }.',
    );
  }
  return checkDeck(puzzles.map(tidyCard), (index) => `Line ${lines.get(puzzles)![index]}, card ${index + 1}`);
}

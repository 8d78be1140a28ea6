import { InputError, parseJson, phrase, tidyJson } from '@turnsmith/core';
import type { Puzzle } from '../board/puzzle.js';
import { quote } from '../narration/quote.js';
import { tidyCard } from './card-fields.js';
import { checkDeck } from './check-deck.js';

const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*){0,999}"?/.source;

/** The line on which each item starts, of the first list at or after `from` in valid JSON. */
function itemLines(json: string, from: number): number[] {
  const lines: number[] = [];
  let [line, depth, itemIsNext] = [1, 0, false];
  for (const { 0: token, index } of json.matchAll(new RegExp(`${STRING}|\\n|\\S`, 'g'))) {
    if (token === '\n') line++;
    if (token === '\n' || index < from) continue;
    if (itemIsNext) lines.push(line);
    if (token === '[' || token === '{') depth++;
    else if ((token === ']' || token === '}') && --depth === 0) break;
    itemIsNext = depth === 1 && (token === '[' || token === ',');
  }
  return lines;
}

/** An object's fields by their names in lower case; `null` for any other value. */
function fieldsOf(value: unknown): Record<string, unknown> | null {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return null;
  const entries = Object.entries(value).map(([name, field]) => [name.toLowerCase(), field] as const);
  if (new Map(entries).size === entries.length) return Object.fromEntries(entries);
  throw new InputError('bad-json', 'An object has two fields whose names differ only in letter case.');
}

function cardIn(item: unknown): unknown {
  const fields = fieldsOf(item);
  return fields ? tidyCard({ ...fields, color: fields.color ?? fields.colour }) : item;
}

function holdsCards(field: unknown): boolean {
  return /"rows":\[/i.test(JSON.stringify(field));
}

/** The text from its first bracket on, with any title blanked so that lines keep their numbers. */
export function jsonPartOf(text: string): string | null {
  const lines = text.split('\n');
  const first = lines.findIndex((line) => /^[^#/]*\{|^\s*\[\s*([[\]"#/]|$)/.test(line));
  return first < 0 ? null : '\n'.repeat(first) + lines.slice(first).join('\n');
}

export function readJsonDeck(text: string): Puzzle[] {
  const json = tidyJson(text);
  const value = parseJson(json);
  const { format, puzzles = value } = fieldsOf(value) ?? {};
  if (format === 'turnsmith-record' || format === 'turnsmith-save') {
    throw new InputError('not-a-deck', 'This file is the record of a game, not a deck.');
  }
  if (!Array.isArray(puzzles)) {
    throw new InputError(
      'not-a-deck',
      'This JSON is not a deck: expected a list of cards, or { "puzzles": [...] }.',
    );
  }
  const stray = Object.entries(fieldsOf(value) ?? {}).find(
    ([name, field]) => name !== 'puzzles' && holdsCards(field),
  );
  if (stray)
    throw new InputError(
      'stray-cards',
      phrase('The field {stray} holds cards too. Put them all in "puzzles".', { stray: quote(stray[0]) }),
    );
  const lines = itemLines(json, puzzles === value ? 0 : json.search(/"puzzles"\s*:\s*\[/i));
  return checkDeck(puzzles.map(cardIn), (index) =>
    phrase('Line {line}, card {card}', { line: lines[index] ?? 1, card: index + 1 }),
  );
}

import { printJson, printLines, wholeNumber } from '@turnsmith/command-line';
import { counted, InputError } from '@turnsmith/core';
import { inlay, readDeck, recessCells, type Puzzle, type PuzzleColor } from '@turnsmith/inlay';
import { Command } from 'commander';
import { drawLargeCard, LARGE_CARD } from '../inlay/card-art.js';
import { readUserFile } from '../program/read-file.js';
import { Canvas } from '../terminal/canvas.js';
import { wantsColor } from '../terminal/palette.js';
import { clip } from '../terminal/text.js';

const PLAYER_COUNTS = [1, 2, 3, 4, 5];
const CARD_PITCH = LARGE_CARD.width + 1;

/** Reads a deck, and if `players` is given, refuses one with too few cards for them. */
export function readDeckFile(bytes: Uint8Array, players?: number): Puzzle[] {
  let deck: Puzzle[];
  try {
    deck = readDeck(bytes);
  } catch (error) {
    const isRecord =
      error instanceof InputError && /\brecord\b/.test(error.message) && error.code === 'not-a-deck';
    throw isRecord ? new InputError(error.code, `${error.message} “turnsmith replay” reads it.`) : error;
  }
  if (players !== undefined) inlay.parseSetup({ players, deck });
  return deck;
}

function shortageFor(deck: readonly Puzzle[], players: number): string | null {
  try {
    inlay.parseSetup({ players, deck });
    return null;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

function describeReach(deck: readonly Puzzle[]): string[] {
  const shortages = PLAYER_COUNTS.map((players) => shortageFor(deck, players));
  if (shortages.every((shortage) => shortage === null))
    return ['Enough for the solo game and 2 to 5 players.'];
  return shortages.map(
    (shortage, index) => shortage ?? `Enough for ${index === 0 ? 'the solo game' : `${index + 1} players`}.`,
  );
}

function range(values: readonly number[], noun: string): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return least === most ? counted(most, noun) : `${least} to ${most} ${noun}s`;
}

function drawCards(cards: readonly Puzzle[], columns: number, color: boolean): string[] {
  const perLine = Math.max(1, Math.floor(columns / CARD_PITCH));
  const lines: string[] = [];
  for (let first = 0; first < cards.length; first += perLine) {
    const canvas = new Canvas({ width: perLine * CARD_PITCH, height: LARGE_CARD.height + 2 });
    for (const [index, card] of cards.slice(first, first + perLine).entries()) {
      const x = index * CARD_PITCH;
      canvas.write(x + 1, 1, clip(card.id, LARGE_CARD.width - 1), { bold: true });
      drawLargeCard(canvas, { x, y: 2 }, card);
      canvas.write(x + 1, LARGE_CARD.height + 1, ` ${card.reward} `);
    }
    lines.push(...canvas.toLines(color));
  }
  return lines;
}

function describeDeck(deck: readonly Puzzle[], columns: number, color: boolean): string[] {
  const [white, black] = [cardsOf('white'), cardsOf('black')];
  function cardsOf(cardColor: PuzzleColor): Puzzle[] {
    return deck.filter((card) => card.color === cardColor);
  }
  const section = (title: string, cards: readonly Puzzle[]): string[] => {
    if (cards.length === 0) return [];
    const points = cards.map((card) => card.points);
    const cells = cards.map((card) => recessCells(card).length);
    const heading = `${title}: ${range(points, 'point')}, ${range(cells, 'cell')} to fill`;
    return [heading, ...drawCards(cards, columns, color), ''];
  };
  const total = `${counted(deck.length, 'card')}: ${white.length} white and ${black.length} black.`;
  return [...section('White', white), ...section('Black', black), total, ...describeReach(deck)];
}

export function deckCommand(): Command {
  return new Command('deck')
    .description('check a deck of Inlay puzzles, and show its cards')
    .argument('<file>', 'a deck as text, a spreadsheet’s CSV or JSON; - reads standard input')
    .option('--players <n>', 'fail if the deck has too few cards for this many', wholeNumber(1, 5))
    .option('--json', 'print the deck as JSON')
    .action(async (file: string, { json, players }: { json?: boolean; players?: number }) => {
      const puzzles = await readUserFile(file, (bytes) => readDeckFile(bytes, players));
      const { stdout, env } = process;
      if (json) printJson({ puzzles });
      else printLines(describeDeck(puzzles, stdout.columns || 80, wantsColor(stdout, env)));
    });
}

import type { GameRecord } from './record.js';

/** The record as the text of a file, with one move to a line. */
export function writeRecord(record: GameRecord): string {
  const { format, version, game, seats, setup, moves } = record;
  const head = Object.entries({ format, version, game, seats, setup })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  const lines = moves.map((move) => `\n    ${JSON.stringify(move)}`);
  return `{\n${head.join('')}  "moves": [${lines.join(',')}\n  ]\n}\n`;
}

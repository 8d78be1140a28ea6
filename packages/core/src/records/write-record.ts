import { furtherMembersOf, type GameRecord } from './record.js';

/** The record as the text of a file, with one move to a line. */
export function writeRecord(record: GameRecord): string {
  const { format, version, game, rulesVersion, seats, setup, movers, moves } = record;
  const members = { format, version, game, rulesVersion, seats, ...furtherMembersOf(record), setup, movers };
  const head = Object.entries(members).flatMap(([key, value]) => {
    const text: string | undefined = JSON.stringify(value);
    return text === undefined ? [] : [`  ${JSON.stringify(key)}: ${text},\n`];
  });
  const lines = moves.map((move) => `\n    ${JSON.stringify(move)}`);
  return `{\n${head.join('')}  "moves": [${lines.join(',')}\n  ]\n}\n`;
}

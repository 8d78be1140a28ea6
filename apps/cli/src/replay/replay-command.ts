import { Replay, type GameRecord, type Outcome } from '@turnsmith/core';
import { delve } from '@turnsmith/delve';
import { inlay } from '@turnsmith/inlay';
import { Command } from 'commander';
import { delveScoreSheet } from '../delve/score-sheet.js';
import { inlayScoreSheet } from '../inlay/score-sheet.js';
import { printJson, printLines } from '../shell/print.js';
import { readUserFile } from '../shell/read-file.js';
import { counted } from '../terminal/text.js';
import { readRecordFile, seatNames } from './record-file.js';

interface Verified {
  readonly title: string;
  readonly finished: boolean;
  readonly outcome: Outcome;
  readonly sheet: readonly string[];
}

function verifyInlay(record: GameRecord): Verified {
  const replay = new Replay(inlay, record);
  const outcome = replay.standing;
  const sheet = inlayScoreSheet(replay.view(0), outcome, seatNames(record.seats, outcome.scores.length));
  return { title: 'Inlay', finished: replay.state.request === null, outcome, sheet };
}

function verifyDelve(record: GameRecord): Verified {
  const replay = new Replay(delve, record);
  const sheet = delveScoreSheet(replay.view(0));
  return { title: 'Delve', finished: replay.state.request === null, outcome: replay.standing, sheet };
}

export function replayCommand(): Command {
  return new Command('replay')
    .description('verify each move of a saved game, and print the result')
    .argument('<file>', 'a record of Inlay or Delve; - reads standard input')
    .option('--json', 'print one line of JSON')
    .action(async (file: string, { json }: { json?: boolean }) => {
      const { game, moves, title, finished, outcome, sheet } = await readUserFile(file, (bytes) => {
        const record = readRecordFile(bytes);
        return { ...record, ...(record.game === inlay.id ? verifyInlay(record) : verifyDelve(record)) };
      });
      if (json) printJson({ game, moves: moves.length, finished, ...outcome });
      else printLines([`${title}: ${counted(moves.length, 'move')} verified.`, ...sheet]);
    });
}

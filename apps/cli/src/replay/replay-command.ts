import { printJson, printLines } from '@turnsmith/command-line';
import { counted, InputError, Replay, type GameRecord, type Outcome } from '@turnsmith/core';
import { delve } from '@turnsmith/delve';
import { inlay } from '@turnsmith/inlay';
import { Command } from 'commander';
import { delveScoreSheet } from '../delve/score-sheet.js';
import { inlayScoreSheet } from '../inlay/score-sheet.js';
import { readUserFile } from '../program/read-file.js';
import { readRecordFile, seatNames } from './record-file.js';
import { reviewWithProgress } from './review-progress.js';
import { reviewSheet } from './review-sheet.js';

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

function checkReviewable({ game }: GameRecord, { title, finished }: Verified): void {
  if (game !== inlay.id) {
    throw new InputError('wrong-game', `Only a game of Inlay can be reviewed, and this is one of ${title}.`);
  }
  if (!finished) {
    throw new InputError('unfinished-game', 'This game is not over, so it cannot be reviewed yet.');
  }
}

export function replayCommand(): Command {
  return new Command('replay')
    .description('verify each move of a saved game, and print the result')
    .argument('<file>', 'a record of Inlay or Delve; - reads standard input')
    .option('--review', 'find each player’s costliest turns in a finished game of Inlay')
    .option('--json', 'print one line of JSON')
    .action(async (file: string, options: { json?: boolean; review?: boolean }) => {
      const { record, title, finished, outcome, sheet } = await readUserFile(file, (bytes) => {
        const read = readRecordFile(bytes);
        const verified = read.game === inlay.id ? verifyInlay(read) : verifyDelve(read);
        if (options.review) checkReviewable(read, verified);
        return { record: read, ...verified };
      });
      const { game, moves } = record;
      if (options.json) {
        const review = options.review ? await reviewWithProgress(record, false) : undefined;
        return printJson({ game, moves: moves.length, finished, ...outcome, review });
      }
      printLines([`${title}: ${counted(moves.length, 'move')} verified.`, ...sheet]);
      if (options.review)
        printLines(reviewSheet(record, await reviewWithProgress(record, process.stdout.isTTY)));
    });
}

import { printLines } from '@turnsmith/command-line';
import type { GameRecord } from '@turnsmith/core';
import { reviewInlayGame, type InlayReview } from '@turnsmith/inlay/bots';
import { progressBar, type ProgressBar } from '../runner/progress-bar.js';
import { seatNames } from './record-file.js';
import { findingLines } from './review-sheet.js';

/** Reviews a game with a bar on the terminal. With `printsFindings`, each mistake and strong turn is printed once it is judged. */
export async function reviewWithProgress(record: GameRecord, printsFindings: boolean): Promise<InlayReview> {
  let bar: ProgressBar | undefined;
  const printed = new Set<number>();

  function onProgress(done: number, total: number): void {
    bar ??= progressBar(total, process.stderr, 'turns');
    bar.show(done);
  }

  function onPartial({ turns, seats }: InlayReview): void {
    const names = seatNames(record.seats, seats.length);
    const fresh = turns.filter(({ moveCount }) => !printed.has(moveCount));
    for (const { moveCount } of fresh) printed.add(moveCount);
    const lines = fresh.flatMap((turn) => findingLines(turn, names));
    if (lines.length === 0) return;
    bar?.clear();
    printLines(lines);
    bar?.show(turns.length);
  }

  if (printsFindings) printLines(['', 'Judging each turn:']);
  try {
    return await reviewInlayGame(record, { onProgress, ...(printsFindings && { onPartial }) });
  } finally {
    bar?.clear();
  }
}

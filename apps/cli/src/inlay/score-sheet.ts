import {
  activeSeats,
  describeInlayEvent,
  standings,
  type InlayOutcome,
  type InlayView,
} from '@turnsmith/inlay';
import { tabulate } from '../terminal/text.js';

const cost = (points: number): number => 0 - points;

/** Who won, and where each total comes from. `names` must be printable. */
export function inlayScoreSheet(view: InlayView, outcome: InlayOutcome, names: readonly string[]): string[] {
  const isOver = view.phase === 'finished';
  const nameOf = (seat: number | null): string => (seat === null ? 'Opponent' : names[seat]!);
  if (!isOver) {
    const rows = outcome.scores.map((score, seat) => [nameOf(seat), score]);
    if (outcome.opponentScore !== null) rows.push([nameOf(null), outcome.opponentScore]);
    const status = `The game is unfinished: round ${view.round}, next to move: ${activeSeats(view).map(nameOf).join(' and ')}.`;
    return [status, '', ...tabulate([['Player', 'Score'], ...rows], 1)];
  }
  const rows = standings(view).map((line) => [
    `${line.rank}. ${nameOf(line.seat)}`,
    line.completedPoints,
    cost(line.touches),
    cost(line.unfinishedPoints),
    line.total,
    line.completedPuzzles,
    line.seat === null ? '-' : line.pieces,
  ]);
  const heading = ['Player', 'Completed', 'Touches', 'Unfinished', 'Total', 'Puzzles', 'Pieces'];
  return [
    describeInlayEvent({ type: 'gameEnd', ...outcome }, names)!,
    '',
    ...tabulate([heading, ...rows], 1),
  ];
}

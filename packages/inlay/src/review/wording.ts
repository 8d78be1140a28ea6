import { counted } from '@turnsmith/core';
import { SIDE } from '../board/mask.js';
import type { Piece } from '../board/pieces.js';
import { recessCells, type Puzzle } from '../board/puzzle.js';
import { aPiece, listed } from '../narration/wording.js';
import type { InlayEvent } from '../rules/events.js';
import type { InlayReason } from './results.js';

/** With its id, since two cards may be alike in all else. */
function nameOf({ id, color, points }: Puzzle): string {
  return `${color} puzzle ${id} (${counted(points, 'point')})`;
}

/** The table shows no ids, so a card that is taken is also told by its size. */
function fullNameOf(puzzle: Puzzle): string {
  const { id, color, points } = puzzle;
  return `${color} puzzle ${id} (${counted(recessCells(puzzle).length, 'cell')}, ${counted(points, 'point')})`;
}

const cards = (puzzles: readonly Puzzle[]): string => listed(puzzles.map(nameOf));
const pieces = (all: readonly Piece[]): string => listed(all.map(aPiece));
const orNone = (count: number): string => (count === 0 ? 'none' : String(count));

export function describeReason(reason: InlayReason): string {
  switch (reason.code) {
    case 'could-end-first':
      return `The game could end before ${nameOf(reason.puzzle)} is finished.`;
    case 'stays-unfinished':
      return `After the turn played, ${nameOf(reason.puzzle)} stays unfinished and counts against its owner.`;
    case 'ends-too-soon':
      return 'The turn played lets the game end sooner, when a longer game pays more.';
    case 'ends-too-late':
      return 'The better turn brings the end sooner, which leaves the other side less time to score.';
    case 'left-to-rival':
      return `The turn played left ${nameOf(reason.puzzle)} for a rival to take.`;
    case 'passed':
      return `The turn played passed ${counted(reason.actions, 'action')}.`;
    case 'recycled':
      return 'The turn played spent an action on recycling.';
    case 'drew-blind':
      return 'The turn played took a chance on an unseen puzzle.';
    case 'scores-more':
      return `The better turn scores ${counted(reason.better, 'point')}, where the turn played scored ${orNone(reason.played)}.`;
    case 'completes-more':
      return `The better turn completes ${counted(reason.better, 'puzzle')}, where the turn played completed ${orNone(reason.played)}.`;
    case 'master':
      return `The better turn places ${counted(reason.better, 'piece')} with the help of Master, where the turn played placed ${orNone(reason.played)}.`;
    case 'fills-more':
      return `The better turn fills ${counted(reason.better, 'cell')}, where the turn played filled ${orNone(reason.played)}.`;
    case 'fewer-touches':
      return `The turn played paid for ${counted(reason.played, 'piece')}, where the better turn pays for ${orNone(reason.better)}.`;
    case 'other-pieces':
      return reason.played.length === 0
        ? `The better turn gets ${pieces(reason.better)}, where the turn played got no new piece.`
        : `The better turn gets ${pieces(reason.better)}, where the turn played got ${pieces(reason.played)}.`;
    case 'other-puzzles':
      if (reason.played.length === 0) return `The better turn takes ${cards(reason.better)}.`;
      if (reason.better.length === 0) return `The better turn does without ${cards(reason.played)}.`;
      return `The better turn takes ${cards(reason.better)} instead of ${cards(reason.played)}.`;
    case 'layout':
      return 'The better turn lays its pieces out differently from the turn played.';
    case 'other-choices':
      return 'The better turn fills the same cells as the turn played, and differs only in its other choices.';
  }
}

/** As an instruction, which suits a turn that was never played as well as one that was. */
function instructionFor(event: InlayEvent, namesCells: boolean): string | undefined {
  switch (event.type) {
    case 'takePuzzle':
      return event.from === 'deck'
        ? `Draw an unseen ${event.puzzle.color} puzzle.`
        : `Take ${fullNameOf(event.puzzle)}.`;
    case 'recycle':
      return `Recycle the ${event.row} row.`;
    case 'takePiece':
      return `Take ${aPiece(event.piece)}.`;
    case 'exchangePiece':
      return `Exchange ${aPiece(event.give)} for ${aPiece(event.take)}.`;
    case 'master':
      return 'Use Master.';
    case 'place': {
      if (!namesCells) return `Place ${aPiece(event.piece)} on ${event.puzzle}.`;
      const cells = event.cells
        .toSorted((a, b) => a - b)
        .map((cell) => `row ${Math.floor(cell / SIDE) + 1} column ${(cell % SIDE) + 1}`);
      return `Place ${aPiece(event.piece)} on ${event.puzzle}, at ${listed(cells)}.`;
    }
    case 'complete':
      return `That completes ${event.puzzle.id}.`;
    case 'reward':
      return `Take ${aPiece(event.piece)} as a reward.`;
    case 'pass':
      return 'Pass.';
    case 'endFinishingTouches':
      return 'End the finishing touches.';
    default:
      return undefined;
  }
}

/** A turn's events, move by move. */
type TurnEvents = readonly (readonly InlayEvent[])[];

function describeActions(turn: TurnEvents, namesCells: boolean): string[] {
  const actions: string[][] = [];
  for (const events of turn) {
    if (events[0]?.type !== 'reward') actions.push([]);
    actions.at(-1)!.push(...events.flatMap((event) => instructionFor(event, namesCells) ?? []));
  }
  return actions.map((sentences) => sentences.join(' '));
}

/** Each action of two turns, with its rewards. Cells are named only where nothing else tells the turns apart. */
export function describeTurns(
  better: TurnEvents,
  played: TurnEvents,
): { better: string[]; played: string[] } {
  const gist = (turn: TurnEvents): string => describeActions(turn, false).sort().join();
  const namesCells = gist(better) === gist(played);
  return { better: describeActions(better, namesCells), played: describeActions(played, namesCells) };
}

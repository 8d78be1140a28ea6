import { english, phrase, type Phrase } from '@turnsmith/core';
import { SIDE } from '../board/mask.js';
import { recessCells, type Puzzle } from '../board/puzzle.js';
import { aPiece } from '../narration/wording.js';
import type { InlayEvent } from '../rules/events.js';
import type { InlayReason } from './results.js';

/** With its id, since two cards may be alike in all else. */
function nameOf({ id, color, points }: Puzzle): Phrase {
  return phrase(
    '{color, select, white {white} other {black}} puzzle {id} ({points, plural, one {# point} other {# points}})',
    { id, color, points },
  );
}

export function describeReason(reason: InlayReason): Phrase {
  switch (reason.code) {
    case 'could-end-first':
      return phrase('The game could end before {puzzle} is finished.', { puzzle: nameOf(reason.puzzle) });
    case 'stays-unfinished':
      return phrase('After the turn played, {puzzle} stays unfinished and counts against its owner.', {
        puzzle: nameOf(reason.puzzle),
      });
    case 'ends-too-soon':
      return phrase('The turn played lets the game end sooner, when a longer game pays more.');
    case 'ends-too-late':
      return phrase('The better turn brings the end sooner, which leaves the other side less time to score.');
    case 'left-to-rival':
      return phrase('The turn played left {puzzle} for a rival to take.', { puzzle: nameOf(reason.puzzle) });
    case 'passed':
      return phrase('The turn played passed {actions, plural, one {# action} other {# actions}}.', {
        actions: reason.actions,
      });
    case 'recycled':
      return phrase('The turn played spent an action on recycling.');
    case 'drew-blind':
      return phrase('The turn played took a chance on an unseen puzzle.');
    case 'scores-more':
      return phrase(
        'The better turn scores {better, plural, one {# point} other {# points}}, where the turn played scored {played, plural, =0 {none} other {#}}.',
        reason,
      );
    case 'completes-more':
      return phrase(
        'The better turn completes {better, plural, one {# puzzle} other {# puzzles}}, where the turn played completed {played, plural, =0 {none} other {#}}.',
        reason,
      );
    case 'master':
      return phrase(
        'The better turn places {better, plural, one {# piece} other {# pieces}} with the help of Master, where the turn played placed {played, plural, =0 {none} other {#}}.',
        reason,
      );
    case 'fills-more':
      return phrase(
        'The better turn fills {better, plural, one {# cell} other {# cells}}, where the turn played filled {played, plural, =0 {none} other {#}}.',
        reason,
      );
    case 'fewer-touches':
      return phrase(
        'The turn played paid for {played, plural, one {# piece} other {# pieces}}, where the better turn pays for {better, plural, =0 {none} other {#}}.',
        reason,
      );
    case 'other-pieces': {
      const [better, played] = [reason.better.map(aPiece), reason.played.map(aPiece)];
      return played.length === 0
        ? phrase('The better turn gets {better}, where the turn played got no new piece.', { better })
        : phrase('The better turn gets {better}, where the turn played got {played}.', { better, played });
    }
    case 'other-puzzles': {
      const [better, played] = [reason.better.map(nameOf), reason.played.map(nameOf)];
      if (played.length === 0) return phrase('The better turn takes {better}.', { better });
      if (better.length === 0) return phrase('The better turn does without {played}.', { played });
      return phrase('The better turn takes {better} instead of {played}.', { better, played });
    }
    case 'layout':
      return phrase('The better turn lays its pieces out differently from the turn played.');
    case 'other-choices':
      return phrase(
        'The better turn fills the same cells as the turn played, and differs only in its other choices.',
      );
  }
}

function describeTake(puzzle: Puzzle, isUnseen: boolean): Phrase {
  const { id, color, points } = puzzle;
  if (isUnseen)
    return phrase('Draw an unseen {color, select, white {white} other {black}} puzzle.', { color });
  // An id says nothing where no table is shown, so a card that is taken is also told by its size.
  return phrase(
    'Take {color, select, white {white} other {black}} puzzle {id} ({cells, plural, one {# cell} other {# cells}}, {points, plural, one {# point} other {# points}}).',
    { id, color, points, cells: recessCells(puzzle).length },
  );
}

/** As an instruction, which suits a turn that was never played as well as one that was. */
function instructionFor(event: InlayEvent, namesCells: boolean): Phrase | undefined {
  switch (event.type) {
    case 'takePuzzle':
      return describeTake(event.puzzle, event.from === 'deck');
    case 'recycle':
      return phrase('Recycle the {color, select, white {white} other {black}} row.', { color: event.row });
    case 'takePiece':
      return phrase('Take {piece}.', { piece: aPiece(event.piece) });
    case 'exchangePiece':
      return phrase('Exchange {give} for {take}.', { give: aPiece(event.give), take: aPiece(event.take) });
    case 'master':
      return phrase('Use Master.');
    case 'place': {
      const values = { piece: aPiece(event.piece), id: event.puzzle };
      if (!namesCells) return phrase('Place {piece} on {id}.', values);
      const cells = event.cells
        .toSorted((a, b) => a - b)
        .map((cell) =>
          phrase('row {row} column {column}', {
            row: Math.floor(cell / SIDE) + 1,
            column: (cell % SIDE) + 1,
          }),
        );
      return phrase('Place {piece} on {id}, at {cells}.', { ...values, cells });
    }
    case 'complete':
      return phrase('That completes {id}.', { id: event.puzzle.id });
    case 'reward':
      return phrase('Take {piece} as a reward.', { piece: aPiece(event.piece) });
    case 'pass':
      return phrase('Pass.');
    case 'endFinishingTouches':
      return phrase('End the finishing touches.');
    default:
      return undefined;
  }
}

/** A turn's events, move by move. */
type TurnEvents = readonly (readonly InlayEvent[])[];

function describeActions(turn: TurnEvents, namesCells: boolean): Phrase[][] {
  const actions: Phrase[][] = [];
  for (const events of turn) {
    if (events[0]?.type !== 'reward') actions.push([]);
    actions.at(-1)!.push(...events.flatMap((event) => instructionFor(event, namesCells) ?? []));
  }
  return actions;
}

export function inEnglish(sentences: readonly Phrase[]): string {
  return sentences.map((sentence) => english(sentence)).join(' ');
}

/** The sentences of each action of two turns, with its rewards. Cells are named only where nothing else tells the turns apart. */
export function describeTurns(
  better: TurnEvents,
  played: TurnEvents,
): { better: Phrase[][]; played: Phrase[][] } {
  const gist = (turn: TurnEvents): string => describeActions(turn, false).map(inEnglish).sort().join();
  const namesCells = gist(better) === gist(played);
  return { better: describeActions(better, namesCells), played: describeActions(played, namesCells) };
}

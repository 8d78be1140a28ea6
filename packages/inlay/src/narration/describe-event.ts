import { english, nameOfSeat, phrase, type Phrase, type Translate } from '@turnsmith/core';
import type { Puzzle } from '../board/puzzle.js';
import type { InlayEvent } from '../rules/events.js';
import type { InlayPhase } from '../rules/view.js';
import { aPiece } from './wording.js';

type SeatEvent = Extract<InlayEvent, { seat: number }>;

const COLUMNS = ['left', 'middle', 'right'];

/** @translate */
const PHASES: Readonly<Record<InlayPhase, string | null>> = {
  normal: null,
  endTriggered: 'The end is near: this round is played out, and then one final round.',
  finalRound: 'The final round begins.',
  finishingTouches: 'Finishing touches: each piece placed now costs 1 point.',
  finished: 'The game is over.',
};

const BLACK_LIMIT = 'You may take only one black puzzle a turn.';

/** The solo game has no limit on black puzzles. Both last phases name it, since one move can bring both. */
function describePhase(t: Translate, phase: InlayPhase, names: readonly string[]): string | null {
  const news = PHASES[phase] && t(PHASES[phase]);
  const hasLimit = names.length > 1 && (phase === 'endTriggered' || phase === 'finalRound');
  return hasLimit ? `${news} ${t(BLACK_LIMIT)}` : news;
}

/** The values for a sentence about a seat. `you` asks for the second person. */
function subjectOf(t: Translate, names: readonly string[], seat: number): { name: string; you: boolean } {
  const name = nameOfSeat(t, seat, { name: names[seat] });
  return { name, you: name.trim().toLowerCase() === t('You').toLowerCase() };
}

/** Always the object of its sentence, as a piece is. */
function aPuzzle({ color, points }: Puzzle): Phrase {
  return phrase(
    'a {color, select, white {white} other {black}} puzzle{points, plural, =0 {} one { worth # point} other { worth # points}}',
    { color, points },
  );
}

function describeDeed(t: Translate, event: SeatEvent, names: readonly string[]): string {
  const who = subjectOf(t, names, event.seat);
  switch (event.type) {
    case 'turn':
      return event.side
        ? t(
            '{you, select, true {Your} other {{name}’s}} turn, on the {side, select, left {left} other {right}}.',
            { ...who, side: event.side },
          )
        : t('{you, select, true {Your} other {{name}’s}} turn.', who);
    case 'takePuzzle':
      return t(
        event.from === 'deck'
          ? '{name} {you, select, true {draw} other {draws}} {puzzle}.'
          : '{name} {you, select, true {take} other {takes}} {puzzle}.',
        { ...who, puzzle: aPuzzle(event.puzzle) },
      );
    case 'recycle':
      return t(
        '{name} {you, select, true {recycle} other {recycles}} the {color, select, white {white} other {black}} row.',
        { ...who, color: event.row },
      );
    case 'takePiece':
      return t('{name} {you, select, true {take} other {takes}} {piece}.', {
        ...who,
        piece: aPiece(event.piece),
      });
    case 'exchangePiece':
      return t('{name} {you, select, true {exchange} other {exchanges}} {give} for {take}.', {
        ...who,
        give: aPiece(event.give),
        take: aPiece(event.take),
      });
    case 'master':
      return t(
        '{name} {you, select, true {use} other {uses}} Master to place {count, plural, one {# piece} other {# pieces}}.',
        { ...who, count: event.count },
      );
    case 'place':
      return t(
        event.by === 'touch'
          ? '{name} {you, select, true {place} other {places}} {piece}, which costs 1 point.'
          : '{name} {you, select, true {place} other {places}} {piece}.',
        { ...who, piece: aPiece(event.piece) },
      );
    case 'complete':
      return t('{name} {you, select, true {complete} other {completes}} {puzzle}.', {
        ...who,
        puzzle: aPuzzle(event.puzzle),
      });
    case 'reward':
      return t('{name} {you, select, true {earn} other {earns}} {piece}.', {
        ...who,
        piece: aPiece(event.piece),
      });
    case 'pass':
      return t('{name} {you, select, true {pass} other {passes}}.', who);
    case 'endFinishingTouches':
      return t('{name} {you, select, true {finish} other {finishes}}.', who);
  }
}

function describeEnd(
  t: Translate,
  scores: readonly number[],
  winners: readonly number[],
  names: readonly string[],
): string {
  const [first] = winners;
  if (first === undefined) return t(scores.length > 1 ? 'No one wins.' : 'The opponent wins.');
  const points = scores[first]!;
  const who = winners.map((seat) => subjectOf(t, names, seat));
  return who.length > 1
    ? t('{names} share the win with {points, plural, one {# point} other {# points}}.', {
        names: who.map(({ name }) => name),
        points,
      })
    : t(
        '{name} {you, select, true {win} other {wins}} with {points, plural, one {# point} other {# points}}.',
        { ...who[0], points },
      );
}

/**
 * An event as a plain sentence, or `null` if it is not worth a line. `names` go by seat; a player named
 * "You" gets the second person.
 * @example
 * describeInlayEvent({ type: 'takePiece', seat: 0, piece: 'O1' }, ['You']); // 'You take a single.'
 */
export function describeInlayEvent(
  event: InlayEvent,
  names: readonly string[],
  t: Translate = english,
): string | null {
  switch (event.type) {
    case 'refill':
    case 'roundEnd':
      return null;
    case 'phase':
      return describePhase(t, event.phase, names);
    case 'gameEnd':
      return describeEnd(t, event.scores, event.winners, names);
    case 'lockToOpponent':
      return t(
        'A lock moves from the {column, select, left {left} middle {middle} other {right}} column to the opponent.',
        { column: COLUMNS[event.column]! },
      );
    case 'opponentUnlock':
      return t('The opponent removes a lock from each column.');
    case 'opponentTake':
      return t(
        'The opponent takes {puzzle} from the {column, select, left {left} middle {middle} other {right}} column.',
        { puzzle: aPuzzle(event.puzzle), column: COLUMNS[event.slot % COLUMNS.length]! },
      );
    case 'opponentPass':
      return t('The opponent finds no puzzle to take.');
    default:
      return describeDeed(t, event, names);
  }
}

import { counted } from '@turnsmith/core';
import type { InlayEvent } from '../rules/events.js';
import type { InlayPhase } from '../rules/view.js';
import { aPiece, aPuzzle, does, isYou, listed, nameOf } from './wording.js';

type SeatEvent = Extract<InlayEvent, { seat: number }>;

const COLUMNS = ['left', 'middle', 'right'];

const PHASES: Readonly<Record<InlayPhase, string | null>> = {
  normal: null,
  endTriggered: 'The end is near: this round is played out, and then one final round.',
  finalRound: 'The final round begins.',
  finishingTouches: 'Finishing touches: each piece placed now costs 1 point.',
  finished: 'The game is over.',
};

const BLACK_LIMIT = 'You may take only one black puzzle a turn.';

/** The solo game has no limit on black puzzles. Both last phases name it, since one move can bring both. */
function describePhase(phase: InlayPhase, names: readonly string[]): string | null {
  const hasLimit = names.length > 1 && (phase === 'endTriggered' || phase === 'finalRound');
  return hasLimit ? `${PHASES[phase]} ${BLACK_LIMIT}` : PHASES[phase];
}

function describeDeed(event: SeatEvent, name: string): string {
  switch (event.type) {
    case 'turn':
      return `${isYou(name) ? 'Your' : `${name}’s`} turn${event.side ? `, on the ${event.side}` : ''}.`;
    case 'takePuzzle':
      return `${does(name, event.from === 'deck' ? 'draw' : 'take')} ${aPuzzle(event.puzzle)}.`;
    case 'recycle':
      return `${does(name, 'recycle')} the ${event.row} row.`;
    case 'takePiece':
      return `${does(name, 'take')} ${aPiece(event.piece)}.`;
    case 'exchangePiece':
      return `${does(name, 'exchange')} ${aPiece(event.give)} for ${aPiece(event.take)}.`;
    case 'master':
      return `${does(name, 'use')} Master to place ${counted(event.count, 'piece')}.`;
    case 'place':
      return `${does(name, 'place')} ${aPiece(event.piece)}${event.by === 'touch' ? ', which costs 1 point' : ''}.`;
    case 'complete':
      return `${does(name, 'complete')} ${aPuzzle(event.puzzle)}.`;
    case 'reward':
      return `${does(name, 'earn')} ${aPiece(event.piece)}.`;
    case 'pass':
      return `${does(name, 'pass')}.`;
    case 'endFinishingTouches':
      return `${does(name, 'finish')}.`;
  }
}

function describeEnd(
  scores: readonly number[],
  winners: readonly number[],
  names: readonly string[],
): string {
  const [first] = winners;
  if (first === undefined) return scores.length > 1 ? 'No one wins.' : 'The opponent wins.';
  const who = winners.map((seat) => nameOf(names, seat));
  const result = who.length > 1 ? `${listed(who)} share the win` : does(who[0]!, 'win');
  return `${result} with ${counted(scores[first]!, 'point')}.`;
}

/**
 * An event as a plain sentence, or `null` if it is not worth a line. `names` go by seat; a player named
 * "You" gets the second person.
 * @example
 * describeInlayEvent({ type: 'takePiece', seat: 0, piece: 'O1' }, ['You']); // 'You take a single.'
 */
export function describeInlayEvent(event: InlayEvent, names: readonly string[]): string | null {
  switch (event.type) {
    case 'refill':
    case 'roundEnd':
      return null;
    case 'phase':
      return describePhase(event.phase, names);
    case 'gameEnd':
      return describeEnd(event.scores, event.winners, names);
    case 'lockToOpponent':
      return `A lock moves from the ${COLUMNS[event.column]} column to the opponent.`;
    case 'opponentUnlock':
      return 'The opponent removes a lock from each column.';
    case 'opponentTake':
      return `The opponent takes ${aPuzzle(event.puzzle)} from the ${COLUMNS[event.slot % COLUMNS.length]} column.`;
    case 'opponentPass':
      return 'The opponent finds no puzzle to take.';
    default:
      return describeDeed(event, nameOf(names, event.seat));
  }
}

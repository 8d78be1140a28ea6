import { SILENCE, type Refusal } from '@turnsmith/core';
import { canBotsPlay } from '../hosted-game.js';
import { HAS_LEFT, refusalOf } from '../refusals.js';
import type { Decision } from './decide-seats.js';
import type { Table } from './table.js';

/** A move, undo or redo, and the position that its sender saw. A bot's has no id. */
export type StepRequest = { readonly seat: number; readonly mark: number } & (
  | {
      readonly type: 'move';
      readonly id?: string;
      readonly turn: number;
      readonly move: unknown;
      readonly isFallback?: boolean;
      /** For an answer to an optional request, which may have been closed and opened again since this ply. */
      readonly seenPly?: number;
    }
  | { readonly type: 'undo' | 'redo'; readonly id: string }
);

const NOT_STARTED = refusalOf('not-started', 'The game has not started.');
const GAME_OVER = refusalOf('game-over', 'The game is over.');
const NOT_ASKED = refusalOf('not-asked', 'It is not your turn.');
const AWAY = refusalOf('away', 'A bot is playing your seat. Take it back first.');
const TURN_OVER = refusalOf('late', 'That turn is over.');
const MOVED_ON = refusalOf('late', 'The game had moved on.');
const OVERTAKEN = refusalOf('late', 'Your seat has moved meanwhile, on another device.');

function whyNotPlaying({ setAside, status, ledger }: Table): Refusal {
  const reason = setAside ?? ledger.stopReason;
  if (reason !== undefined) return refusalOf('table-stopped', reason);
  return status === 'over' ? GAME_OVER : NOT_STARTED;
}

/** All but whether the rules allow it, which they say when the change is made. */
export function decideStep(table: Table, step: StepRequest): Decision {
  const { seat, id, mark } = step;
  const isFromBot = id === undefined;
  if (!isFromBot && table.ledger.hasPlayed(seat, id)) return null;
  if (!table.isPlaying) return whyNotPlaying(table);
  if (table.isBotsSeat(seat) !== isFromBot) return canBotsPlay(table.hosted) ? AWAY : HAS_LEFT;
  if (step.type !== 'move')
    return mark === table.ledger.markOf(seat) ? { type: step.type, seat, id: step.id } : OVERTAKEN;
  const { requests } = table;
  const request = requests.find((open) => open.seat === seat);
  if (!request) return requests.some(({ turn }) => turn === step.turn) ? NOT_ASKED : TURN_OVER;
  if (request.turn !== step.turn) return TURN_OVER;
  if (mark !== table.ledger.markOf(seat)) return OVERTAKEN;
  if (step.seenPly !== undefined && step.seenPly < table.ledger.chancePly) return MOVED_ON;
  if (isFromBot && request.optional && step.move === SILENCE)
    return table.ledger.hasHadChance(seat) ? null : { type: 'silent', seat };
  return { type: 'move', seat, id, move: step.move, isFallback: step.isFallback };
}

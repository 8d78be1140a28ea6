import { printable } from '@turnsmith/core';
import { NO_SEAT, refusalOf } from '../refusals.js';
import type { Decision } from './decide-seats.js';
import type { Table } from './table.js';

const BURST = { messages: 5, ms: 10_000 };
const MOST = { byOnePerson: 1000, atOneTable: 5000 };

const TOO_FAST = refusalOf('chat-too-fast', 'You are writing too fast. Wait a few seconds.');
const FULL = refusalOf('chat-full', 'This table’s chat has no room for more of your messages.');

export function decideSay({ ledger }: Table, key: string, id: string, text: string, now: number): Decision {
  const seat = ledger.seatOf(key);
  if (seat === null) return NO_SEAT;
  const { count, latest } = ledger.chat.writerOf(key);
  if (latest.some((message) => message.id === id)) return null;
  if (count >= MOST.byOnePerson || ledger.chat.count >= MOST.atOneTable) return FULL;
  if (now - (latest.at(-BURST.messages)?.at ?? -Infinity) < BURST.ms) return TOO_FAST;
  return { type: 'said', seat, id, text: printable(text.replaceAll(/[\t\n\r\u2028\u2029]+/g, ' ')) };
}

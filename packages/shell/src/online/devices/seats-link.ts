// The private link that carries many seats. Its fragment is their number, a hyphen, and then each table's id and token.
import type { ServerInfo } from '@turnsmith/client';
import { InputError } from '@turnsmith/core';
import { appLink } from '../addresses.js';
import type { Ticket } from '../tickets.js';

const SEAT = /([\da-f]{24})([\da-f]{48})/g;

export function seatsLink(server: ServerInfo, tickets: readonly Ticket[]): string {
  const seats = tickets.map(({ table, token }) => table + token).join('');
  return `${appLink(server)}?page=my-tables#seats=${tickets.length}-${seats}`;
}

/** Ignores whatever sticks to the link's end. Throws an `InputError` unless every seat is there. */
export function readSeatsLink(fragment: string): Ticket[] {
  const [, count = '0', digits = ''] = /^#seats=(\d+)-([\da-f]*)/.exec(fragment.toLowerCase()) ?? [];
  const tickets = [...digits.matchAll(SEAT)].map(([, table, token]) => ({ table: table!, token: token! }));
  if (Number(count) > 0 && tickets.length >= Number(count)) return tickets.slice(0, Number(count));
  throw new InputError(
    'bad-link',
    'The private link is cut short or mistyped, so no table came with it. Copy it again on your other device.',
  );
}

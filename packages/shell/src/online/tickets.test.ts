import { beforeEach, expect, test } from 'vitest';
import { Memory } from '../settings/memory.js';
import { Tickets } from './tickets.js';

const ticket = (table: string, token: string, seat?: number) => ({
  table: table.repeat(24),
  token: token.repeat(48),
  seat,
});
const inNewTab = () => new Tickets(new Memory('app'));

beforeEach(() => localStorage.clear());

test('two tabs keep each other’s seats', () => {
  const [one, other] = [inNewTab(), inNewTab()];
  one.keep(ticket('a', '1', 0));
  other.keep(ticket('b', '2', 1));
  one.keep(ticket('c', '3', 0));
  other.forget(ticket('a', '1'));
  expect(inNewTab().all()).toEqual([ticket('c', '3', 0), ticket('b', '2', 1)]);
});

test('what is damaged in storage costs no other seat', () => {
  new Memory('app').set('online:tickets', [null, 7, { table: 'short', token: 'x' }, ticket('a', '1', 0)]);
  expect(inNewTab().all()).toEqual([ticket('a', '1', 0)]);
});

test('a link names the seat only where the browser holds several, and never the token', () => {
  const tickets = inNewTab();
  const [first, second] = [ticket('a', '1', 0), ticket('a', '2', 1)];
  tickets.keep(first);
  expect(tickets.linkTo(first)).toBe(`table=${first.table}`);
  tickets.keep(second);
  expect(tickets.linkTo(first)).toBe(`table=${first.table}&seat=0`);
  expect([tickets.find(first.table, 0), tickets.find(first.table)]).toEqual([first, second]);
});

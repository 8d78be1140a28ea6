import type { ServerInfo } from '@turnsmith/client';
import { expect, test } from 'vitest';
import { readSeatsLink, seatsLink } from './seats-link.js';

const tickets = ['a', 'b', '0'].map((digit) => ({ table: digit.repeat(24), token: digit.repeat(48) }));
const link = new URL(seatsLink({ shareUrl: 'http://home.test/' } as ServerInfo, tickets));

test('the link has its secrets only in the fragment', () => {
  expect(link.origin + link.pathname + link.search).toBe('http://home.test/?page=my-tables');
});

test.each(['', ').', 'a', '%20see%20you', '?utm_source=chat'])(
  'the link is read with the tail “%s”',
  (tail) => {
    expect(readSeatsLink(link.hash + tail)).toEqual(tickets);
  },
);

test('a link that is cut anywhere is refused', () => {
  for (let length = 0; length < link.hash.length; length++)
    expect(() => readSeatsLink(link.hash.slice(0, length))).toThrow('cut short');
});

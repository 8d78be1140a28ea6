import { ladder } from '@turnsmith/core/test-support/ladder';
import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../limits.js';
import { DAY_MS, type Outage } from './clocks.js';
import { decideChore } from './decide-chore.js';
import type { Created } from './entry.js';
import { Ledger } from './ledger.js';
import { Table } from './table.js';

/** A table that starts at time 0, with a minute on each clock. */
function started() {
  const seats = [
    { name: 'North', key: 'n' },
    { name: 'South', key: 's' },
  ];
  const game = { game: 'ladder', rulesVersion: 1, options: {}, setup: {} };
  const created: Created = {
    type: 'created',
    ...game,
    seats,
    host: 0,
    clock: { minutes: 1 },
    allowHints: false,
  };
  const table = new Table(
    't',
    { game: ladder },
    new Ledger(created),
    { startedAt: 0, outages: [] },
    () => {},
  );
  table.take(created, 0);
  /** Does all that is due at `now`, and gives when more is. */
  const settle = (now: number, present: number[] = [], outages: Outage[] = []) => {
    const circumstances = {
      now,
      isShared: false,
      limits: DEFAULT_LIMITS,
      outages,
      isPresent: (seat: number) => present.includes(seat),
    };
    for (let chore; (chore = decideChore(table, circumstances));) table.take(chore, now);
    return table.dueAt;
  };
  return { settle, away: () => table.ledger.seats[0]!.away };
}

test('someone who never comes holds the table up for two weeks and their time, and no longer', () => {
  const { settle, away } = started();
  expect(settle(13 * DAY_MS, [1])).toBe(14 * DAY_MS);
  expect([settle(14 * DAY_MS, [1]), away()]).toEqual([14 * DAY_MS + 60_000, undefined]);
  settle(14 * DAY_MS + 60_000, [1]);
  expect(away()).toBe('timeout');
});

const outages = [{ beganAt: 20_000, endedAt: 500_000, returnBy: 600_000 }];

test.each([
  ['on their return', 550_000, [0], 590_000],
  ['when the time to return is over', 600_000, [], 640_000],
  ['from then, even if no one looks until later', 630_000, [], 640_000],
])('after an outage a person’s clock runs on %s', (_when, now, present, deadline) => {
  const { settle } = started();
  settle(0, [0, 1]);
  expect(settle(now, present, outages)).toBe(deadline);
  expect(settle(now + 1000, present, outages)).toBe(deadline);
});

test('a clock that had run out before an outage is not saved by it', () => {
  const { settle, away } = started();
  settle(0, [0, 1]);
  settle(550_000, [0], [{ ...outages[0]!, beganAt: 61_000 }]);
  expect(away()).toBe('timeout');
});

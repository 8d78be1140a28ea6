import type { ClockSettings } from '@turnsmith/client';
import { expect, test } from 'vitest';
import { advance, DAY_MS, deadlineOf, freshClock, hold, holdAfter, withGrace } from './clocks.js';

/** Each step is the turn that the seat is asked for, and the time in seconds. */
function after(settings: ClockSettings, ...steps: [number | null, number][]) {
  return steps.reduce((clock, [turn, at]) => advance(settings, clock, turn, at * 1000), freshClock(settings));
}
const blitz = { minutes: 1, incrementSeconds: 5 };

test('a clock runs only while its seat is asked, and gains once for each further turn', () => {
  expect(after(blitz, [null, 0], [0, 10], [0, 15], [null, 30])).toMatchObject({ left: 40_000, since: null });
  expect(deadlineOf(after(blitz, [0, 10], [null, 30], [2, 100]))).toBe(145_000);
  expect(deadlineOf(after(blitz, [0, 10], [1, 30]))).toBe(75_000);
});

test('taking a move back earns no time', () => {
  expect(after(blitz, [0, 0], [null, 10], [0, 20], [null, 30]).left).toBe(40_000);
  expect(after({ days: 1 }, [0, 0], [null, 10], [0, 20]).left).toBe(DAY_MS - 10_000);
});

test('days start afresh with each turn', () => {
  expect(after({ days: 2 }, [0, 0], [null, 9000], [2, 9999]).left).toBe(2 * DAY_MS);
});

test('a machine whose time steps back gives none away', () => {
  expect(after(blitz, [0, 100], [null, 50]).left).toBe(60_000);
});

test('whoever comes back after a timeout has time to move', () => {
  expect(withGrace(blitz, after(blitz, [0, 0], [null, 99])).left).toBe(30_000);
});

const outage = (began: number, ended: number, returnBy: number) => ({
  beganAt: began * 1000,
  endedAt: ended * 1000,
  returnBy: returnBy * 1000,
});

test('a clock is charged for the time before, between and after outages, and not for the time to return', () => {
  const outages = [outage(10, 100, 130), outage(120, 200, 230), outage(235, 300, 330)];
  expect(holdAfter(outages, after(blitz, [0, 0]), 310_000)).toMatchObject({
    left: 45_000,
    heldUntil: 330_000,
  });
  expect(holdAfter(outages, after(blitz, [0, 0]), 337_000).left).toBe(38_000);
  expect(holdAfter(outages, after(blitz, [0, 0], [null, 5]), 337_000).left).toBe(55_000);
});

test('a held clock does not start when its seat is asked', () => {
  expect(deadlineOf(advance(blitz, hold(freshClock(blitz), 0, 9000), 0, 1000))).toBe(Infinity);
});

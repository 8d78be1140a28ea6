import { expect, test } from 'vitest';
import { BotQueue, type QueuedJob } from './bot-queue.js';

const COSTS: Record<string, number> = { easy: 2, hard: 120, expert: 1000, looping: 10_000 };
const tablesOf = (kind: string, count: number) =>
  Array.from({ length: count }, (_, index) => ({ table: `${kind} ${index}`, kind }));

/** Plays on a simulated clock. Each table asks again `pauseMs` after its move, and `loopsAt` never answer. */
function simulate(
  arrivals: readonly (QueuedJob & { atMs?: number; pauseMs?: number })[],
  loopsAt = (job: QueuedJob) => job.kind === 'looping',
) {
  const queue = new BotQueue<(typeof arrivals)[number]>(2);
  const results = new Map(arrivals.map((job) => [job, { askedAt: 0, waits: [] as number[], usedMs: 0 }]));
  const events: { at: number; act(): void }[] = [];
  let now = 0;
  const after = (ms: number, act: () => void) => events.push({ at: now + ms, act });
  const ask = (job: QueuedJob) => {
    results.get(job)!.askedAt = now;
    queue.add(job);
  };
  for (const job of arrivals) after(job.atMs ?? 0, () => ask(job));
  while (now < 300_000) {
    const event = events.sort((a, b) => a.at - b.at).shift()!;
    now = event.at;
    event.act();
    for (let next = queue.take(); next; next = queue.take()) {
      const { job } = next;
      const result = results.get(job)!;
      const ms = COSTS[loopsAt(job) ? 'looping' : job.kind]!;
      result.waits.push(now - result.askedAt);
      const finish = () => {
        queue.finish(job, ms, !loopsAt(job));
        result.usedMs += ms;
        after(job.pauseMs ?? 1, () => ask(job));
      };
      if (next.lane !== 'quick' || ms <= 500) after(ms, finish);
      else
        after(500, () => {
          if (queue.demote(job)) return after(ms - 500, finish);
          queue.finish(job, 500, false);
          return queue.add(job);
        });
    }
  }
  return [...results.values()];
}

test.each([0, 100_000])('a cheap bot that comes after %i ms never waits for thirty dear ones', (atMs) => {
  const results = simulate([...tablesOf('expert', 30), { table: 'new', kind: 'easy', atMs, pauseMs: 600 }]);
  expect(new Set(results.at(-1)!.waits)).toEqual(new Set([0]));
});

test('nor does it wait for thirty that are only a little dear', () => {
  const results = simulate([...tablesOf('hard', 30), { table: 'new', kind: 'easy', pauseMs: 600 }]);
  expect(new Set(results.at(-1)!.waits)).toEqual(new Set([0]));
});

test('a bot of middling cost waits no longer than its move would take at an equal share', () => {
  const results = simulate([...tablesOf('expert', 30), { table: 'new', kind: 'hard', pauseMs: 5000 }]);
  expect(Math.max(...results.at(-1)!.waits)).toBeLessThanOrEqual((COSTS.hard! * 31) / 2);
});

test('tables that always want a move get time within a factor of two, whatever a move costs', () => {
  const used = simulate([...tablesOf('expert', 10), ...tablesOf('hard', 10)]).map(({ usedMs }) => usedMs);
  expect(Math.max(...used) / Math.min(...used)).toBeLessThan(2);
});

test('a table with eight bots that are asked at once gets far less than eight shares', () => {
  const crowded = tablesOf('expert', 8).map((job) => ({ ...job, table: 'crowded' }));
  const used = simulate([...tablesOf('expert', 10), ...crowded]).map(({ usedMs }) => usedMs);
  expect(used.slice(10).reduce((sum, ms) => sum + ms) / used[0]!).toBeLessThan(4);
});

test('a stream of new tables with cheaper bots does not starve a dear one', () => {
  const stream = tablesOf('hard', 3000).map((job, index) => ({ ...job, atMs: index * 90, pauseMs: 1e9 }));
  const [dear] = simulate([{ table: 'dear', kind: 'expert' }, ...stream]);
  expect(dear!.waits.length).toBeGreaterThan(2);
});

test('bots that loop leave a process to the dear bots of others, and still get their turns', () => {
  const [dear, ...looping] = simulate([
    { table: 'dear', kind: 'expert', atMs: 10_001 },
    ...tablesOf('looping', 10),
  ]);
  expect(Math.max(...dear!.waits)).toBe(0);
  for (const { usedMs } of looping) expect(usedMs).toBeGreaterThan(0);
});

test('a cheap bot that loops at ten tables holds up its other tables only briefly', () => {
  const looping = tablesOf('easy', 10).map((job) => ({ ...job, atMs: 1000 }));
  const [sound] = simulate(
    [{ table: 'sound', kind: 'easy', pauseMs: 600 }, ...looping],
    ({ table }) => table !== 'sound',
  );
  expect(Math.max(...sound!.waits)).toBeLessThanOrEqual(2500);
  expect(Math.max(...sound!.waits.slice(5))).toBe(0);
});

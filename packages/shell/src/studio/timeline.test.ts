import fc from 'fast-check';
import { expect, test } from 'vitest';
import { branchAt, deleteBranch, EMPTY_TIMELINE, follow, readTimeline, stepsOf } from './timeline.js';

const pathOf = (moves) => [...moves].map((move) => ({ seat: 0, move }));
const walk = (...paths) => paths.map(pathOf).reduce(follow, EMPTY_TIMELINE);
const textOf = ({ branches }) => branches.map((steps) => steps.map(({ move }) => move).join(''));

test('playing on grows a branch, playing the same again walks along it, and another move starts a new one', () => {
  expect(textOf(walk('a', 'ab', 'abc', 'a', 'ab'))).toEqual(['abc']);
  expect(textOf(walk('abc', 'a', 'ax'))).toEqual(['abc', 'ax']);
  expect(walk('abc', 'ax', 'a', 'ab')).toMatchObject({ branch: 0, at: 2 });
});

test('whatever is played, the path is shown and no earlier one is lost', () => {
  const paths = fc.array(fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 4 }), { minLength: 1 });
  fc.assert(
    fc.property(paths, (played) => {
      const timeline = walk(...played);
      expect(stepsOf(timeline).slice(0, timeline.at)).toEqual(pathOf(played.at(-1)));
      for (const path of played) expect(textOf(timeline).some((text) => text.startsWith(path))).toBe(true);
    }),
    { seed: 1 },
  );
});

test('a branch can be made at a step, and deleted', () => {
  const branched = follow(branchAt(walk('abc'), 1), pathOf('ab'));
  expect([textOf(branched), branched.branch]).toEqual([['abc', 'ab'], 1]);
  expect(deleteBranch(branched)).toEqual(walk('abc'));
});

test.each([undefined, 'text', { branches: [[{}]], branch: 0, at: 0 }, { branches: [[]], branch: 1, at: 0 }])(
  'a stored %j is no timeline',
  (stored) => expect(readTimeline(stored)).toBe(EMPTY_TIMELINE),
);

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, diff } from './patch.js';

const overTheWire = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));
const key = fc.constantFrom('a', 'b', '0', 'length', '__proto__', 'constructor');
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, '', 'a', false),
    fc.array(tie('json'), { maxLength: 3 }),
    fc.array(fc.tuple(key, tie('json')), { maxLength: 3 }).map(Object.fromEntries),
  ),
}));

test('a patch turns any JSON into any other, with its keys in order, and changes neither', () => {
  const property = fc.property(json, json, (before, after) => {
    const text = JSON.stringify(before);
    const patch = overTheWire(diff(before, after));
    const patched = patch ? applyPatch(before, patch) : before;
    expect(Object.entries({ patched })).toEqual([['patched', after]]);
    expect(JSON.stringify(patched)).toBe(JSON.stringify(after));
    expect([diff(patched, after), JSON.stringify(before)]).toEqual([null, text]);
  });
  fc.assert(property, { seed: 12, numRuns: 3000 });
});

test('a patch names only what changed, and keeps the rest as it is', () => {
  const before = { cells: [null, 1], hands: [[1], [2]], gone: 1, never: undefined };
  const patch = diff(before, { cells: [0, 1], hands: [[1], [2]], gone: undefined })!;
  expect(patch).toEqual({ cells: { 0: [0] }, gone: [] });
  expect((applyPatch(before, patch) as typeof before).hands).toBe(before.hands);
});

test('a member that was undefined takes its own place, and a new number costs only itself', () => {
  const patch = overTheWire(diff({ a: undefined, b: 1 }, { a: 1, b: 1 })!);
  expect(JSON.stringify(applyPatch({ b: 1 }, patch))).toBe('{"a":1,"b":1}');
  expect(diff({ 2: 'b' }, { 1: 'a', 2: 'b' })).toEqual({ 1: ['a'] });
});

test('a card that leaves a hand costs only its place, and a new hand is sent whole', () => {
  const hand = ['2C', '5D', '9S', 'AH'];
  expect(diff(hand, ['2C', '9S', 'AH'])).toEqual({ without: [1] });
  expect(applyPatch(hand, { without: [1] })).toEqual(['2C', '9S', 'AH']);
  expect(diff(hand, ['3C', '6D', '9S', 'KH'])).toEqual([['3C', '6D', '9S', 'KH']]);
});

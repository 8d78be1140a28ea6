import { expect, test } from 'vitest';
import { playOut } from './play-out.js';
import { careful, charger, type Script } from './players.js';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const winsOf = (script: Script) =>
  SEEDS.filter((seed) => playOut({ seed }, script).state.status === 'won').length;

test('charging ahead often loses, and careful play usually wins', () => {
  expect(winsOf(charger([]))).toBeLessThanOrEqual(4);
  expect(winsOf(careful(['life']))).toBeGreaterThanOrEqual(7);
}, 120_000);

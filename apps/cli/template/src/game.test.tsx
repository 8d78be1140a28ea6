import { userEvent } from '@testing-library/user-event';
import { checkGame } from 'turnsmith/testing';
import { renderZone } from 'turnsmith/testing/react';
import { expect, test } from 'vitest';
import { constructors, game, search, setup } from './rules.js';
import { table } from './table.js';

test('random games end, and no seat is told a secret', { timeout: 120_000 }, () => {
  expect(checkGame(game, { setup, search, games: 1 }).varied).toBeGreaterThan(0);
});

test('a click on what glows begins a move', async () => {
  const page = renderZone(<table.Table />, { game, constructors, setup: setup(1), confirmButton: false });
  const [first] = page.getAllByRole('button', { name: /available$/ });
  await userEvent.click(first);
  expect(first.getAttribute('aria-pressed')).toBe('true');
});

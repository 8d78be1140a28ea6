import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { act, render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { GameSessionManager, Replay } from '@turnsmith/core';
import { inlay } from '@turnsmith/inlay';
import { scriptedPlayer } from '@turnsmith/testing';
import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { InlayTable } from '../index.js';
import { click, prompt } from '../test-support/render-table.js';
import { passes, SETUP, take, WORKBENCH } from '../test-support/workbench.js';

const TWO_TABLES = (
  <StrictMode>
    <InlayTable label="Left" />
    <InlayTable label="Right" />
  </StrictMode>
);

test('it runs a game of its own against the players that it is given', async () => {
  const bot = scriptedPlayer([take('B1'), ...passes(2)]);
  render(
    <InlayTable
      setup={SETUP}
      players={[null, bot]}
      seats={[{ name: 'You' }, { name: 'Bot', bot: 'script' }]}
    />,
    { wrapper: StrictMode },
  );
  expect(screen.getAllByRole('button', { name: 'Confirm' })).toHaveLength(2);
  await click('Pass');
  await click('Confirm');
  expect(
    within(screen.getByRole('region', { name: 'Players' })).getByRole('img', { name: /B1/ }),
  ).toBeTruthy();
  expect(screen.getByRole('heading').textContent).toBe('Your turn');
});

test('on a screen that people share, the heading says whose turn it is by name', async () => {
  render(<InlayTable seats={[{ name: 'Ann' }, { name: 'Ben' }]} />);
  expect(screen.getByRole('heading').textContent).toBe('Ann’s turn');
  await click('Pass');
  await click('Confirm');
  expect(screen.getByRole('heading').textContent).toBe('Ben’s turn');
});

test('two tables share no ids, no draft and no keys', async () => {
  const { container } = render(TWO_TABLES);
  const ids = [...container.querySelectorAll('[id]')].map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);

  const [left, right] = ['Left', 'Right'].map((name) => within(screen.getByRole('region', { name })));
  await userEvent.click(left!.getByRole('button', { name: /White deck/ }));
  await userEvent.click(right!.getByRole('button', { name: /Black deck/ }));
  await userEvent.keyboard('c');
  expect(left!.queryAllByRole('grid')).toHaveLength(0);
  expect(right!.getByRole('grid').ariaLabel).toMatch(/^Black/);
});

test('typing in the host’s own field presses no shortcut', async () => {
  render(<InlayTable controls={<input aria-label="Chat" />} />);
  await userEvent.type(screen.getByRole('textbox'), 'pc');
  expect(prompt()).toMatch(/^Take a puzzle\./);
});

test('it renders on a server and hydrates without a mismatch', async () => {
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(TWO_TABLES);
  expect(within(container).getAllByRole('button', { name: /^Black puzzle/ })).toHaveLength(8);
  const onRecoverableError = vi.fn<() => void>();
  const root = await act(async () => hydrateRoot(container, TWO_TABLES, { onRecoverableError }));
  expect(onRecoverableError).not.toHaveBeenCalled();
  act(() => root.unmount());
  container.remove();
});

test('a replay is shown with its last move, and offers nothing to confirm', () => {
  const { record } = new GameSessionManager({ game: inlay, setup: SETUP, players: [] });
  const replay = new Replay(inlay, { ...record, moves: WORKBENCH });
  render(<InlayTable session={replay} />);
  act(() => replay.seek(1));
  expect(prompt()).toMatch(/^Player 1 takes a white puzzle/);
  expect(screen.queryByRole('button', { name: 'Confirm' })).toBeNull();
});

test('every style rule is scoped to the table', () => {
  const source = join(import.meta.dirname, '..');
  const sheets = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.css'),
  );
  const css = sheets.map((file) => readFileSync(join(source, file), 'utf8')).join('');
  const preludes = [...css.replace(/\/\*.*?\*\//gs, '').matchAll(/([^{};]+)\{/g)].map(([, prelude]) =>
    prelude!.trim(),
  );
  const selectors = preludes
    .filter((prelude) => !/^(@media|@container|@supports|from|to|\d+%)/.test(prelude))
    .flatMap((prelude) => prelude.replace(/\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)/g, '').split(','));
  expect(selectors.length).toBeGreaterThan(200);
  expect(selectors.filter((selector) => !/^(\.inlay(?!-)|@keyframes inlay-)/.test(selector.trim()))).toEqual(
    [],
  );
});

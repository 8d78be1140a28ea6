import { expect, test } from 'vitest';
import { renderGame } from '../test-support/short-game.js';
import { HelpPanel } from './help-panel.js';

test('it explains the actions, the end and the keys', () => {
  const table = renderGame(<HelpPanel />);
  table.getByText('Recycle a row.');
  table.getByText(/When the black deck runs out/);
  expect(table.getByText('Flip').previousSibling!.textContent).toBe('F');
  expect(table.queryByRole('heading', { name: 'The solo game' })).toBeNull();
});

test('in a solo game it explains the locks, and leaves out recycling', () => {
  const table = renderGame(<HelpPanel />, ['You']);
  table.getByRole('heading', { name: 'The solo game' });
  expect(table.queryByText('Recycle a row.')).toBeNull();
});

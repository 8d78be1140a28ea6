import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { act, render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { IconButton, ICONS, Prompt, Ranking, Sheet, TableHeader, TableRoot, Tool, WaysOn } from '../index.js';

const button = (name: string) => screen.getByRole('button', { name });
const focus = (element: HTMLElement) => act(() => element.focus());

/** A table that notes each key which acts, as `label:key`. */
function Table({ label = 'Table', heard = [] as string[], isOpen = false }) {
  const [hasSheet, setSheet] = useState(isOpen);
  const hear = (key: string) => () => heard.push(`${label}:${key}`);
  const shortcuts = {
    z: hear('z'),
    'shift+z': hear('shift+z'),
    'control+z': hear('control+z'),
    enter: hear('enter'),
    arrowup: { whileHeld: hear('up') },
  };
  return (
    <TableRoot aria-label={label} shortcuts={shortcuts} onRefused={(reason) => heard.push(reason)}>
      <div>
        <TableHeader>
          <IconButton icon={ICONS.help} label="Help" aria-keyshortcuts="?" onClick={() => setSheet(true)} />
        </TableHeader>
        <Tool icon={ICONS.hint} keys="H Control+I" onClick={hear('hint')}>
          Hint
        </Tool>
        <Tool icon={ICONS.redo} keys="Y" reason="There is nothing to redo." onClick={hear('redo')}>
          Redo
        </Tool>
        <input aria-label="Chat" />
      </div>
      {hasSheet && (
        <Sheet title="Rules" onClose={() => setSheet(false)}>
          Win.
        </Sheet>
      )}
    </TableRoot>
  );
}

describe('keys', () => {
  test.each([
    ['z', ['Table:z']],
    ['{Shift>}Z{/Shift}', ['Table:shift+z']],
    ['{Meta>}z{/Meta}', ['Table:control+z']],
    ['{Control>}{Shift>}Z{/Shift}{/Control}', []],
    ['{Alt>}z{/Alt}', []],
    ['h{Control>}i{/Control}', ['Table:hint', 'Table:hint']],
    ['{Control>}h{/Control}', []],
    ['y', ['There is nothing to redo.']],
    ['{z>3/}{h>3/}', ['Table:z', 'Table:hint']],
    ['{ArrowUp>3/}', ['Table:up', 'Table:up', 'Table:up']],
  ])('%s does %j', async (keys, expected) => {
    const heard = [];
    render(<Table heard={heard} />);
    focus(screen.getByRole('region'));
    await userEvent.keyboard(keys);
    expect(heard).toEqual(expected);
  });

  test('Enter is the game’s after a click in the header, and the button’s after Tab', async () => {
    const heard = [];
    render(<Table heard={heard} />);
    await userEvent.click(button('Help'));
    await userEvent.keyboard('{Escape}{Enter}');
    expect([heard, screen.queryByRole('dialog')]).toEqual([['Table:enter'], null]);
    focus(button('Help'));
    await userEvent.keyboard('{Enter}{Escape}');
    expect(document.activeElement).toBe(button('Help'));
  });

  test('a field and a button keep the keys that they have a use for', async () => {
    const heard = [];
    render(<Table heard={heard} />);
    await userEvent.type(screen.getByRole('textbox'), 'zh{Enter}');
    focus(button('Hint'));
    await userEvent.keyboard('{Enter}');
    expect(heard).toEqual(['Table:hint']);
  });

  test('of two tables, they reach the one that was used last, and neither after a press elsewhere', async () => {
    const heard = [];
    render(
      <main tabIndex={-1}>
        <Table label="Left" heard={heard} />
        <Table label="Right" heard={heard} />
        <p>The host’s text</p>
      </main>,
    );
    const right = screen.getByRole('region', { name: 'Right' });
    focus(right);
    await userEvent.keyboard('z');
    act(() => right.blur());
    await userEvent.keyboard('h');
    await userEvent.click(screen.getByText('The host’s text'));
    await userEvent.keyboard('zh');
    expect(heard).toEqual(['Right:z', 'Right:hint']);
  });
});

describe('a sheet', () => {
  test('takes the focus and the keys from its table, and gives both back', async () => {
    const heard = [];
    render(<Table heard={heard} />);
    focus(button('Hint'));
    await userEvent.keyboard('?');
    expect(document.activeElement).toBe(screen.getByRole('dialog', { name: 'Rules' }));
    await userEvent.keyboard('zh{Escape}');
    expect([screen.queryByRole('dialog'), document.activeElement, heard]).toEqual([null, button('Hint'), []]);
    await userEvent.keyboard('zh');
    expect(heard).toEqual(['Table:z', 'Table:hint']);
  });

  test('that opens by itself leaves another table its focus and its keys', async () => {
    const heard = [];
    render(<Table label="Left" heard={heard} />);
    const hint = button('Hint');
    focus(hint);
    render(<Table label="Right" heard={heard} isOpen />);
    await userEvent.keyboard('h{Escape}');
    expect([document.activeElement, heard]).toEqual([hint, ['Left:hint']]);
    within(screen.getByRole('region', { name: 'Right' })).getByRole('dialog');
  });
});

test('the focus goes from a card that is played to the next in its zone, and then to the table', async () => {
  function Hand() {
    const [cards, setCards] = useState(['oak', 'elm']);
    return cards.map((card) => (
      <button key={card} onClick={() => setCards(cards.slice(1))}>
        {card}
      </button>
    ));
  }
  render(
    <TableRoot aria-label="Table">
      <div data-zone="hand">
        <Hand />
      </div>
    </TableRoot>,
  );
  await userEvent.keyboard('{Tab}{Enter}');
  expect(document.activeElement).toBe(button('elm'));
  await userEvent.keyboard('{Enter}');
  expect(document.activeElement).toBe(screen.getByRole('region'));
});

test('a prompt adds a move that reads like the last one, and leaves the last alone', () => {
  const moves = [0, 1].map((index) => ({ index, text: 'North passes.' }));
  const { rerender } = render(<Prompt moves={moves.slice(0, 1)} />);
  const first = screen.getByText('North passes.');
  rerender(<Prompt moves={moves} />);
  const [kept, added] = screen.getAllByText('North passes.');
  expect([kept === first, Boolean(added), screen.getByRole('status').ariaAtomic]).toEqual([
    true,
    true,
    'false',
  ]);
});

test('a ranking has the winners first, and compares a team by its mean', () => {
  const outcome = { scores: [4, 5, 4, 1], winners: [3], teams: [[0, 2]] };
  render(<Ranking outcome={outcome} names={['N', 'E', 'S', 'W']} scoreText={null} />);
  expect(screen.getAllByRole('listitem').map(({ textContent }) => textContent)).toEqual([
    'Wwon',
    'E',
    'N and S',
  ]);
});

test('the first way on that can be taken is the main one', async () => {
  const onPress = vi.fn<() => void>();
  render(<WaysOn ways={[{ label: 'Play again' }, { label: 'Main menu', onPress }]} />);
  await userEvent.click(screen.getByRole('button'));
  expect([onPress.mock.calls, button('Main menu').dataset.primary]).toEqual([[[]], '']);
});

test('each style rule is for a part, and weighs no more than one class', () => {
  const folder = join(import.meta.dirname, '../styles/parts');
  const css = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
  const selectors = [
    ...css
      .join('')
      .replace(/\/\*.*?\*\//gs, '')
      .matchAll(/([^{};]+)\{/g),
  ]
    .map(([, prelude]) => prelude.trim())
    .filter((prelude) => !/^(@|from$|to$)/.test(prelude))
    .flatMap((prelude) => prelude.split(/,(?![^(]*\))/));
  const weighed = (selector: string) =>
    selector
      .replace(/:where\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)/g, '')
      .replace(/:is\([^()]*\)/g, '.is')
      .match(/[.:[]?[a-z][\w-]*/g) ?? [];
  expect(selectors.length).toBeGreaterThan(50);
  expect(selectors.filter((each) => !each.includes('.tk-') || weighed(each).length > 1)).toEqual([]);
});

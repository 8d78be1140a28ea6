import { userEvent } from '@testing-library/user-event';
import { describe, expect, test } from 'vitest';
import { renderFair } from '../test-support/fair.js';

const alone = (name, look, setup) =>
  renderFair(({ Zone }) => <Zone name={name} />, { zones: { [name]: look } }, setup);
const draftedOn = (place) => place.querySelector('[data-draft]')?.textContent;

describe('alone,', () => {
  test('a pile counts its pieces, and tells none of them', () => {
    const table = alone('stock');
    expect([table.getByRole('img').ariaLabel, table.container.textContent]).toEqual(['Stock: 1 piece', '1']);
  });

  test.each(['row', 'pile'])('an open %s offers its pieces', async (as) => {
    const table = alone('market', { as });
    await table.press('R2');
    await table.confirm();
    expect(table.sent).toEqual([{ type: 'take', card: 'R2' }]);
  });

  test('a grid shows the drafted card on its place, until the draft is cancelled', async () => {
    const table = alone('stalls');
    table.modify('lay', { card: 'B1' });
    await table.press('b1');
    expect([table.state().draft, draftedOn(table.button('b1'))]).toEqual([{ card: 'B1', stall: 4 }, 'B1']);
    table.cancel();
    expect(draftedOn(table.button('b1'))).toBeUndefined();
  });

  test('hexes show a piece at the end of its path so far', async () => {
    const table = alone('lands');
    await table.press('hex 1', 'hex 2', 'hex 3');
    expect([1, 2, 3].map((hex) => draftedOn(table.button(`hex ${hex}`)))).toEqual([
      undefined,
      undefined,
      'salt',
    ]);
  });

  test('corners go by the look’s names, and show the kind of piece that it gives for the action', async () => {
    const table = alone('tents', {
      face: ({ kind, seat }) => `${kind} of ${seat}`,
      nameOfPlace: (corner) => `site ${corner}`,
      drafted: (action) => (action === 'pitch' ? 'barn' : null),
    });
    await table.press('site 5');
    expect([table.state().draft, draftedOn(table.button('site 5'))]).toEqual([{ corner: 5 }, 'barn of 0']);
  });

  test('edges show the seat’s only kind of piece, and then say whose it is', async () => {
    const table = alone('paths', { face: ({ kind }) => kind });
    await table.press('edge 3');
    expect(draftedOn(table.button('edge 3'))).toBe('path');
    await table.confirm();
    expect(table.button('edge 3').ariaLabel).toMatch(/^edge 3, your path/);
  });

  test('stacks count each face, and make a bundle', async () => {
    const table = alone('goods', { as: 'stacks' });
    await table.press('2 salt', '2 salt', '1 oil', '2 salt chosen. Put one back');
    expect(table.state().draft).toEqual({ goods: ['salt', 'oil'] });
  });

  test('dice show their pips', () => {
    const dice = alone('dice', { as: 'dice' }).getByRole('img', { name: 'Dice: 3, 5' });
    expect([...dice.children].map((die) => die.querySelectorAll('circle').length)).toEqual([3, 5]);
  });

  test.each([
    ['coins', {}, {}, '12'],
    ['coins', { nameOf: (coins) => `${coins} pence` }, {}, '12 pence'],
    ['leader', {}, { leader: 1 }, 'East'],
    ['dice', { as: 'seat' }, { dice: [2, 0] }, 'South, You'],
    ['bid', {}, {}, 'South, coins 0'],
  ])('the value %s with the look %o and the setup %o reads “%s”', (name, look, setup, text) => {
    expect(alone(name, look, setup).container.textContent).toBe(text);
  });

  test('the pickers offer a bundle and a seat, which keeps its place once picked', async () => {
    const table = renderFair(({ Pickers }) => <Pickers />);
    table.request('order');
    await table.press('oil', 'oil', 'East');
    expect(table.state().draft).toEqual({ goods: ['oil', 'oil'], rival: 1 });
    expect(table.getByRole('group', { name: 'Rival' }).textContent).toBe('EastSouth');
  });

  test('a number is stepped within its bounds, or typed', async () => {
    const table = renderFair(({ Pickers }) => <Pickers />);
    table.request('wager');
    await table.press('Coins: more', 'Coins: less', 'Coins: more');
    expect(table.state().draft).toEqual({ coins: 11 });
    await userEvent.clear(table.getByRole('spinbutton'));
    await userEvent.keyboard('30');
    await table.press('Coins: more');
    expect([table.state().draft, table.getByRole('spinbutton').value]).toEqual([{ coins: 30 }, '30']);
  });
});

test('a picture is the face of each zone with the same pieces', () => {
  const table = renderFair(({ Zone }) => <Zone name="market" />, {
    zones: { hand: { picture: (card) => `/cards/${card}.png` } },
  });
  expect(table.button('R2').querySelector('img').getAttribute('src')).toBe('/cards/R2.png');
});

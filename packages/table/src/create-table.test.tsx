import { act, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import {
  board,
  deck,
  defineRules,
  defineZones,
  grid,
  option,
  perSeat,
  pieces,
  pile,
  supply,
  value,
} from '@turnsmith/rules';
import { waitingPlayer } from '@turnsmith/testing';
import { renderZone } from '@turnsmith/testing/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createTable, useZoneInput } from './index.js';

const CARDS = pieces('oak', 'elm', 'ash', 'yew');
const GOODS = pieces('salt', 'oil');
const { zones, action, pick } = defineZones({
  stock: deck(CARDS),
  hand: perSeat(pile(CARDS, { seenBy: 'owner' })),
  fields: board(grid(2, 2), CARDS, { seenBy: 'all' }),
  trick: pile(CARDS, { seenBy: 'all' }),
  bank: supply(GOODS),
  points: perSeat(value(0, { seenBy: 'all' })),
  secret: value(7),
  seasons: option(4, 2),
});
const actions = {
  plant: action({
    choose: { card: pick.piece('hand'), field: pick.place('fields') },
    rules: {
      'Nothing grows in the first field.': (_view, { field }) => field > 0,
      'That field is taken.': ({ fields }, { field }) => !fields[field],
      'An elm is not planted.': (_view, { card }) => card !== 'elm',
    },
    effect: (table, { card, field }) => table.move('hand', ['fields', field], card),
  }),
  give: action({
    choose: { card: pick.piece('hand'), rival: pick.rival() },
    rules: { 'An oak is too good to give.': (_view, { card }) => card !== 'oak' },
    log: '{seat} gave a card to {rival}.',
    effect: (table, { card, rival }) => table.move('hand', ['hand', rival], card),
  }),
  order: action({ choose: { goods: pick.pieces('bank', { min: 1, max: 3 }), price: pick.number(0, 500) } }),
  show: action({
    effect(table) {
      table.draw('stock', 'trick');
      table.move('trick', ['hand', 1]);
    },
  }),
  buy: action({ needs: { 'You have no coins.': () => false } }),
  win: action({ effect: (table) => (table.mine.points = 5) }),
};
const rules = defineRules({
  id: 'orchard',
  players: 3,
  teams: [[0, 2]],
  zones,
  actions,
  flow: ({ askUntil }) => askUntil('win', 'plant', 'give', 'order', 'show', 'buy'),
  score: ({ points }, seat) => points[seat],
});
const options = {
  ...rules,
  setup: { hand: [['oak', 'elm', 'ash'], [], []] },
  players: [null, waitingPlayer, waitingPlayer],
  seats: [{ name: 'North' }, { name: 'East' }, { name: 'South' }],
  confirmButton: false,
};

function sit(look = {}, speed = 'instant') {
  const { Table } = createTable(rules, look);
  const table = renderZone(<Table settings={{ speed, sound: false }} />, options);
  const button = (name) => table.getByRole('button', { name: new RegExp(`^${name}(,|$)`) });
  return {
    ...table,
    button,
    prompt: () => table.getByRole('status').textContent,
    glowing: () =>
      table.queryAllByRole('button', { name: /available$/ }).map(({ ariaLabel }) => ariaLabel.split(',')[0]),
    // By keys, since two quick clicks at one point would be taken for one press too many.
    async press(...names) {
      for (const name of names) {
        act(() => button(name).focus());
        await userEvent.keyboard('{Enter}');
      }
    },
  };
}

afterEach(() => vi.useRealTimers());

describe('a table with no look', () => {
  test('builds a move from two zones in either order, and logs what went where', async () => {
    const table = sit();
    await table.press('b1', 'oak', 'Confirm');
    expect(table.sent).toEqual([{ type: 'plant', card: 'oak', field: 3 }]);
    expect(table.getByRole('list', { name: 'Moves' }).textContent).toBe('Oak from North’s hand to b1.');
    expect(table.button('b1').ariaLabel).toBe('b1, oak');
  });

  test('lets glow only what leads to one action, and asks which where a tap could mean two', async () => {
    const table = sit();
    expect(table.glowing()).toEqual(['b2', 'a1', 'b1', 'oak', 'elm']);
    await table.press('ash');
    expect([table.prompt(), table.state().actionType]).toEqual([
      'First choose an action: Plant or Give.',
      null,
    ]);
    await table.press('Give', 'ash', 'East', 'Confirm');
    expect(table.sent).toEqual([{ type: 'give', card: 'ash', rival: 1 }]);
  });

  test('says in the rule’s words why a pick or an action is refused, and keeps the draft', async () => {
    const table = sit();
    await table.press('oak', 'a2');
    expect(table.prompt()).toBe('Nothing grows in the first field.');
    await table.press('elm');
    expect(table.prompt()).toBe('An elm is not planted.');
    await table.press('Buy');
    expect([table.prompt(), table.state().draft]).toEqual(['You have no coins.', { card: 'oak' }]);
  });

  test('keeps a draft from a tap on another action’s zone, and gives back one that was cancelled', async () => {
    const table = sit();
    await table.press('elm', 'b1');
    expect([table.prompt(), table.state().draft]).toEqual([
      'Confirm or cancel what you have begun first.',
      { card: 'elm' },
    ]);
    await userEvent.keyboard('{Escape}');
    await table.press('Restore');
    expect(table.state().draft).toEqual({ card: 'elm' });
  });

  test('offers a bundle from a supply, and a wide range of numbers to type', async () => {
    const table = sit();
    await table.press('Order', 'salt', 'salt', 'oil', '2 salt chosen. Put one back');
    await userEvent.type(table.getByRole('spinbutton', { name: 'Price' }), '120');
    await table.press('Confirm');
    expect(table.sent).toEqual([{ type: 'order', goods: ['salt', 'oil'], price: 120 }]);
  });

  test.each([
    [true, 'elm'],
    [false, 'East’s hand: 1 piece'],
  ])(
    'draws no secret, and with showsKnown %s a card that was given away as “%s”',
    async (showsKnown, label) => {
      const table = sit({ zones: { hand: { showsKnown } } });
      await table.press('elm', 'East', 'Confirm');
      expect(within(table.getAllByRole('listitem')[1]).getByRole('img').ariaLabel).toBe(label);
      expect(table.container.innerHTML).not.toMatch(/yew|secret/i);
    },
  );

  test('ends with the result, by team', async () => {
    const table = sit();
    await table.press('Win');
    const result = within(await table.findByRole('dialog', { name: 'North and South won as a team' }));
    expect(result.getAllByRole('listitem').map(({ textContent }) => textContent)).toEqual([
      'North and Southwon5 and 0',
      'East0',
    ]);
  });
});

test('pieces that one move lays open and takes away lie there for a second, while input goes on', async () => {
  vi.useFakeTimers();
  const table = sit({}, 'normal');
  const inTrick = () =>
    within(table.getByRole('group', { name: 'Trick' }))
      .queryAllByRole('img')
      .map(({ ariaLabel }) => ariaLabel);
  await table.play(0, { type: 'show' });
  await act(() => vi.advanceTimersByTimeAsync(900));
  expect(inTrick()).toEqual(['yew']);
  act(() => table.button('oak').click());
  expect(table.state().draft).toEqual({ card: 'oak' });
  await act(() => vi.advanceTimersByTimeAsync(200));
  expect(inTrick()).toEqual([]);
});

test('a look replaces a face, a name and a whole zone, and a face serves each zone with the same pieces', async () => {
  const table = sit({
    zones: {
      hand: { face: (card) => <i>{card.toUpperCase()}</i>, nameOf: (card) => `an ${card}` },
      points: { Zone: ({ view, seat }) => <b>{view.points[seat]} apples</b> },
    },
  });
  await table.press('an oak', 'b1', 'Confirm');
  expect([table.button('b1').textContent, table.button('b1').ariaLabel]).toEqual(['OAK', 'b1, an oak']);
  expect(table.getAllByText('0 apples')).toHaveLength(3);
});

test('an option reaches the setup screen, and comes back with its type', () => {
  const { options: offered, setupOf } = createTable(rules, {
    zones: { seasons: { nameOf: (count) => `${count} seasons` } },
  });
  expect(offered).toEqual({
    seasons: { label: 'Seasons', default: '4', choices: { 2: '2 seasons', 4: '4 seasons' } },
  });
  expect(setupOf({ players: 3, seed: 1, options: { seasons: '2' } })).toEqual({
    players: 3,
    seed: 1,
    seasons: 2,
  });
});

test('a component of the game’s own offers one of a list, in place of the picker, and the log tells what was shown', async () => {
  const { zones, action, pick } = defineZones({ stock: deck(CARDS), place: value('', { seenBy: 'all' }) });
  const go = action({
    choose: { to: pick.one(['mill', 'well'], { on: 'place' }) },
    effect: (table) => table.show('stock'),
  });
  const walking = defineRules({ id: 'walk', players: 1, zones, actions: { go }, flow: () => ['go', 'go'] });
  function Places() {
    const input = useZoneInput('place');
    return input.targets.map((place) => (
      <button key={place} onClick={() => input.pick(place)}>
        {place}
      </button>
    ));
  }
  const { Table } = createTable(walking, { zones: { place: { Zone: Places } } });
  const table = renderZone(<Table />, { ...walking, setup: { stock: ['yew'] }, confirmButton: false });
  act(() => table.getByRole('button', { name: /well/ }).click());
  await table.confirm();
  expect([table.sent, table.getByRole('list', { name: 'Moves' }).textContent]).toEqual([
    [{ type: 'go', to: 'well' }],
    'Shown in the stock: yew.',
  ]);
});

test('one zone stands alone, as a creator of the actions that pick from it', async () => {
  const { Zone } = createTable(rules);
  const table = renderZone(<Zone name="fields" />, options);
  await userEvent.click(table.getByRole('button', { name: /^a1/ }));
  expect(table.state().draft).toEqual({ field: 2 });
  table.unmount();
  expect(table.state().actionType).toBeNull();
});

test('Undo takes a move back by its button or its key, and a press on Confirm says why it is off', async () => {
  const table = sit();
  for (const undo of [() => table.press('Undo'), () => userEvent.keyboard('{Control>}z{/Control}')]) {
    await table.press('b1', 'oak', 'Confirm');
    expect(table.button('b1').ariaLabel).toBe('b1, oak');
    await undo();
    expect(table.button('b1').ariaLabel).toBe('b1, available');
  }
  await table.press('oak', 'Confirm');
  expect(table.getByRole('status').dataset.tone).toBe('refusal');
});

test('the result ranks seats with equal scores by the tie-breaks', async () => {
  const tied = defineRules({
    id: 'tied',
    players: 3,
    zones,
    actions: { win: actions.win },
    flow: () => 'win',
    score: ({ points }, seat) => points[seat],
    tieBreaks: [() => 0, (_table, seat) => seat],
  });
  const { Table } = createTable(tied);
  const table = renderZone(<Table />, { ...options, ...tied });
  await table.play(0, { type: 'win' });
  const result = within(await table.findByRole('dialog', { name: 'North won' }));
  expect(result.getAllByRole('listitem').map(({ textContent }) => textContent)).toEqual([
    'Northwon5',
    'South0',
    'East0',
  ]);
});

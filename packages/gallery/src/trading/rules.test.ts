import { expect, test } from 'vitest';
import { startAt } from '../test-support/position.js';
import { COSTS, game, GOODS, MAP, search } from './rules.js';

const CENTRE = 9;
const [TOP, RIGHT, LOWER_RIGHT, BOTTOM] = MAP.cornersOf(CENTRE);
const edgeBetween = (one, other) => MAP.edgesAt(one).find((edge) => MAP.endsOf(edge).includes(other));
const boardOf = ({ places }, taken) => places.map((place) => taken[place] ?? null);
const [hut, hall, road] = ['hut', 'hall', 'road'].map((kind) => (seat) => ({ kind, seat }));
const offer = (give, get) => ({ type: 'offer', give, get });

/** Seat 0 has just rolled `number`, which is that of the iron in the centre. It has a hut there, and seat 1 a hall. */
function afterRoll(number, given = {}) {
  for (let seed = 0; ; seed++) {
    const table = startAt(game, {
      seed,
      players: 3,
      at: 'turns',
      lands: boardOf(MAP.cells, { [CENTRE]: 'iron' }),
      numbers: boardOf(MAP.cells, { [CENTRE]: 8 }),
      houses: boardOf(MAP.corners, { [TOP]: hut(0), [LOWER_RIGHT]: hall(1) }),
      ...given,
    });
    table.play(0, 'roll');
    if (table.view().dice.reduce((sum, die) => sum + die) === number) return table;
  }
}
const goodsOf = ({ view }) => [0, 1, 2].map((seat) => view(seat).mine.goods.join(' '));

test('founding goes in snake order, and the second hut pays', () => {
  const { session, view, play } = startAt(game, { seed: 1, players: 3 });
  expect(view().numbers.filter((number) => number !== null)).toHaveLength(18);
  expect([view().lands[view().bandit], view().numbers[view().bandit]]).toEqual(['waste', null]);
  for (const seat of [0, 1, 2, 2, 1, 0])
    for (let move = 0; move < 2; move++) play(seat, search.moves(view(seat)).at(move - 1));
  const paid = MAP.cellsAt(session.record.moves[10].corner).map((hex) => view().lands[hex]);
  expect(view().mine.goods).toEqual(GOODS.flatMap((good) => paid.filter((land) => land === good)));
});

test('a hex pays 1 to a hut and 2 to a hall, unless the bandit is on it', () => {
  expect(goodsOf(afterRoll(8))).toEqual(['iron', 'iron iron', '']);
  expect(goodsOf(afterRoll(8, { bandit: CENTRE }))).toEqual(['', '', '']);
});

test('on a 7, those with more than seven goods discard at once, and the roller robs', () => {
  const table = afterRoll(7, {
    goods: [Array(7).fill('wool'), Array(9).fill('clay'), Array(8).fill('iron')],
  });
  expect(table.asked()).toEqual([1, 2]);
  expect(table.whyNot(1, { type: 'discard', goods: Array(5).fill('clay') })).toBe('Choose 4 pieces.');
  table.play(2, { type: 'discard', goods: Array(4).fill('iron') });
  table.play(1, { type: 'discard', goods: Array(4).fill('clay') });
  table.play(0, { type: 'moveBandit', hex: CENTRE });
  expect(table.whyNot(0, { type: 'rob', rival: 2 })).toMatch(/a house by the bandit/);
  table.play(0, { type: 'rob', rival: 1 }, 'endTurn');
  expect(table.view().mine.goods).toEqual(['clay', ...Array(7).fill('wool')]);
});

test('a road does not lead through a rival’s house, and a hut keeps its distance', () => {
  const goods = [[...COSTS.road, ...COSTS.road, ...COSTS.hut], [], []];
  const roads = boardOf(MAP.edges, { [edgeBetween(TOP, RIGHT)]: road(0) });
  const { play, whyNot } = afterRoll(5, { goods, roads });
  play(0, { type: 'buildRoad', edge: edgeBetween(RIGHT, LOWER_RIGHT) });
  expect(whyNot(0, { type: 'buildRoad', edge: edgeBetween(LOWER_RIGHT, BOTTOM) })).toMatch(/not through/);
  expect(whyNot(0, { type: 'buildHut', corner: RIGHT })).toBe('A hut may not stand on or beside another.');
});

test('an offer is closed with one rival while another is silent, and is then final', () => {
  const table = afterRoll(5, { goods: [['wool', 'clay'], ['iron'], ['iron', 'barley']] });
  expect(table.whyNot(0, offer(['wool'], ['wool', 'iron']))).toBe('No good may be on both sides.');
  table.play(0, offer(['wool'], ['iron']));
  table.play(2, offer(['barley', 'iron'], ['wool', 'clay']));
  expect(table.whyNot(0, { type: 'close', rival: 1 })).toBe('That rival has not agreed.');
  table.play(0, { type: 'close', rival: 2 });
  expect(goodsOf(table)).toEqual(['barley iron', 'iron', 'clay wool']);
  expect(table.session.undo(0).ok).toBe(false);
});

test('a withdrawn offer costs nothing, and a turn has two', () => {
  const table = afterRoll(5, { goods: [['wool'], ['iron'], []] });
  table.play(0, offer(['wool'], ['iron']));
  expect(table.whyNot(2, 'accept')).toBe('You lack the goods.');
  table.play(1, 'accept');
  table.play(0, 'withdraw', offer(['wool'], ['clay']), 'withdraw');
  expect(goodsOf(table)).toEqual(['wool', 'iron', '']);
  expect(table.whyNot(0, offer(['wool'], ['iron']))).toBe('You have made two offers.');
});

test('a tithe takes all of one good, unless it is vetoed', () => {
  const given = {
    cards: [['tithe', 'warden'], [], ['veto']],
    goods: [[], ['iron', 'iron'], ['wool', 'iron']],
  };
  const [allowed, vetoed] = [afterRoll(5, given), afterRoll(5, given)];
  for (const { play } of [allowed, vetoed]) play(0, { type: 'playCard', card: 'tithe' });
  expect(allowed.session.state.requests.map(({ seat, timeout }) => [seat, timeout.seconds])).toEqual([
    [1, 5],
    [2, 5],
  ]);
  for (const seat of [1, 2]) allowed.play(seat, 'allow');
  allowed.play(0, { type: 'takeTithe', good: 'iron' });
  expect(goodsOf(allowed)).toEqual(['iron iron iron', '', 'wool']);
  vetoed.play(2, 'veto');
  expect(vetoed.whyNot(0, { type: 'takeTithe', good: 'iron' })).toBe('You cannot do that now.');
  expect(vetoed.whyNot(0, { type: 'playCard', card: 'warden' })).toBe('You have played a card this turn.');
});

test('relics stay secret until they make seven points, with the most wardens', () => {
  const cards = [['relic', 'relic', 'relic'], [], []];
  const table = afterRoll(5, {
    cards,
    played: [['warden', 'warden'], ['warden'], []],
    goods: [COSTS.hall, [], []],
  });
  expect(table.session.standing.scores).toEqual([3, 2, 0]);
  table.play(0, { type: 'buildHall', corner: TOP });
  expect(table.session.state.outcome).toEqual({ scores: [7, 2, 0], winners: [0] });
});

test('a bot takes an offer that completes its hall, and not one that ruins it', async () => {
  const answerTo = async (goods) => {
    const { session, view, play } = afterRoll(5, {
      goods: [['iron'], [], goods],
      houses: boardOf(MAP.corners, { [BOTTOM]: hut(2) }),
    });
    play(0, offer(['iron'], ['barley']));
    const request = session.state.requests.find(({ seat }) => seat === 2);
    return (await search.createBot('medium', 1).getActionAsync({ request, view: view(2) }))?.type;
  };
  expect(await answerTo(['barley', 'barley', 'barley', 'iron', 'iron'])).toBe('accept');
  expect(await answerTo(['barley', 'barley', 'iron', 'iron', 'iron'])).not.toBe('accept');
});

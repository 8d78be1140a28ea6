// Fenmarket: found a village, trade with your rivals, and be the first to seven points.
import { board, countOf, deck, defineRules, defineZones, hexes, holds, list, owned } from 'turnsmith/rules';
import { option, perSeat, pieces, pile, supply, value, type Seat } from 'turnsmith/rules';

export const MAP = hexes(2);
export const GOODS = pieces('timber', 'clay', 'wool', 'barley', 'iron');
const CARDS = pieces({ warden: 9, tithe: 3, relic: 4, veto: 4 });
const LANDS = pieces({ timber: 4, clay: 3, wool: 4, barley: 4, iron: 3, waste: 1 });
const NUMBERS = [2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12];
export const COSTS = {
  road: pieces('timber', 'clay'),
  hut: pieces('timber', 'clay', 'wool', 'barley'),
  hall: pieces({ barley: 2, iron: 3 }),
  card: pieces('wool', 'barley', 'iron'),
};
const WORTH = { hut: 1, hall: 2 };
const BUNDLE = { min: 1, max: 20 };

const { zones, action, pick, fact } = defineZones({
  lands: board(MAP.cells, LANDS, { seenBy: 'all' }),
  numbers: board(MAP.cells, NUMBERS, { seenBy: 'all' }),
  houses: board(MAP.corners, owned('hut', 'hall'), { seenBy: 'all' }),
  roads: board(MAP.edges, owned('road'), { seenBy: 'all' }),
  bank: supply(GOODS),
  goods: perSeat(pile(GOODS, { seenBy: 'owner' })),
  offered: perSeat(pile(GOODS, { seenBy: 'all' })),
  wanted: perSeat(list({ of: GOODS, seenBy: 'all' })),
  stock: deck(CARDS),
  cards: perSeat(pile(CARDS, { seenBy: 'owner' })),
  /** The card that is about to act, and on it any veto. */
  pending: pile(CARDS, { seenBy: 'all' }),
  played: perSeat(pile(CARDS, { seenBy: 'all' })),
  bandit: value(0, { seenBy: 'all' }),
  dice: value([1, 1], { seenBy: 'all' }),
  thisTurn: value({ offers: 0, cards: 0 }, { seenBy: 'all' }),
  /** The points that win. */
  goal: option(7, 4, 10),
});

const rolled = fact(({ dice }) => dice.reduce((sum, die) => sum + die));
const goodOf = fact(({ lands }, hex: number) => GOODS.filter((good) => good === lands[hex]));
const housesAt = fact(({ houses }, hex: number) => MAP.cornersOf(hex).flatMap((at) => houses[at] ?? []));
const isClear = fact(({ houses }, corner: number) =>
  MAP.edgesAt(corner).every((edge) => MAP.endsOf(edge).every((end) => !houses[end])),
);
const hasRoadTo = fact(({ roads }, corner: number, seat: Seat) =>
  MAP.edgesAt(corner).some((edge) => roads[edge]?.seat === seat),
);
export const pointsOf = fact(({ houses, played }, seat: Seat) => {
  const built = houses.reduce((sum, house) => sum + (house?.seat === seat ? WORTH[house.kind] : 0), 0);
  const rivalWardens = played.toSpliced(seat, 1).map((cards) => countOf(cards, 'warden'));
  const hasMostWardens = countOf(played[seat], 'warden') > Math.max(1, ...rivalWardens);
  return built + countOf(played[seat], 'relic') + (hasMostWardens ? 2 : 0);
});

const building = {
  foundHut: action({
    label: 'Found a hut',
    choose: { corner: pick.place('houses') },
    prompts: { corner: 'Pick a corner for a hut, and then an edge beside it for a road.' },
    rules: { 'A hut may not stand on or beside another.': (view, { corner }) => isClear(view, corner) },
    log: '{seat} founded a hut.',
    effect(table, { corner }) {
      const isSecond = pointsOf(table, table.seat) > 0;
      table.add(['houses', corner], { kind: 'hut', seat: table.seat });
      if (isSecond) for (const hex of MAP.cellsAt(corner)) table.move('bank', 'goods', goodOf(table, hex));
    },
  }),
  foundRoad: action({
    label: 'Lay a road',
    choose: { edge: pick.place('roads') },
    prompts: { edge: 'Pick an edge beside your new hut for a road.' },
    rules: {
      'This road must start at your new hut.': (view, { edge }) =>
        MAP.endsOf(edge).some((at) => view.houses[at]?.seat === view.seat && !hasRoadTo(view, at, view.seat)),
    },
    log: '{seat} laid a road.',
    effect: (table, { edge }) => table.add(['roads', edge], { kind: 'road', seat: table.seat }),
  }),
  buildRoad: action({
    needs: { 'A road costs timber and clay.': ({ mine }) => holds(mine.goods, COSTS.road) },
    choose: { edge: pick.place('roads') },
    prompts: { edge: 'Pick an edge for the road.' },
    rules: {
      'A road is there already.': ({ roads }, { edge }) => !roads[edge],
      'A road must join your own, and not through a rival’s house.': (view, { edge }) =>
        MAP.endsOf(edge).some((end) =>
          view.houses[end] ? view.houses[end].seat === view.seat : hasRoadTo(view, end, view.seat),
        ),
    },
    log: '{seat} built a road.',
    effect(table, { edge }) {
      table.move('goods', 'bank', COSTS.road);
      table.add(['roads', edge], { kind: 'road', seat: table.seat });
    },
  }),
  buildHut: action({
    needs: { 'A hut costs timber, clay, wool and barley.': ({ mine }) => holds(mine.goods, COSTS.hut) },
    choose: { corner: pick.place('houses') },
    prompts: { corner: 'Pick a corner on your road for the hut.' },
    rules: {
      'A hut must stand on your road.': (view, { corner }) => hasRoadTo(view, corner, view.seat),
      'A hut may not stand on or beside another.': (view, { corner }) => isClear(view, corner),
    },
    log: '{seat} built a hut.',
    effect(table, { corner }) {
      table.move('goods', 'bank', COSTS.hut);
      table.add(['houses', corner], { kind: 'hut', seat: table.seat });
    },
  }),
  buildHall: action({
    needs: { 'A hall costs two barley and three iron.': ({ mine }) => holds(mine.goods, COSTS.hall) },
    choose: { corner: pick.place('houses') },
    prompts: { corner: 'Pick the hut that becomes a hall.' },
    rules: {
      'A hall takes the place of your hut.': ({ houses, seat }, { corner }) =>
        houses[corner]?.seat === seat && houses[corner].kind === 'hut',
    },
    log: '{seat} built a hall.',
    effect(table, { corner }) {
      table.move('goods', 'bank', COSTS.hall);
      table.remove(['houses', corner]);
      table.add(['houses', corner], { kind: 'hall', seat: table.seat });
    },
  }),
};

const rolling = {
  roll: action({
    effect(table) {
      table.dice = [table.roll(), table.roll()];
      table.thisTurn = { offers: 0, cards: 0 };
      table.log('{seat} rolled {number}.', { number: rolled(table) });
      const paying = MAP.cells.places.filter(
        (at) => table.numbers[at] === rolled(table) && at !== table.bandit,
      );
      for (const hex of paying)
        for (const { kind, seat } of housesAt(table, hex))
          for (let n = 0; n < WORTH[kind]; n++) table.move('bank', ['goods', seat], goodOf(table, hex));
    },
  }),
  discard: action({
    choose: { goods: pick.pieces('goods', ({ mine }) => Math.floor(mine.goods.length / 2)) },
    prompts: { goods: 'Pick half of your goods to give back.' },
    log: '{seat} gave back {goods}.',
    effect: (table, { goods }) => table.move('goods', 'bank', goods),
  }),
  moveBandit: action({
    choose: { hex: pick.place('lands') },
    prompts: { hex: 'Pick a hex for the bandit.' },
    rules: { 'The bandit must go to another hex.': (view, { hex }) => hex !== view.bandit },
    effect(table, { hex }) {
      table.bandit = hex;
      const [land, number] = [table.lands[hex]!, table.numbers[hex]];
      if (number) table.log('{seat} moved the bandit to the {land} {number}.', { land, number });
      else table.log('{seat} moved the bandit to the waste.');
    },
  }),
  rob: action({
    choose: { rival: pick.rival() },
    prompts: { rival: 'Pick whom to rob.' },
    rules: {
      'Pick a rival who has goods, and a house by the bandit.': (view, { rival }) =>
        view.goods[rival].length > 0 && housesAt(view, view.bandit).some(({ seat }) => seat === rival),
    },
    log: '{seat} robbed {rival}.',
    effect: (table, { rival }) => table.draw(['goods', rival], 'goods'),
  }),
};

const trading = {
  tradeWithBank: action({
    choose: { give: pick.piece('goods'), get: pick.piece('bank') },
    prompts: { give: 'Pick a good of which you hold three.', get: 'Pick what you want for them.' },
    rules: {
      'The bank wants three {give}.': ({ mine }, { give }) => countOf(mine.goods, give) >= 3,
      'No good may be on both sides.': (_, { give, get }) => give !== get,
    },
    log: '{seat} gave the bank 3 × {give} for {get}.',
    effect(table, { give, get }) {
      table.move('goods', 'bank', [give, give, give]);
      table.move('bank', 'goods', get);
    },
  }),
  /** A rival's offer is a counter-offer. */
  offer: action({
    needs: {
      'You have made two offers.': ({ seat, active, thisTurn }) => seat !== active || thisTurn.offers < 2,
    },
    choose: { give: pick.pieces('goods', BUNDLE), get: pick.pieces('bank', BUNDLE) },
    prompts: { give: 'Pick the goods that you give.', get: 'Pick what you want for them.' },
    rules: {
      'No good may be on both sides.': (_, { give, get }) => !get.some((good) => give.includes(good)),
    },
    effect(table, { give, get }) {
      if (table.seat === table.active) table.log('{seat} offered {give} for {get}.', { give, get });
      else table.log('{seat} countered with {give} for {get}.', { give, get });
      table.move('goods', 'offered', give);
      table.mine.wanted = get;
      if (table.seat === table.active) table.thisTurn.offers++;
    },
    shortlist({ mine: { goods } }) {
      const [spare, lacking] = [
        GOODS.filter((good) => countOf(goods, good) > 1),
        GOODS.filter((good) => !goods.includes(good)),
      ];
      return spare.flatMap((give) => lacking.map((get) => ({ give: [give], get: [get] })));
    },
  }),
  accept: action({
    needs: { 'You lack the goods.': ({ mine, wanted, active }) => holds(mine.goods, wanted[active]) },
    log: '{seat} accepted.',
    effect(table) {
      table.move('goods', 'offered', table.wanted[table.active]);
      table.mine.wanted = table.offered[table.active];
    },
  }),
  decline: action({ log: '{seat} declined.' }),
  withdraw: action({ log: '{seat} withdrew the offer.' }),
  close: action({
    label: 'Trade with…',
    choose: { rival: pick.rival({ on: 'wanted' }) },
    prompts: { rival: 'Pick the answer that you take.' },
    rules: {
      'That rival has not agreed.': ({ offered }, { rival }) => offered[rival].length > 0,
      'You lack the goods.': ({ mine, wanted }, { rival }) =>
        holds([...mine.goods, ...mine.offered], wanted[rival]),
    },
    log: '{seat} traded with {rival}.',
    final: true,
    effect(table, { rival }) {
      table.move('offered', 'goods');
      table.moveOpenly('goods', ['goods', rival], table.wanted[rival]);
      table.move(['offered', rival], 'goods');
    },
  }),
};

const cardPlay = {
  buyCard: action({
    needs: {
      'No card is left.': ({ stock }) => stock.length > 0,
      'A card costs wool, barley and iron.': ({ mine }) => holds(mine.goods, COSTS.card),
    },
    log: '{seat} bought a card.',
    effect(table) {
      table.move('goods', 'bank', COSTS.card);
      table.draw('stock', 'cards');
    },
  }),
  playCard: action({
    needs: { 'You have played a card this turn.': ({ thisTurn }) => thisTurn.cards === 0 },
    choose: { card: pick.piece('cards') },
    prompts: { card: 'Pick a warden or a tithe.' },
    rules: { 'Play a warden or a tithe.': (_, { card }) => card === 'warden' || card === 'tithe' },
    log: '{seat} played a {card}.',
    effect(table, { card }) {
      table.move('cards', 'pending', card);
      table.thisTurn.cards++;
    },
  }),
  veto: action({
    needs: { 'You hold no veto.': ({ mine }) => mine.cards.includes('veto') },
    log: '{seat} vetoed it.',
    effect: (table) => table.move('cards', 'pending', 'veto'),
  }),
  allow: action({ label: 'Let it pass' }),
  takeTithe: action({
    choose: { good: pick.piece('bank') },
    prompts: { good: 'Pick the good that your rivals must hand over.' },
    log: '{seat} took all {good}.',
    effect(table, { good }) {
      const due = table.goods.map((goods) => goods.filter((held) => held === good));
      due.forEach((goods, seat) => seat !== table.seat && table.moveOpenly(['goods', seat], 'goods', goods));
    },
  }),
};

/** For the bot: how many goods a seat's houses bring in 36 rolls. */
const incomeOf = fact(({ houses, numbers, bandit }, seat: Seat) => {
  const rollsOf = (hex: number) => (hex === bandit ? 0 : 6 - Math.abs(7 - (numbers[hex] ?? 1)));
  const rollsAt = (corner: number) => MAP.cellsAt(corner).reduce((sum, hex) => sum + rollsOf(hex), 0);
  return houses.reduce(
    (sum, house, at) => sum + (house?.seat === seat ? WORTH[house.kind] * rollsAt(at) : 0),
    0,
  );
});

export const { game, constructors, search } = defineRules({
  id: 'trading',
  players: { min: 3, max: 4 },
  zones,
  actions: { ...rolling, ...building, ...trading, ...cardPlay, endTurn: action({}) },
  steps: {
    layOut(table) {
      table.shuffled(LANDS).forEach((land, hex) => table.add(['lands', hex], land));
      table.bandit = table.lands.indexOf('waste');
      table.shuffled(NUMBERS).forEach((n, at) => table.add(['numbers', at < table.bandit ? at : at + 1], n));
    },
    clearOffers(table) {
      for (const seat of table.seats) table.move(['offered', seat], ['goods', seat]);
      table.wanted.fill([]);
    },
    keepCard: (table) => table.move('pending', 'played'),
    dropCards: (table) => table.remove('pending'),
    checkForWin(table) {
      const relics = table.mine.cards.filter((card) => card === 'relic');
      if (pointsOf(table, table.seat) + relics.length < table.goal) return;
      table.move('cards', 'played', relics);
      if (relics.length > 0) table.log('{seat} showed {relics}.', { relics });
      table.end(table.seat);
    },
  },
  flow({ phase, eachSeat, turns, when, ask, askUntil, after, otherwise, everyone, rivals }) {
    const bandit = phase('bandit', 'moveBandit', ask('rob', otherwise()));
    const discards = everyone('discard', { who: ({ goods }, seat) => goods[seat].length > 7 });
    const haggling = rivals(['accept', 'decline', 'offer'], { closedBy: ['close', 'withdraw'] });
    const isVetoed = fact(({ pending }) => pending.includes('veto'));
    const vetoes = rivals(['veto', 'allow'], { until: isVetoed, timeout: { seconds: 5, action: 'allow' } });
    const cardActs = when(({ pending }) => pending.includes('warden'), bandit, 'takeTithe');
    const deeds = askUntil(
      'endTurn',
      after(['buildRoad', 'buildHut', 'buildHall', 'buyCard', 'tradeWithBank'], 'checkForWin'),
      after('offer', haggling, 'clearOffers'),
      after('playCard', vetoes, when(isVetoed, 'dropCards', [cardActs, 'keepCard', 'checkForWin'])),
    );
    return [
      'layOut',
      phase('founding', eachSeat(['foundHut', 'foundRoad'], { snake: true })),
      phase('turns', turns(['roll', when((table) => rolled(table) === 7, [discards, bandit]), deeds])),
    ];
  },
  score: pointsOf,
  bot: {
    turns: 1,
    evaluate(view) {
      const { seat, seats, mine } = view;
      const hasSite = MAP.corners.places.some((at) => hasRoadTo(view, at, seat) && isClear(view, at));
      const savedFor = (cost: typeof GOODS) =>
        GOODS.reduce((sum, good) => sum + Math.min(countOf(mine.goods, good), countOf(cost, good)), 0);
      const plans = [hasSite ? COSTS.hut : COSTS.road, COSTS.hall];
      const goods = Math.min(mine.goods.length, 7) / 3 + Math.max(...plans.map(savedFor)) ** 2 / 4;
      const cards = 1.5 * mine.cards.length + 2.5 * mine.played.length + 8 * countOf(mine.cards, 'relic');
      const income = seats.map((other) => incomeOf(view, other) * (other === seat ? 0.5 : -0.1));
      return income.reduce((a, b) => a + b) + 10 * pointsOf(view, seat) + (hasSite ? 4 : 0) + goods + cards;
    },
  },
});

export const setup = (seed: number) => ({ seed, players: 4 });

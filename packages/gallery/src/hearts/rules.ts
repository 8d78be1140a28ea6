// Hearts, for four. A card is its rank and its suit, such as `QS`.
import { deck, defineRules, defineZones, option, perSeat, pile, seatAfter, value } from 'turnsmith/rules';

const RANKS = '23456789TJQKA';
export const CARDS = 'CDSH'.split('').flatMap((suit) => RANKS.split('').map((rank) => rank + suit));
const ALL_POINTS = 26;

export const suitOf = (card = '') => card.charAt(1);
export const rankOf = (card: string) => RANKS.indexOf(card.charAt(0));
const pointsOf = (card: string) => (card === 'QS' ? 13 : suitOf(card) === 'H' ? 1 : 0);

const { zones, action, pick } = defineZones({
  stock: deck(CARDS),
  hands: perSeat(pile(CARDS, { seenBy: 'owner' })),
  passed: perSeat(pile(CARDS, { seenBy: 'owner' })),
  trick: pile(CARDS, { seenBy: 'all' }),
  won: perSeat(pile(CARDS)),
  /** How many seats on the cards of this hand are passed. */
  pass: value(1, { seenBy: 'all' }),
  leader: value(0, { seenBy: 'all' }),
  isBroken: value(false, { seenBy: 'all' }),
  /** The suits that a seat has failed to follow. */
  voids: perSeat(value('', { seenBy: 'all' })),
  taken: perSeat(value(0, { seenBy: 'all' })),
  total: perSeat(value(0, { seenBy: 'all' })),
  /** The total that ends the game. Every hand gives someone a point, so 1 is a single hand. */
  goal: option(100, 50, 1),
});

const pass = action({
  choose: { cards: pick.pieces('hands', 3) },
  prompts: { cards: 'Pick three cards to pass.' },
  log: '{seat} passed three cards.',
  effect: (table, { cards }) => table.move('hands', 'passed', cards),
});

const play = action({
  choose: { card: pick.piece('hands') },
  rules: {
    'The two of clubs leads.': ({ mine }, { card }) => card === '2C' || !mine.hands.includes('2C'),
    'You must follow suit.': ({ mine, trick: [led] }, { card }) =>
      !led || suitOf(card) === suitOf(led) || !mine.hands.some((held) => suitOf(held) === suitOf(led)),
    'No points may fall on the first trick.': ({ mine, trick: [led] }, { card }) =>
      led !== '2C' || !pointsOf(card) || mine.hands.every(pointsOf),
    'Hearts are not broken yet.': ({ mine, trick, isBroken }, { card }) =>
      isBroken ||
      trick.length > 0 ||
      suitOf(card) !== 'H' ||
      mine.hands.every((held) => suitOf(held) === 'H'),
  },
  prompts: { card: 'Pick a card to play.' },
  log: '{seat} played the {card}.',
  effect(table, { card }) {
    table.move('hands', 'trick', card);
    const suit = suitOf(table.trick[0]);
    if (suit !== suitOf(card) && !table.mine.voids.includes(suit)) table.mine.voids += suit;
    if (pointsOf(card)) table.isBroken = true;
  },
});

export const { game, constructors, search } = defineRules({
  id: 'hearts',
  players: 4,
  zones,
  actions: { pass, play },
  steps: {
    deal(table) {
      for (const seat of table.seats) table.move(['won', seat], 'stock');
      table.shuffle('stock');
      table.deal('stock', 'hands', 13);
    },
    handOver(table) {
      for (const seat of table.seats)
        table.move(['passed', seat], ['hands', seatAfter(table, seat, table.pass)]);
      table.leader = table.hands.findIndex((hand) => hand.includes('2C'));
    },
    takeTrick(table) {
      const { trick } = table;
      const strengths = trick.map((card) => (suitOf(card) === suitOf(trick[0]) ? rankOf(card) : -1));
      const winner = seatAfter(table, table.leader, strengths.indexOf(Math.max(...strengths)));
      const points = trick.reduce((sum, card) => sum + pointsOf(card), 0);
      table.taken[winner] += points;
      table.move('trick', ['won', winner]);
      if (points === 0) table.log('{seat} took the trick.', { seat: winner });
      else table.log('{seat} took the trick, for {points}.', { seat: winner, points });
      table.leader = winner;
    },
    scoreHand(table) {
      const shooter = table.taken.indexOf(ALL_POINTS);
      if (shooter >= 0) table.log('{seat} took all 26 points, so the others get them.', { seat: shooter });
      for (const seat of table.seats) {
        table.total[seat] += shooter < 0 ? table.taken[seat] : ALL_POINTS - table.taken[seat];
        table.taken[seat] = 0;
        table.voids[seat] = '';
      }
      table.isBroken = false;
      table.pass = (table.pass + 1) % table.seats.length;
    },
  },
  flow({ phase, until, when, everyone, times, eachSeat }) {
    const hand = phase(
      'hand',
      when(({ pass }) => pass > 0, everyone('pass')),
      'handOver',
      times(13, eachSeat('play', { from: ({ leader }) => leader }), 'takeTrick'),
      'scoreHand',
    );
    // Hands that the setup gives are the whole game.
    return when(
      ({ stock }) => stock.length === 0,
      hand,
      until(({ total, goal }) => total.some((points) => points >= goal), 'deal', hand),
    );
  },
  score: ({ total }, seat) => -total[seat],
  bot: {
    farEnough: (table, start) => table.pass !== start.pass,
    evaluate: ({ mine }) => -mine.total,
    couldHold: ({ voids }, card, { zone, index }) =>
      zone !== 'hands' || !voids[index]?.includes(suitOf(card)),
  },
});

export const setup = (seed: number) => ({ seed });

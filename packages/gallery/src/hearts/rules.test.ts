import { createRandom } from 'turnsmith';
import { expect, test } from 'vitest';
import { startAt } from '../test-support/position.js';
import { CARDS, game, search } from './rules.js';

const suit = (letter) => CARDS.filter((card) => card.endsWith(letter));
const card = (name) => ({ type: 'play', card: name });
/** A suit each, but seat 0 and seat 3 have exchanged their aces. */
const HANDS = [suit('C').with(12, 'AH'), suit('D'), suit('S'), suit('H').with(12, 'AC')];

function playOut({ session, view, play }, isDone = () => false) {
  while (session.state.request && !isDone())
    play(session.state.request.seat, search.moves(view(session.state.request.seat))[0]);
}

test('each refusal gives its rule', () => {
  const { play, whyNot } = startAt(game, { hands: HANDS, pass: 0 });
  expect(whyNot(0, card('3C'))).toBe('The two of clubs leads.');
  play(0, card('2C'));
  play(1, card('2D'));
  expect(whyNot(2, card('QS'))).toBe('No points may fall on the first trick.');
  play(2, card('2S'));
  expect(whyNot(3, card('2H'))).toBe('You must follow suit.');
});

test('hearts are not led until they are broken, unless the hand holds nothing else', () => {
  const hands = [suit('C').with(1, '2H'), suit('D'), suit('S'), suit('H').with(0, '3C')];
  const { play, whyNot } = startAt(game, {
    hands: hands.with(0, hands[0].with(2, '3H')).with(3, hands[3].with(1, '4C')),
    pass: 0,
  });
  ['2C', '2D', '2S', '3C'].forEach((name, seat) => play(seat, card(name)));
  expect(whyNot(3, card('4H'))).toBe('Hearts are not broken yet.');
  const onlyHearts = startAt(game, { hands, pass: 0 });
  ['2C', '2D', '2S', '3C'].forEach((name, seat) => onlyHearts.play(seat, card(name)));
  expect(onlyHearts.whyNot(3, card('4H'))).toBeUndefined();
});

test('whoever takes all 26 points gives them to the others', () => {
  const table = startAt(game, { hands: ['C', 'D', 'S', 'H'].map(suit), pass: 0 });
  playOut(table);
  expect(table.session.state.outcome).toEqual({ scores: [0, -26, -26, -26], winners: [0] });
});

test('cards are passed 1, 2, 3 and 0 seats on, and the lowest total wins at 100', () => {
  const table = startAt(game, { seed: 2 });
  const passes = [];
  table.session.viewsFor(0).subscribe(({ pass }) => pass === passes.at(-1) || passes.push(pass));
  playOut(table);
  const { scores, winners } = table.session.state.outcome;
  expect(passes.slice(0, 5)).toEqual([1, 2, 3, 0, 1]);
  expect(Math.min(...scores)).toBeLessThanOrEqual(-100);
  expect(winners).toEqual([scores.indexOf(Math.max(...scores))]);
});

test('a guess keeps the cards that the seat passed, and gives no one a suit that they have shown to lack', () => {
  const table = startAt(game, { seed: 4 });
  playOut(table, () => table.view().voids.slice(1).some(Boolean));
  const passed = table.session.record.moves[0].cards;
  const unplayed = passed.filter((name) => table.view(1).mine.hands.includes(name));
  const { voids } = table.view();
  expect([unplayed.length > 0, voids.slice(1).join('').length > 0]).toEqual([true, true]);
  const random = createRandom(1);
  for (let guesses = 0; guesses < 100; guesses++) {
    const state = search.guess(table.view(), random);
    const hands = [0, 1, 2, 3].map((seat) => game.view(state, seat).mine.hands);
    expect(hands[1]).toEqual(expect.arrayContaining(unplayed));
    expect(hands.flatMap((hand, seat) => hand.filter((name) => voids[seat].includes(name[1])))).toEqual([]);
  }
});

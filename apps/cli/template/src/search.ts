import { defineSearch } from 'turnsmith/search';
import { game, heightOf, kindOf, POTS } from './rules.js';

// The bots, the Hint and `npm run playtest` all come from this file.
export { game };
export const setup = (seed: number) => ({ players: 3, seed });

export const search = defineSearch(game, {
  moves: ({ seat, hand, boxes }) =>
    POTS.flatMap((pot) => (boxes[seat][pot].length < 3 ? hand.map((card) => ({ card, pot })) : [])),
  // The other hands are dealt from the unseen cards.
  guess(view, random) {
    const { seat, turn, hand, boxes, hasPicked } = view;
    const seen = [...hand, ...boxes.flat(2)];
    const unseen = random.shuffle([...Array(36).keys()].filter((card) => !seen.includes(card)));
    const hands = boxes.map((_, at) => (at === seat ? hand : unseen.splice(0, hand.length)));
    const pickOf = (at: number) => game.sampleMove!({ ...view, seat: at, hand: hands[at] }, random);
    return { turn, hands, boxes, picks: hasPicked.map((has, at) => (has ? pickOf(at) : null)) };
  },
  levels: { easy: { iterations: 30 }, medium: { iterations: 300 }, hard: { iterations: 5000 } },
  describe: ({ card, pot }) => `Plant the ${kindOf(card)} ${heightOf(card)} in pot ${pot + 1}`,
  kindOf: ({ card }) => `height ${heightOf(card)}`,
});

import { userEvent } from '@testing-library/user-event';
import { checkGame } from 'turnsmith/testing';
import { renderZone } from 'turnsmith/testing/react';
import { expect, test } from 'vitest';
import { constructors } from './actions.js';
import { game } from './rules.js';
import { search } from './search.js';
import { Pots } from './zones.js';

test('the rules keep the contract, and no seat can tell another’s hand or pick', () => {
  const { varied } = checkGame(game, {
    setup: (seed) => ({ players: 2 + (seed % 3), seed }),
    search,
    // The same position for `seat`, with everyone else's secrets changed.
    vary(state, seat, random) {
      const others = random.shuffle(state.hands.filter((_, at) => at !== seat).flat());
      const hands = state.hands.map((hand, at) => (at === seat ? hand : others.splice(0, hand.length)));
      const repick = (at: number) => game.sampleMove!(game.view({ ...state, hands }, at), random);
      const picks = state.picks.map((pick, at) => (pick && at !== seat ? repick(at) : pick));
      return { ...state, hands, picks };
    },
  });
  expect(varied).toBeGreaterThan(0);
});

test('a click on a pot completes the move', async () => {
  const table = renderZone(<Pots />, { game, constructors, setup: { players: 2, seed: 1 } });
  const [card] = table.view().hand;
  table.modify('plant', { card });
  await userEvent.click(table.getByRole('button', { name: /Pot 2/ }));
  await userEvent.click(table.getByRole('button', { name: 'Confirm' }));
  expect(table.sent).toEqual([{ card, pot: 1 }]);
});

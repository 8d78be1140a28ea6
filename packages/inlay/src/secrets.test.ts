import { createRandom, findSecret } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { inlay } from './index.js';

test.each([{ players: 2 }, { players: 4 }, { players: 5, relay: true }])(
  'no seat has a secret from another, so a shared screen needs no curtain: %j',
  (setup) => {
    const seats = [...Array(setup.players).keys()];
    const random = createRandom(1);
    let state = inlay.setup({ ...setup, seed: 1 });
    for (let open = inlay.requests(state); open.length > 0; open = inlay.requests(state)) {
      expect(findSecret(inlay, state, seats)).toBeNull();
      const { seat } = random.pick(open);
      state = inlay.apply(state, inlay.sampleMove(inlay.view(state, seat), random), seat).state;
    }
  },
);

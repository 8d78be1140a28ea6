import { inlay, type InlaySetup } from '@turnsmith/inlay';
import { expect, test } from 'vitest';
import { deckOf } from '../test-support/decks.js';
import { rematchOf } from './rematch.js';

function dealsOf(options: InlaySetup) {
  const first = inlay.resolveSetup(options);
  return [first, inlay.resolveSetup(rematchOf({ setup: first, seats: [] }, 2).setup)] as const;
}

const idsOf = ({ deck }: InlaySetup) => deck!.map(({ id }) => id);

test('a rematch deals from the whole built-in deck, with the same options', () => {
  const options = { players: 1, level: 'hard', piecesPerShape: 6 } as const;
  expect(dealsOf({ ...options, seed: 1 })[1]).toEqual(inlay.resolveSetup({ ...options, seed: 2 }));
});

test('a rematch with a user’s deck shuffles the same cards', () => {
  const [first, second] = dealsOf({ players: 2, seed: 1, deck: deckOf(52) });
  expect(idsOf(second)).not.toEqual(idsOf(first));
  expect(idsOf(second).sort()).toEqual(idsOf(first).sort());
});

import { BUILT_IN_DECK, inlay, type InlaySetup, type Puzzle } from 'turnsmith/inlay';
import { expect, test } from 'vitest';
import { deckOf } from '../test-support/decks.js';
import { inlayRecord } from '../test-support/records.js';
import { rematchOf } from '../test-support/shell.js';
import { entry } from './entry.js';

function dealsOf(options: InlaySetup, loaded?: readonly Puzzle[]) {
  const seats = Array.from({ length: options.players }, () => ({ name: 'Player' }));
  const record = { ...inlayRecord(() => true, options), seats };
  const { setup } = rematchOf(entry, record, loaded && { fileName: 'mine.txt', cards: loaded }, 2);
  return [record.setup, inlay.resolveSetup(setup as InlaySetup)] as const;
}

const idsOf = ({ deck }: InlaySetup) => deck!.map(({ id }) => id);

test.each([
  { players: 1, level: 'hard', piecesPerShape: 6 },
  { players: 3, piecesPerShape: 6 },
  { players: 5, relay: true },
] as const)('a rematch deals from the whole built-in deck, with the same options: %j', (options) => {
  expect(dealsOf({ ...options, seed: 1 })[1]).toEqual(inlay.resolveSetup({ ...options, seed: 2 }));
});

test.each([
  ['a part of the built-in deck', BUILT_IN_DECK.slice(0, -4)],
  ['40 black cards', deckOf(104)],
])('a rematch deals afresh from the deck that was loaded: %s', (_, deck) => {
  expect(dealsOf({ players: 2, seed: 1, deck }, deck)[1]).toEqual(
    inlay.resolveSetup({ players: 2, seed: 2, deck }),
  );
});

test.each([
  ['its own', deckOf(52)],
  ['some of the built-in', BUILT_IN_DECK.slice(10)],
])('a rematch of an imported game shuffles the cards that it was dealt: %s', (_, deck) => {
  const [first, second] = dealsOf({ players: 2, seed: 1, deck });
  expect(idsOf(second)).not.toEqual(idsOf(first));
  expect(idsOf(second).sort()).toEqual(idsOf(first).sort());
});

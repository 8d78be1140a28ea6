import { english } from '@turnsmith/core';
import { phraseOfDelveEvent, type DelveEvent } from '../index.js';
import { expect, test } from 'vitest';

/** By type, so that a new event does not compile until its line is here. */
const TOLD: Record<DelveEvent['type'], string | null> = {
  keyTaken: 'The hero picks up a key.',
  chestOpened: 'The hero unlocks the chest.',
  chestSearched: 'The hero finds treasure inside.',
  treasureTaken: 'The hero takes the 5 gold.',
  monsterSighted: 'A monster comes into sight.',
  goalSighted: 'The hero sees the stairs out!',
  monsterSlain: 'The hero slays a monster.',
  monsterRests: 'A monster bumps into another and is dazed.',
  heroHit: 'A monster strikes the hero! One life left.',
  won: 'The hero reaches the stairs and escapes.',
  lost: 'The hero’s torch goes out.',
  heroMoved: null,
  monsterMoved: null,
  turnEnded: null,
};

test.each(Object.entries(TOLD))('an onlooker is told of %s', (type, told) => {
  const line = phraseOfDelveEvent({ type, treasure: 'gold', amount: 5, livesLeft: 1 } as DelveEvent, true);
  expect(line && english(line)).toBe(told);
});

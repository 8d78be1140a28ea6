import { english, phrase, type Phrase } from '@turnsmith/core';
import type { DelveEvent, Treasure } from './types.js';

type Told = readonly [toThePlayer: string, toAnOnlooker: string];

/** @translate */
const LINES: Readonly<Partial<Record<DelveEvent['type'], Told>>> = {
  keyTaken: ['You pick up a key.', 'The hero picks up a key.'],
  chestOpened: ['You unlock the chest.', 'The hero unlocks the chest.'],
  chestSearched: ['You find treasure inside.', 'The hero finds treasure inside.'],
  goalSighted: ['You see the stairs out!', 'The hero sees the stairs out!'],
  monsterSlain: ['You slay a monster.', 'The hero slays a monster.'],
  heroHit: ['A monster strikes you!', 'A monster strikes the hero!'],
  won: ['You reach the stairs and escape.', 'The hero reaches the stairs and escapes.'],
  lost: ['Your torch goes out.', 'The hero’s torch goes out.'],
};

/** @translate */
const TAKEN: Readonly<Record<Treasure, Told>> = {
  life: ['You take the healing draught.', 'The hero takes the healing draught.'],
  stride: ['You take the swift boots.', 'The hero takes the swift boots.'],
  light: ['You take the bright lantern.', 'The hero takes the bright lantern.'],
  gold: ['You take the {amount} gold.', 'The hero takes the {amount} gold.'],
};

/** One line for a log, to be translated, or `null` for an event too small to mention, such as a step. */
export function phraseOfDelveEvent(event: DelveEvent, isForOnlooker: boolean = false): Phrase | null {
  const side = isForOnlooker ? 1 : 0;
  if (event.type === 'treasureTaken') return phrase(TAKEN[event.treasure][side], { amount: event.amount });
  if (event.type === 'monsterSighted') return phrase('A monster comes into sight.');
  if (event.type === 'monsterRests') return phrase('A monster bumps into another and is dazed.');
  const text = LINES[event.type]?.[side];
  if (text === undefined) return null;
  if (event.type !== 'heroHit' || event.livesLeft === 0) return phrase(text);
  return phrase('{hit} {lives, plural, one {One life} other {# lives}} left.', {
    hit: phrase(text),
    lives: event.livesLeft,
  });
}

/** The same in English, as told to the player. */
export function describeDelveEvent(event: DelveEvent): string | null {
  const line = phraseOfDelveEvent(event);
  return line && english(line);
}

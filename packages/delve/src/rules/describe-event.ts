import { treasureName } from './treasures.js';
import type { DelveEvent } from './types.js';

function livesText(lives: number): string {
  if (lives === 0) return '';
  return lives === 1 ? ' One life left.' : ` ${lives} lives left.`;
}

/** One line for a log, or `null` for an event too small to mention, such as a step. */
export function describeDelveEvent(event: DelveEvent): string | null {
  switch (event.type) {
    case 'keyTaken':
      return 'You pick up a key.';
    case 'chestOpened':
      return 'You unlock the chest.';
    case 'chestSearched':
      return 'You find treasure inside.';
    case 'treasureTaken':
      return `You take the ${treasureName(event.treasure, event.amount).toLowerCase()}.`;
    case 'monsterSighted':
      return 'A monster comes into sight.';
    case 'goalSighted':
      return 'You see the stairs out!';
    case 'monsterSlain':
      return 'You slay a monster.';
    case 'monsterRests':
      return 'A monster bumps into another and is dazed.';
    case 'heroHit':
      return `A monster strikes you!${livesText(event.livesLeft)}`;
    case 'won':
      return 'You reach the stairs and escape.';
    case 'lost':
      return 'Your torch goes out.';
    case 'heroMoved':
    case 'monsterMoved':
    case 'turnEnded':
      return null;
  }
}

import { delve, delveActionConstructors, type StepMove } from '@turnsmith/delve';
import { createHarness } from '@turnsmith/testing';
import type { Script } from '../../../../packages/delve/tuning/players.js';

const ARROWS = { north: 'ArrowUp', east: 'ArrowRight', south: 'ArrowDown', west: 'ArrowLeft' };

/** Plays a seeded dungeon to its end by keyboard alone. A headless twin of the game tells the script what is seen. */
export async function playDungeon(key: (name: string) => Promise<unknown>, seed: number, script: Script) {
  const twin = createHarness({ game: delve, constructors: delveActionConstructors, setup: { seed } });
  const press = (step: StepMove) => key(step.type === 'step' ? ARROWS[step.direction] : 'Space');

  for (let view = twin.view(); view.status === 'playing'; view = twin.view()) {
    const moves = script(view);
    const steps = moves.filter((move) => move.type === 'step' || move.type === 'wait');
    const isCalm = view.monsters.length === 0 && view.offer.length === 0;
    if (moves[0]!.type === 'takeTreasure') {
      twin.modify('reward', moves[0]!);
      await key(String(view.offer.indexOf(moves[0]!.treasure) + 1));
    } else if (steps.length === 0) {
      twin.request('endTurn');
      await key('e');
    } else if (isCalm) {
      twin.modify('step', steps[0]!);
      await press(steps[0]!);
    } else {
      twin.modify('path', ...steps);
      for (const step of steps) await press(step);
    }
    if (!isCalm) await key('Enter');
    await twin.confirm();
  }
  return twin.sent;
}

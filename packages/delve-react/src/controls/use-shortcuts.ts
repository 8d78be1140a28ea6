import type { Direction } from '@turnsmith/delve';
import type { Shortcuts } from '@turnsmith/table';
import { useContext } from 'react';
import { useActionState, useActionZones, useHistory, useManager } from '../hooks.js';
import { NOTHING_TO_ERASE, PlanningContext, useWalking } from './use-walking.js';

/** Delve's keys. Each first calls `focusPlay`, which moves the focus to where Enter confirms. */
export function useShortcuts(focusPlay: () => void): Shortcuts {
  const manager = useManager();
  const undo = useHistory('undo');
  const redo = useHistory('redo');
  const planning = useContext(PlanningContext);
  const walking = useWalking();
  const request = useActionState((state) => state.request);
  const canStepBack = useActionState((state) => state.canStepBack);
  const whyNotConfirm = useActionZones(({ confirm }) => confirm.reason);

  const once = (command: () => unknown) => (): void => {
    focusPlay();
    command();
  };
  const unless = (reason: string | null, command: () => unknown): (() => void) =>
    once(() => (reason === null ? command() : planning.refuse(reason)));
  const walk = (direction: Direction): Shortcuts[string] => ({
    whileHeld({ repeat }) {
      focusPlay();
      // A held key's repeats are not kept for later, or the hero would walk on after it is let go.
      if (!repeat || manager.state.request || manager.state.plan) walking.step({ type: 'step', direction });
    },
  });
  const back = { whileHeld: unless(undo.reason, undo.press) };
  const forward = { whileHeld: unless(redo.reason, redo.press) };
  const confirm = unless(whyNotConfirm, () => manager.confirm());
  const treasures = request?.kind === 'reward' ? request.options : [];

  return {
    arrowup: walk('north'),
    arrowright: walk('east'),
    arrowdown: walk('south'),
    arrowleft: walk('west'),
    w: walk('north'),
    d: walk('east'),
    s: walk('south'),
    a: walk('west'),
    space: once(() => walking.step({ type: 'wait' })),
    x: once(walking.explore),
    e: once(walking.endTurn),
    p: once(planning.toggle),
    b: once(() => manager.restoreDraft()),
    c: confirm,
    enter: confirm,
    backspace: unless(canStepBack ? null : NOTHING_TO_ERASE, () => manager.stepBack()),
    escape: once(() => (manager.state.request ? manager.cancel() : manager.cancelPlan())),
    u: back,
    z: back,
    'control+z': back,
    y: forward,
    'shift+z': forward,
    'control+y': forward,
    'control+shift+z': forward,
    ...Object.fromEntries(
      treasures.map((treasure, index) => [index + 1, once(() => manager.modify('reward', treasure))]),
    ),
  };
}

import type { Direction } from '@turnsmith/delve';
import { shortcutKey } from '@turnsmith/react';
import { useContext, useLayoutEffect, useEffectEvent, useRef, type RefObject } from 'react';
import { useHistory, useManager } from '../hooks.js';
import { mayTakeFocus } from '../table/focus.js';
import { PlanningContext, useWalking } from './use-walking.js';

const COMPASS: Readonly<Record<string, Direction>> = {
  arrowup: 'north',
  arrowright: 'east',
  arrowdown: 'south',
  arrowleft: 'west',
  w: 'north',
  d: 'east',
  s: 'south',
  a: 'west',
};

/** Whether the focused control has a use of its own for the key. */
function isTaken(key: string, target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('dialog, select, textarea, input:not([type=radio]), [contenteditable]')) return true;
  if (target.matches('input')) return key.startsWith('arrow') || key === ' ';
  if (target.matches('[role=log]')) return key.startsWith('arrow');
  return (key === 'enter' || key === ' ') && target.closest('button, a, summary') !== null;
}

/** Plays by keyboard while this table was the last thing used. `focusPlay` moves the focus to where Enter confirms. */
export function useShortcuts(
  root: RefObject<HTMLElement | null>,
  focusPlay: () => void,
  enabled: boolean,
): void {
  const isLastUsed = useRef(false);
  const manager = useManager();
  const undo = useHistory('undo');
  const redo = useHistory('redo');
  const planning = useContext(PlanningContext);
  const walking = useWalking();

  const commandFor = (
    key: string,
    { ctrlKey, metaKey, shiftKey, repeat }: KeyboardEvent,
  ): (() => unknown) | undefined => {
    if (key === 'z') return shiftKey ? redo.press : undo.press;
    if (key === 'y' && !metaKey) return redo.press;
    if (ctrlKey || metaKey) return undefined;
    if (key === 'u') return undo.press;
    const direction = COMPASS[key];
    const { request, plan } = manager.state;
    // A held key's repeats are not kept for later, or the hero would walk on after it is let go.
    if (direction && repeat && !request && !plan) return () => {};
    if (direction) return () => walking.step({ type: 'step', direction });

    const treasure = request?.kind === 'reward' ? request.options[Number(key) - 1] : undefined;
    if (treasure) return () => manager.modify('reward', treasure);
    const command = {
      ' ': () => walking.step({ type: 'wait' }),
      x: walking.explore,
      e: walking.endTurn,
      p: planning.toggle,
      b: () => manager.restoreDraft(),
      c: () => manager.confirm(),
      enter: () => manager.confirm(),
      backspace: () => manager.stepBack(),
      escape: () => (request ? manager.cancel() : manager.cancelPlan()),
    }[key];
    // Only walking repeats: a held X would stop the journey that it began.
    return command && repeat ? () => {} : command;
  };

  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    const [key, target, table] = [shortcutKey(event), event.target as Element, root.current!];
    const isOurs =
      target === document.body ? isLastUsed.current : table.contains(target) || target.contains(table);
    if (!isOurs || event.defaultPrevented || event.altKey || isTaken(key, target)) return;
    const command = commandFor(key, event);
    if (!command) return;
    event.preventDefault();
    focusPlay();
    command();
  });

  useLayoutEffect(() => {
    if (!enabled) return undefined;
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    const noteUse = (): void => {
      isLastUsed.current = mayTakeFocus(root.current!);
    };
    isLastUsed.current ||= document.activeElement === document.body;
    document.addEventListener('keydown', listener);
    document.addEventListener('focusin', noteUse);
    return () => {
      document.removeEventListener('keydown', listener);
      document.removeEventListener('focusin', noteUse);
    };
  }, [enabled, root]);
}

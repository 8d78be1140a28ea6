import { useLayoutEffect } from 'react';
import { useActionState, useManager } from '../hooks.js';

/** Takes a reward that has one option. Undo takes an action back with its rewards, so this cannot trap it. */
export function useAutoReward(enabled: boolean): void {
  const manager = useManager();
  const request = useActionState((state) => state.request);
  useLayoutEffect(() => {
    if (!enabled || request?.kind !== 'reward' || request.options.length !== 1) return;
    if (manager.state.request !== request) return;
    manager.modify('reward', request.options[0]!);
    manager.confirm();
  }, [enabled, manager, request]);
}

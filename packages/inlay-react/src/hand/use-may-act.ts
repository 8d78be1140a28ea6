import { PlayerMode } from '@turnsmith/core';
import { useActionState, useController, useSeat } from '../hooks.js';

/** Joins as a controller. True while the person whose side is shown is asked for an action, or plans one. */
export function useMayAct(): boolean {
  const { playerMode } = useController();
  const seat = useSeat();
  const isAsked = useActionState(({ request }) => request?.kind === 'action' && request.seat === seat);
  return playerMode === PlayerMode.Interactive && isAsked;
}

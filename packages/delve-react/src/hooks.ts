import type { DelveActionConstructors } from '@turnsmith/delve';
import { createHooks, type TurnsmithHooks } from '@turnsmith/react';

type Hooks = TurnsmithHooks<DelveActionConstructors>;

const hooks: Hooks = createHooks();

export const useActionState: Hooks['useActionState'] = hooks.useActionState;
export const useActionZones: Hooks['useActionZones'] = hooks.useActionZones;
export const useController: Hooks['useController'] = hooks.useController;
export const useCreator: Hooks['useCreator'] = hooks.useCreator;
export const useDraft: Hooks['useDraft'] = hooks.useDraft;
export const useFeed: Hooks['useFeed'] = hooks.useFeed;
export const useHistory: Hooks['useHistory'] = hooks.useHistory;
export const useLog: Hooks['useLog'] = hooks.useLog;
export const useManager: Hooks['useManager'] = hooks.useManager;
export const useMoveEvents: Hooks['useMoveEvents'] = hooks.useMoveEvents;
export const useTargets: Hooks['useTargets'] = hooks.useTargets;
export const useWaitingMoves: Hooks['useWaitingMoves'] = hooks.useWaitingMoves;
export const useView: Hooks['useView'] = hooks.useView;
export const usePosition: Hooks['usePosition'] = hooks.usePosition;
export const useReword: Hooks['useReword'] = hooks.useReword;

/** The steps that this turn began with. Boots that were taken during it count from the next. */
export function useStrideThisTurn(): number {
  const { turn, hero } = useView();
  const log = useLog();
  const events = log
    .slice(log.findLastIndex((entry) => entry.turn < turn) + 1)
    .flatMap((entry) => entry.events);
  return events.reduce(
    (stride, event) =>
      event.type === 'treasureTaken' && event.treasure === 'stride' ? stride - event.amount : stride,
    hero.stride,
  );
}

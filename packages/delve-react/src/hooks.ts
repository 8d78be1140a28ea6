import { strideThisTurn, type DelveActionConstructors } from '@turnsmith/delve';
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

export function useStrideThisTurn(): number {
  return strideThisTurn(useView(), useLog());
}

import { ONLOOKER, type Outcome } from '@turnsmith/core';
import type { InlayActionConstructors, InlayEvent, InlayView } from '@turnsmith/inlay';
import { createHooks, type TurnsmithHooks } from '@turnsmith/react';
import { useMemo } from 'react';

type Hooks = TurnsmithHooks<InlayActionConstructors>;

const hooks = /* @__PURE__ */ createHooks<InlayActionConstructors>();

export const useActionState: Hooks['useActionState'] = hooks.useActionState;
export const useActionZones: Hooks['useActionZones'] = hooks.useActionZones;
export const useController: Hooks['useController'] = hooks.useController;
export const useCreator: Hooks['useCreator'] = hooks.useCreator;
export const useDraft: Hooks['useDraft'] = hooks.useDraft;
export const useFeed: Hooks['useFeed'] = hooks.useFeed;
/** The table's own controls, which reach a draft made out of turn as the bare manager would not. */
export const useManager: Hooks['useControls'] = hooks.useControls;
export const useMoveEvents: Hooks['useMoveEvents'] = hooks.useMoveEvents;
export const usePosition: Hooks['usePosition'] = hooks.usePosition;
export const useReword: Hooks['useReword'] = hooks.useReword;
export const useSeat: Hooks['useSeat'] = hooks.useSeat;
export const useTargets: Hooks['useTargets'] = hooks.useTargets;
export const useWaitingMoves: Hooks['useWaitingMoves'] = hooks.useWaitingMoves;
export const useView: Hooks['useView'] = hooks.useView;

/** The rules' last event names their own winners, whom the outcome overrules if seats were given up. */
export function withTrueWinners(event: InlayEvent, outcome: Outcome | null): InlayEvent {
  return event.type === 'gameEnd' && outcome ? { ...event, winners: outcome.winners } : event;
}

export function useLog(): ReturnType<Hooks['useLog']> {
  const log = hooks.useLog();
  const outcome = usePosition((position) => position.outcome);
  return useMemo(() => {
    const last = log.at(-1);
    if (!last || !outcome?.forfeits) return log;
    return log.with(-1, { ...last, events: last.events.map((event) => withTrueWinners(event, outcome)) });
  }, [log, outcome]);
}

/** Whether the person drafts out of turn. */
export function useIsAhead(): boolean {
  return useActionState(({ ahead }) => ahead !== undefined);
}

/** The view that the draft lies on: out of turn, that of the turn to come. */
export function useDraftView(): InlayView {
  const view = useView();
  return useActionState((state) => state.ahead && state.view) ?? view;
}

/** False for a replay, which is only looked at. */
export function useIsLive(): boolean {
  return useFeed().isLive;
}

/** Whether the table has controls: it is neither a replay nor an onlooker's. */
export function useHasControls(): boolean {
  const { isLive, seat } = useFeed();
  return isLive && seat !== ONLOOKER;
}

/** The seat whose puzzles and pieces lie on the mat. An onlooker has none, and sees those of whoever plays. */
export function useMatSeat(): number {
  return useView(({ seat, activeSeat }) => (seat === ONLOOKER ? activeSeat : seat));
}

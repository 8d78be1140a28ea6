import type {
  ActionState,
  ActionZonesState,
  HumanPlayerActionCreationManager,
  Refusal,
  SeatControls,
} from '@turnsmith/core';
import { useMemo } from 'react';
import { useTable, useTableState } from './table-context.js';

const NO_TARGETS: readonly never[] = [];

export function useManager(): HumanPlayerActionCreationManager {
  return useTable().manager;
}

export function useControls(): SeatControls {
  return useTable().controls;
}

export function useActionState<Slice>(selector: (state: ActionState) => Slice): Slice {
  return useTableState(({ action }) => selector(action));
}

export function useActionZones<Slice>(selector: (state: ActionZonesState) => Slice): Slice {
  return useTableState(({ zones }) => selector(zones));
}

export function useReword(): (refusal: Refusal) => string {
  const rewording = useTableState((state) => state.rewording);
  return useMemo(() => (refusal) => rewording.verdict(refusal).message, [rewording]);
}

export function useDraft(type: string): unknown {
  return useTableState(({ action }) => (action.actionType === type ? action.draft : null));
}

export function useWaitingMoves(): readonly unknown[] {
  return useTableState(
    ({ sentMoves, action: { plan }, seat }) => sentMoves ?? (plan?.seat === seat ? plan.remaining : []),
  );
}

export function useTargets(type: string): readonly unknown[] {
  const { controls } = useTable();
  // Targets are a function of these alone, so they are worked out again only when one changes.
  const inputs = useActionState(({ request, view, actionType, draft }) => ({
    request,
    view,
    draft: actionType === type ? draft : undefined,
  }));
  return useMemo(() => (inputs.request ? controls.targets(type) : NO_TARGETS), [controls, type, inputs]);
}

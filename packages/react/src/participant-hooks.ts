import type {
  ActionMode,
  ActionSpec,
  IActionCreationController,
  IActionModification,
  IHumanPlayerActionCreator,
  PlayerMode,
} from '@turnsmith/core';
import { useCallback, useMemo, useState } from 'react';
import { Subject } from 'rxjs';
import { isBystander } from './bystander.js';
import { useTable, useTableState } from './table-context.js';
import { useLatest } from './use-latest.js';
import { useRegistration } from './use-registration.js';

/** What a zone may want to be told about its action. */
export type CreatorCallbacks = Partial<Omit<IHumanPlayerActionCreator, 'actionModified$'>>;

/** A zone's handle on the action that it helps to build. */
export interface Creator<T extends ActionSpec> {
  /** Whether this action is the open one. */
  readonly isOpen: boolean;
  /** Opens the action if need be, and modifies its draft. Its identity is stable. */
  readonly modify: (modification: IActionModification<T>) => void;
}

/** The two modes, as a controller is told them. */
export interface Modes {
  readonly playerMode: PlayerMode;
  readonly actionMode: ActionMode;
}

export function useCreator(type: string, callbacks?: CreatorCallbacks): Creator<ActionSpec> {
  const { manager, seat } = useTable();
  const [actionModified$] = useState(() => new Subject<unknown>());
  const latest = useLatest(callbacks);
  useRegistration(
    useCallback(
      () =>
        manager.registerCreator(type, {
          actionModified$,
          onActionRequested: () => latest.current?.onActionRequested?.(),
          onActionCanceled: () => latest.current?.onActionCanceled?.(),
          onActionConfirmed: () => latest.current?.onActionConfirmed?.(),
        }),
      [manager, type, actionModified$, latest],
    ),
  );
  const modify = useCallback(
    (modification: unknown) => {
      if (isBystander(manager, seat)) return;
      manager.requestAction(type);
      actionModified$.next(modification);
    },
    [manager, seat, type, actionModified$],
  );
  const isOpen = useTableState(({ action }) => action.actionType === type);
  return useMemo(() => ({ isOpen, modify }), [isOpen, modify]);
}

export function useController(callbacks?: Partial<IActionCreationController>): Modes {
  const { manager } = useTable();
  const latest = useLatest(callbacks);
  useRegistration(
    useCallback(
      () =>
        manager.registerController({
          setPlayerMode: (mode) => latest.current?.setPlayerMode?.(mode),
          setActionMode: (mode) => latest.current?.setActionMode?.(mode),
        }),
      [manager, latest],
    ),
  );
  return useTableState(({ action }) => ({ playerMode: action.playerMode, actionMode: action.actionMode }));
}

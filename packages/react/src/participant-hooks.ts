import type {
  ActionMode,
  ActionSpec,
  IActionCreationController,
  IActionModification,
  IHumanPlayerActionCreator,
  PlayerMode,
  Verdict,
} from '@turnsmith/core';
import { useCallback, useMemo, useState } from 'react';
import { Subject } from 'rxjs';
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
  /** As `modify`, but one that is refused changes nothing, and the verdict says why. Its identity is stable. */
  readonly tryModify: (modification: IActionModification<T>) => Verdict;
}

/** The two modes, as a controller is told them. */
export interface Modes {
  readonly playerMode: PlayerMode;
  readonly actionMode: ActionMode;
}

export function useCreator(type: string, callbacks?: CreatorCallbacks): Creator<ActionSpec> {
  const { controls, store } = useTable();
  const [actionModified$] = useState(() => new Subject<unknown>());
  const latest = useLatest(callbacks);
  useRegistration(
    useCallback(
      () =>
        controls.registerCreator(type, {
          actionModified$,
          onActionRequested: () => latest.current?.onActionRequested?.(),
          onActionCanceled: () => latest.current?.onActionCanceled?.(),
          onActionConfirmed: () => latest.current?.onActionConfirmed?.(),
        }),
      [controls, type, actionModified$, latest],
    ),
  );
  const modify = useCallback(
    (modification: unknown) => {
      controls.requestAction(type);
      actionModified$.next(modification);
    },
    [controls, type, actionModified$],
  );
  const tryModify = useCallback(
    (modification: unknown) => store.getState().rewording.verdict(controls.tryModify(type, modification)),
    [controls, store, type],
  );
  const isOpen = useTableState(({ action }) => action.actionType === type);
  return useMemo(() => ({ isOpen, modify, tryModify }), [isOpen, modify, tryModify]);
}

export function useController(callbacks?: Partial<IActionCreationController>): Modes {
  const { controls } = useTable();
  const latest = useLatest(callbacks);
  useRegistration(
    useCallback(
      () =>
        controls.registerController({
          setPlayerMode: (mode) => latest.current?.setPlayerMode?.(mode),
          setActionMode: (mode) => latest.current?.setActionMode?.(mode),
        }),
      [controls, latest],
    ),
  );
  return useTableState(({ action }) => ({ playerMode: action.playerMode, actionMode: action.actionMode }));
}

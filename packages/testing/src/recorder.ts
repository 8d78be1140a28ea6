import type {
  ActionSpec,
  IActionCreationController,
  IActionModification,
  IHumanPlayerActionCreator,
} from '@turnsmith/core';
import { Subject } from 'rxjs';

/** A participant that writes down what it is told. Register it as a creator, a controller or both. */
export interface Recorder<T extends ActionSpec = ActionSpec>
  extends IHumanPlayerActionCreator<T>, IActionCreationController {
  /** In order, such as `'setPlayerMode(Interactive)'` and `'onActionRequested'`. */
  readonly calls: readonly string[];
  /** Emits on `actionModified$`, as a zone does. */
  emit(modification: IActionModification<T>): void;
}

/**
 * Makes a recording participant. `harness.addRecorder(type)` makes one and registers it.
 * @example
 * const recorder = createRecorder<Take>();
 * manager.registerCreator('take', recorder);
 * manager.requestAction('take'); // recorder.calls is ['onActionRequested']
 */
export function createRecorder<T extends ActionSpec = ActionSpec>(): Recorder<T> {
  const calls: string[] = [];
  const modifications = new Subject<IActionModification<T>>();
  return {
    calls,
    actionModified$: modifications.asObservable(),
    emit: (modification) => modifications.next(modification),
    onActionRequested: () => void calls.push('onActionRequested'),
    onActionCanceled: () => void calls.push('onActionCanceled'),
    onActionConfirmed: () => void calls.push('onActionConfirmed'),
    setPlayerMode: (mode) => void calls.push(`setPlayerMode(${mode})`),
    setActionMode: (mode) => void calls.push(`setActionMode(${mode})`),
  };
}

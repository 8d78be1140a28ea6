import { Subject } from 'rxjs';
import { GameSessionManager, HumanPlayer, HumanPlayerActionCreationManager, type Player } from '../index.js';
import { ladder, ladderConstructors, type Ladder } from './ladder.js';

/** The loop runs on microtasks alone, so it is at rest once the next macrotask starts. */
export const rest = () => new Promise((resolve) => setImmediate(resolve));

export function ladderTable({
  top = 20,
  rival = undefined as Player<Ladder> | undefined,
  constructors = ladderConstructors,
} = {}) {
  const manager = new HumanPlayerActionCreationManager(constructors);
  const human = new HumanPlayer<Ladder>();
  const players = [human, rival ?? new HumanPlayer<Ladder>()];
  const session = new GameSessionManager({ game: ladder, setup: { top }, players, actionManager: manager });
  const errors: unknown[] = [];
  manager.errors$.subscribe((error) => errors.push(error));
  void session.run();
  const confirm = async (type: 'climb' | 'trek', ...steps: number[]) => {
    for (const rungs of steps) manager.modify(type, rungs);
    manager.confirm();
    await rest();
  };
  return { manager, human, session, errors, confirm };
}

export function spyCreator<Modification>(log: string[], name: string) {
  return {
    actionModified$: new Subject<Modification>(),
    onActionRequested: () => void log.push(`${name} requested`),
    onActionCanceled: () => void log.push(`${name} canceled`),
    onActionConfirmed: () => void log.push(`${name} confirmed`),
  };
}

export function spyController(log: string[]) {
  return {
    setPlayerMode: (mode: string) => void log.push(mode),
    setActionMode: (mode: string) => void log.push(mode),
  };
}

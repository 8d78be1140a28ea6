import { GameSessionManager, HumanPlayer } from '@turnsmith/core';
import { ladder, ladderConstructors } from '@turnsmith/core/test-support/ladder';
import { expectTypeOf } from 'vitest';
import { createHooks, useGame } from './index.js';

const { useCreator, useDraft, useSession, useView } = createHooks<typeof ladderConstructors>();

export function Zone() {
  expectTypeOf(useDraft('climb')).toEqualTypeOf<readonly number[] | null>();
  expectTypeOf(useView((view) => view.top)).toEqualTypeOf<number>();
  expectTypeOf(useView().heights).toEqualTypeOf<number[]>();
  // @ts-expect-error a wrong action type
  useCreator('jump');
  // @ts-expect-error another action's modification
  useCreator('climb').modify(true);
  // @ts-expect-error a wrong option
  useGame(ladderConstructors, () => ({ game: ladder, setup: { top: 'high' }, players: [new HumanPlayer()] }));
  const session = useSession();
  // A remote seat has no record.
  expectTypeOf(session).not.toHaveProperty('record');
  if (session instanceof GameSessionManager) expectTypeOf(session.undo().ok).toEqualTypeOf<boolean>();
  return null;
}

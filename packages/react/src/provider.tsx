import type { ActionConstructors, GameFeed, GameOf, HumanPlayerActionCreationManager } from '@turnsmith/core';
import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { Subscription } from 'rxjs';
import { LogCache } from './log-cache.js';
import { TableContext } from './table-context.js';
import { createTableStore, mirror, type TableSources } from './table-store.js';

/** Props of `TurnsmithProvider`. */
export interface TurnsmithProviderProps<C extends ActionConstructors> {
  readonly manager: HumanPlayerActionCreationManager<C>;
  /** A `GameSessionManager` or a `Replay`. Without it, only the hooks about the draft work. */
  readonly session?: GameFeed<GameOf<NoInfer<C>>>;
  /**
   * The one seat that this table shows and acts for.
   * Default: the person who was asked last, so that people can share a screen.
   */
  readonly seat?: number;
  readonly children?: ReactNode;
}

/**
 * Mirrors one table into a store of its own, for the hooks and buttons below it. It neither starts nor ends
 * the game.
 * @example
 * <TurnsmithProvider manager={manager} session={session}><Board /><ConfirmButton /></TurnsmithProvider>
 */
export function TurnsmithProvider<C extends ActionConstructors>(props: TurnsmithProviderProps<C>): ReactNode {
  const { manager, session, seat, children } = props;
  const table = useMemo(() => {
    const sources = { manager, session, seat } as unknown as TableSources;
    return { ...sources, store: createTableStore(sources), logs: new LogCache() };
  }, [manager, session, seat]);

  useLayoutEffect(() => {
    const subscription = new Subscription();
    subscription.add(table.session?.state$.subscribe(({ moveCount }) => table.logs.forgetFrom(moveCount)));
    subscription.add(mirror(table.store, table));
    return () => subscription.unsubscribe();
  }, [table]);

  return <TableContext value={table}>{children}</TableContext>;
}

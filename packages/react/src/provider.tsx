import { controlsFor, Planner } from '@turnsmith/core';
import type {
  ActionConstructors,
  FeedSource,
  GameOf,
  HumanPlayerActionCreationManager,
} from '@turnsmith/core';
import { useContext, useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Curtain, type CurtainProps } from './curtain.js';
import { useTranslate } from './language/language-provider.js';
import { Rewording, type Reword } from './rewording.js';
import { TableContext } from './table-context.js';
import { createTableStore, mirror, update, type TableSources } from './table-store.js';

/** Props of `TurnsmithProvider`. */
export interface TurnsmithProviderProps<C extends ActionConstructors> {
  readonly manager: HumanPlayerActionCreationManager<C>;
  /** A session, a replay, a remote seat or a seat's feed. Without it, only the hooks about the draft work. */
  readonly session?: FeedSource<GameOf<NoInfer<C>>>;
  /**
   * The one seat that this table shows and acts for, or `ONLOOKER`. Default: the seat of a seat's feed, that of a
   * provider of the same game around this one, or else the person who was asked last, so that people can share a screen.
   */
  readonly seat?: number;
  /** Rewords every refusal that the hooks and buttons show. What it gives is translated, if a catalog has it. */
  readonly reword?: Reword;
  /**
   * For private hands on a shared screen: before the table shows another person's side, it is replaced by
   * "Pass to …", or by what this function draws. Default: on from the first position in which one person's view
   * holds something that another's does not, unless the game says `perfectInformation`.
   */
  readonly curtain?: boolean | ((props: CurtainProps) => ReactNode);
  /**
   * Lets the person draft while others move, if the game has `turnAhead`. It is off on a screen that several
   * people share. Give a `Planner` that you run yourself to share its draft with other code. Default: false.
   */
  readonly planAhead?: boolean | Planner<NoInfer<C>>;
  readonly children?: ReactNode;
}

/** On a shared screen a draft would be in everyone's sight, and no one's own. */
function plannerFor<C extends ActionConstructors>(
  manager: HumanPlayerActionCreationManager<C>,
  session: FeedSource<GameOf<C>> | undefined,
  seat: number | undefined,
): Planner<C> | undefined {
  if (!session?.isLive) return undefined;
  const [person, another] = session.people.filter((each) => seat === undefined || each === seat);
  return person === undefined || another !== undefined
    ? undefined
    : new Planner(manager, session.feedFor(person));
}

/**
 * Mirrors one table into a store of its own, for the hooks and buttons below it. It neither starts nor ends
 * the game.
 * @example
 * <TurnsmithProvider manager={manager} session={session}><Board /><ConfirmButton /></TurnsmithProvider>
 */
export function TurnsmithProvider<C extends ActionConstructors>(props: TurnsmithProviderProps<C>): ReactNode {
  const { manager, session, reword, curtain, planAhead, children } = props;
  const outer = useContext(TableContext);
  const t = useTranslate();
  const isSameTable = outer?.manager === (manager as unknown) && (!session || outer?.session === session);
  const seat = props.seat ?? session?.seat ?? (isSameTable ? outer?.seat : undefined);
  const rewording = useMemo(() => new Rewording(reword, t), [reword, t]);
  const ownPlanner = useMemo(
    () => (planAhead === true ? plannerFor(manager, session, seat) : undefined),
    [manager, session, seat, planAhead],
  );
  const planner = typeof planAhead === 'object' ? planAhead : ownPlanner;
  const table = useMemo(() => {
    const controls = planner ?? (seat === undefined ? manager : controlsFor(manager, seat));
    const sources = { manager, controls, session, seat } as unknown as TableSources;
    return { ...sources, store: createTableStore(sources, rewording) };
    // oxlint-disable-next-line react/exhaustive-deps -- new words must not make a new table; the effect below brings them in
  }, [manager, session, seat, planner]);

  useLayoutEffect(() => {
    const running = ownPlanner?.run();
    return () => running?.unsubscribe();
  }, [ownPlanner]);
  useLayoutEffect(() => {
    const subscription = mirror(table.store, table);
    return () => subscription.unsubscribe();
  }, [table]);
  useLayoutEffect(() => {
    if (table.store.getState().rewording !== rewording) update(table.store, table, rewording);
  }, [table, rewording]);

  // A table with a provider of its own, such as Inlay's, leaves the curtain to one around it.
  const isCovered = outer !== null && outer.session === session && outer.seat === undefined;
  const draw = curtain ?? (isCovered ? false : undefined);

  const failure = useStore(table.store, (state) => state.failure);
  if (failure) throw failure.error;
  return (
    <TableContext value={table}>
      {draw === false ? children : <Curtain draw={draw}>{children}</Curtain>}
    </TableContext>
  );
}

import type {
  ActionState,
  ActionZonesState,
  GameFeed,
  GamePosition,
  HumanPlayerActionCreationManager,
} from '@turnsmith/core';
import { Subscription } from 'rxjs';
import { createStore, type StoreApi } from 'zustand/vanilla';

export interface TableSources {
  readonly manager: HumanPlayerActionCreationManager;
  readonly session: GameFeed | undefined;
  readonly seat: number | undefined;
}

export interface TableState {
  readonly action: ActionState;
  readonly zones: ActionZonesState;
  readonly position: GamePosition | null;
  /** Whose view the table shows. */
  readonly seat: number;
  readonly view: unknown;
}

export type TableStore = StoreApi<TableState>;

function firstHumanSeat(session: GameFeed | undefined): number {
  const asked = session?.state.request?.seat ?? 0;
  if (!session?.seats?.[asked]?.bot) return session?.seats ? asked : 0;
  return Math.max(
    0,
    session.seats.findIndex(({ bot }) => !bot),
  );
}

function read({ manager, session, seat: fixedSeat }: TableSources, last?: TableState): TableState {
  const action = manager.state;
  const seat = fixedSeat ?? action.request?.seat ?? last?.seat ?? firstHumanSeat(session);
  return {
    action,
    zones: manager.actionZones.state,
    position: session?.state ?? null,
    seat,
    view: session ? session.view(seat) : (action.view ?? last?.view),
  };
}

export function createTableStore(sources: TableSources): TableStore {
  return createStore(() => read(sources));
}

/** Keeps the store equal to the observables until the subscription ends. */
export function mirror(store: TableStore, sources: TableSources): Subscription {
  const update = (): void => store.setState((last) => read(sources, last), true);
  const subscription = new Subscription();
  subscription.add(sources.manager.state$.subscribe(update));
  subscription.add(sources.manager.actionZones.state$.subscribe(update));
  subscription.add(sources.session?.state$.subscribe(update));
  return subscription;
}

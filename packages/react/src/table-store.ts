import {
  GameSessionManager,
  HumanPlayer,
  type ActionState,
  type ActionZonesState,
  type GameFeed,
  type GamePosition,
  type HumanPlayerActionCreationManager,
} from '@turnsmith/core';
import { Subscription } from 'rxjs';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { hideFromBystander, isBystander } from './bystander.js';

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

/** Until someone is asked: the person whose turn it is, or else the first one, and never a bot with its secrets. */
function firstHumanSeat(session: GameFeed | undefined): number {
  const isHuman =
    session instanceof GameSessionManager
      ? session.players.map((player) => player instanceof HumanPlayer)
      : (session?.seats?.map(({ bot }) => !bot) ?? []);
  const asked = session?.state.request?.seat ?? 0;
  return isHuman[asked] ? asked : Math.max(0, isHuman.indexOf(true));
}

function read({ manager, session, seat: fixedSeat }: TableSources, last?: TableState): TableState {
  const { action, zones } = isBystander(manager, fixedSeat)
    ? hideFromBystander(manager.state, manager.actionZones.state)
    : { action: manager.state, zones: manager.actionZones.state };
  const seat = fixedSeat ?? action.request?.seat ?? last?.seat ?? firstHumanSeat(session);
  const view = session ? session.view(seat) : (action.view ?? last?.view);
  return { action, zones, position: session?.state ?? null, seat, view };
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

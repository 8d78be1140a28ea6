import type {
  ActionState,
  ActionZonesState,
  FeedSource,
  GamePosition,
  HumanPlayerActionCreationManager,
  SeatControls,
  SeatFeed,
} from '@turnsmith/core';
import { Subscription } from 'rxjs';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Rewording } from './rewording.js';

export interface TableSources {
  readonly manager: HumanPlayerActionCreationManager;
  /** The manager, or its controls or planner for the one seat that this table belongs to. */
  readonly controls: SeatControls;
  readonly session: FeedSource | undefined;
  readonly seat: number | undefined;
}

export interface TableState {
  readonly action: ActionState;
  readonly zones: ActionZonesState;
  /** Whose side the table shows. */
  readonly seat: number;
  readonly feed: SeatFeed | null;
  readonly position: GamePosition | null;
  readonly view: unknown;
  /** The move that a remote seat has sent, and what is planned after it. */
  readonly sentMoves: readonly unknown[] | undefined;
  readonly rewording: Rewording;
  /** What the game threw when it was read, for the nearest error boundary. */
  readonly failure?: { readonly error: unknown };
}

export type TableStore = StoreApi<TableState>;

/** Until someone is asked: the person whose turn it is, or else the first one, and never a bot with its secrets. */
function firstSeatToShow(session: FeedSource | undefined): number {
  const people = session?.people ?? [];
  const own = session?.state.requests.filter(({ seat }) => people.includes(seat)) ?? [];
  const asked = own.find(({ optional }) => !optional) ?? own[0];
  return asked?.seat ?? people[0] ?? 0;
}

function read(sources: TableSources, rewording: Rewording, last?: TableState): TableState {
  const { controls, session } = sources;
  const action = controls.state;
  const seat = sources.seat ?? action.request?.seat ?? last?.seat ?? firstSeatToShow(session);
  const feed = session?.feedFor(seat) ?? null;
  return {
    action: rewording.action(action),
    zones: rewording.zones(controls.actionZones.state),
    seat,
    feed,
    position: feed && rewording.position(feed.state),
    view: feed ? feed.view() : (action.view ?? last?.view),
    sentMoves: feed?.waiting?.kind === 'move' ? feed.waiting.moves : undefined,
    rewording,
  };
}

export function createTableStore(sources: TableSources, rewording: Rewording): TableStore {
  return createStore(() => read(sources, rewording));
}

export function update(store: TableStore, sources: TableSources, rewording?: Rewording): void {
  store.setState((last) => {
    try {
      return read(sources, rewording ?? last.rewording, last);
    } catch (error) {
      return { ...last, failure: { error } };
    }
  }, true);
}

/** Keeps the store equal to the observables until the subscription ends. */
export function mirror(store: TableStore, sources: TableSources): Subscription {
  const observer = {
    next: () => update(store, sources),
    error: (error: unknown) => store.setState({ failure: { error } }),
  };
  const subscription = new Subscription();
  subscription.add(sources.controls.state$.subscribe(observer));
  subscription.add(sources.controls.actionZones.state$.subscribe(observer));
  subscription.add(sources.session?.state$.subscribe(observer));
  subscription.add(sources.session?.waiting$?.subscribe(observer));
  return subscription;
}

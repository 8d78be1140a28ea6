import type { LogEntry, SeatFeed } from '@turnsmith/core';
import { useEffect, useState, type RefObject } from 'react';
import { hooks, usePlan } from '../context.js';
import type { AnyGame, AnyView, TablePlan } from '../plan.js';
import { beatsOf, type Beat } from './beats.js';
import { flightsOf, type Departure } from './flights.js';

/** What the table draws while it is behind the game. */
export interface Scene {
  readonly view: AnyView;
  readonly flights: readonly Departure[];
}

export interface Pace {
  /** How long a piece flies. At 0 nothing does. */
  readonly flightMs: number;
  /** How long pieces lie in an open pile before the same move takes them away. */
  readonly lingerMs: number;
}

/** A table that is so many beats behind stops showing them, and catches up. */
const MOST_WAITING = 8;

/** Plays a feed's moves beat by beat. Whatever else changes the position, such as an undo, is a jump. */
function followFeed(
  feed: SeatFeed<AnyGame>,
  plan: TablePlan,
  root: HTMLElement,
  pace: Pace,
  show: (scene: Scene) => void,
): () => void {
  let latest = feed.view();
  let entries: LogEntry<AnyGame>[] = [];
  let waiting: Beat[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;

  const playNext = (): void => {
    const beat = waiting.shift();
    timer = undefined;
    if (!beat) return;
    const flights = pace.flightMs > 0 ? flightsOf(root, beat.moves, plan) : [];
    show({ view: beat.view, flights });
    const wait = (flights.length > 0 ? pace.flightMs : 0) + (beat.lingers ? pace.lingerMs : 0);
    timer = setTimeout(playNext, wait);
  };
  const jump = (view: AnyView): void => {
    clearTimeout(timer);
    timer = undefined;
    waiting = [];
    show({ view, flights: [] });
  };
  // A position is published before its move, so both are looked at once the tick is over.
  const catchUp = (): void => {
    const [before, after, moved] = [latest, feed.view(), entries];
    [latest, entries] = [after, []];
    if (isStopped || (before === after && moved.length === 0)) return;
    if (moved.length === 0 || moved.length > 4 || waiting.length > MOST_WAITING) return jump(after);
    waiting.push(
      ...beatsOf(
        before,
        moved.flatMap(({ events }) => events),
        after,
        plan,
      ),
    );
    if (timer === undefined) playNext();
  };
  const subscription = feed.view$.subscribe(() => queueMicrotask(catchUp));
  subscription.add(feed.entries$.subscribe((entry) => entries.push(entry)));
  jump(latest);
  return () => {
    isStopped = true;
    clearTimeout(timer);
    subscription.unsubscribe();
  };
}

/** The view to draw. It may be a moment behind the game, so that rivals' moves can be followed. Input does not wait for it. */
export function usePacedView(rootRef: RefObject<HTMLElement | null>, { flightMs, lingerMs }: Pace): Scene {
  const plan = usePlan();
  const feed = hooks.useFeed();
  const view = hooks.useView();
  const [shown, setShown] = useState<{ readonly feed: unknown; readonly scene: Scene } | null>(null);
  const isPaced = flightMs + lingerMs > 0;
  useEffect(() => {
    if (!isPaced) return undefined;
    return followFeed(feed, plan, rootRef.current!, { flightMs, lingerMs }, (scene) =>
      setShown({ feed, scene }),
    );
  }, [feed, plan, rootRef, isPaced, flightMs, lingerMs]);
  // Another seat's scene must not be seen for even one frame.
  return isPaced && shown?.feed === feed ? shown.scene : { view, flights: [] };
}

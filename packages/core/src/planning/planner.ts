import { Subscription } from 'rxjs';
import type { ActionConstructors, GameOf } from '../action-creation/action-constructor.js';
import type { HumanPlayerActionCreationManager } from '../action-creation/action-creation-manager.js';
import { Controls } from '../action-creation/seat-controls.js';
import type { SeatFeed } from '../feed/seat-feed.js';

/**
 * One seat's controls, as `controlsFor` gives them, that also draft while others move. The draft is judged on the
 * game's `turnAhead`, and the manager shows nothing of it until the seat is asked. Planners of one seat share it.
 * @example
 * const planner = new Planner(manager, session.feedFor(0));
 * const running = planner.run();
 * planner.modify('take', { heap: 0 });
 */
export class Planner<C extends ActionConstructors = ActionConstructors> extends Controls<C> {
  readonly #feed: SeatFeed;
  #running = Subscription.EMPTY;

  constructor(manager: HumanPlayerActionCreationManager<C>, feed: SeatFeed<GameOf<C>>) {
    super(manager.screen, feed.seat);
    this.#feed = feed;
  }

  /** Lets the seat draft out of turn, until the subscription ends or the manager is disposed of. */
  run(): Subscription {
    if (!this.#running.closed) return this.#running;
    const { screen } = this;
    const feed = this.#feed;
    const { feeds } = screen.controllerOf(feed.seat);
    const show = (showsAhead: boolean): void =>
      screen.enqueue(() => {
        if (showsAhead) feeds.push(feed);
        else feeds.splice(feeds.indexOf(feed), 1);
        this.showsAhead = showsAhead;
        // If another planner runs for the seat, its draft has not changed, but what this one shows has.
        screen.tellEveryone();
      });
    const running = new Subscription(() => show(false));
    this.#running = running;
    show(true);
    running.add(this.state$.subscribe({ complete: () => running.unsubscribe() }));
    running.add(
      feed.state$.subscribe({
        next: () => screen.enqueue(() => screen.lookAhead()),
        error: (error: unknown) => screen.errors.report(error),
      }),
    );
    return running;
  }
}

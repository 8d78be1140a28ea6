import { Subscription } from 'rxjs';
import type { ActionConstructors, GameOf } from '../action-creation/action-constructor.js';
import type { HumanPlayerActionCreationManager } from '../action-creation/action-creation-manager.js';
import type { ActionState } from '../action-creation/action-state.js';
import { OneSeatControls } from '../action-creation/controls-for.js';
import type { DraftController } from '../action-creation/draft-controller.js';
import type { SeatFeed } from '../feed/seat-feed.js';
import { refuseAsFramework } from '../game/verdict.js';
import { TurnAhead } from './turn-ahead.js';

const NOT_YET = /* @__PURE__ */ refuseAsFramework('not-yet', 'It is not your turn yet.');

/** A snapshot that was judged as if the seat were asked, as it is shown before then. */
function outOfTurn(snapshot: ActionState): ActionState {
  const { verdict, actionType, planDropped } = snapshot;
  return {
    ...snapshot,
    // A fault of the draft comes first, since the person can mend that while they wait.
    verdict: verdict.ok || actionType === null ? NOT_YET : verdict,
    canConfirm: false,
    planDropped: actionType === null ? planDropped : null,
    ahead: { verdict },
  };
}

/**
 * One seat's controls, as `controlsFor` gives them, that also draft while others move. The draft is judged on the
 * game's `turnAhead`, and the manager shows nothing of it until the seat is asked. Planners of one seat share it.
 * @example
 * const planner = new Planner(manager, session.feedFor(0));
 * const running = planner.run();
 * planner.modify('take', { heap: 0 });
 */
export class Planner<C extends ActionConstructors = ActionConstructors> extends OneSeatControls<C> {
  readonly #feed: SeatFeed;
  #running = Subscription.EMPTY;
  /** Follows `#running`, but changes only between two notifications. */
  #showsAhead = false;
  #ahead: { readonly source: ActionState<C>; readonly shown: ActionState<C> } | undefined;

  constructor(manager: HumanPlayerActionCreationManager<C>, feed: SeatFeed<GameOf<C>>) {
    super(manager, feed.seat);
    this.#feed = feed;
  }

  /** The present snapshot. It has `ahead` while the seat drafts out of turn. */
  override get state(): ActionState<C> {
    const source = super.state;
    if (!this.drafting?.state.ahead) return source;
    if (this.#ahead?.source !== source)
      this.#ahead = { source, shown: outOfTurn(source as ActionState) as ActionState<C> };
    return this.#ahead.shown;
  }

  /** Lets the seat draft out of turn, until the subscription ends or the manager is disposed of. */
  run(): Subscription {
    if (!this.#running.closed) return this.#running;
    const { screen, controller } = this;
    const feed = this.#feed;
    const turnAhead =
      controller.turnAhead instanceof TurnAhead
        ? controller.turnAhead
        : new TurnAhead(controller, screen.errors);
    controller.turnAhead = turnAhead;
    const { feeds } = turnAhead;
    const show = (showsAhead: boolean): void =>
      screen.enqueue(() => {
        if (showsAhead) feeds.push(feed);
        else feeds.splice(feeds.indexOf(feed), 1);
        this.#showsAhead = showsAhead;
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

  /** @internal */
  override get drafting(): DraftController | undefined {
    return this.#showsAhead && this.controller.state.ahead ? this.controller : super.drafting;
  }
}

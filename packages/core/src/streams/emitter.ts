import { Observable, type Subscriber } from 'rxjs';

interface Listener<Value> {
  readonly subscriber: Pick<Subscriber<never>, 'complete' | 'add'>;
  readonly hear: (value: Value) => void;
}

/** The source behind core's observables. RxJS's subjects would add a tenth to core's size and slow each move. */
export class Emitter<Value = void> {
  /** Replaced and never changed, so that a listener may join or leave during an emission. */
  #listeners: readonly Listener<Value>[] = [];
  #completed = false;

  get observed(): boolean {
    return this.#listeners.length > 0;
  }

  emit(value: Value): void {
    for (const { hear } of this.#listeners) hear(value);
  }

  complete(): void {
    this.#completed = true;
    for (const { subscriber } of this.#listeners) subscriber.complete();
  }

  /**
   * Each emitted value, or what `select` makes of it. `stands` is asked before each delivery, so no subscriber
   * gets what an earlier one has taken back.
   */
  observe<Item = Value>(
    select?: (value: Value) => readonly Item[],
    stands?: (value: Value) => boolean,
  ): Observable<Item> {
    return new Observable((subscriber) =>
      this.#listen(subscriber, (value) => {
        for (const item of select?.(value) ?? [value]) {
          if (!stands || stands(value)) subscriber.next(item as Item);
        }
      }),
    );
  }

  /**
   * What `read` gives now and after each emission, without repeats or `undefined`. It is read at delivery,
   * so no subscriber gets a value that an earlier one has made stale. What `read` throws goes to that
   * subscriber's error handler, and the others are still told. `identify` says what counts as a repeat.
   */
  watch<Item>(read: () => Item | undefined, identify?: () => unknown): Observable<Item> {
    return new Observable((subscriber) => {
      let last: unknown;
      const hear = (): void => {
        let item: Item | undefined;
        try {
          item = read();
        } catch (error) {
          return subscriber.error(error);
        }
        const identity = identify?.() ?? item;
        if (item === undefined || identity === last) return;
        last = identity;
        subscriber.next(item);
      };
      this.#listen(subscriber, hear);
      hear();
    });
  }

  #listen(subscriber: Listener<Value>['subscriber'], hear: Listener<Value>['hear']): void {
    if (this.#completed) return subscriber.complete();
    this.#listeners = [...this.#listeners, { subscriber, hear }];
    subscriber.add(() => {
      this.#listeners = this.#listeners.filter((listener) => listener.subscriber !== subscriber);
    });
  }
}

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

  /** Each emitted value, or what `select` makes of it. */
  observe<Item = Value>(select?: (value: Value) => readonly Item[]): Observable<Item> {
    return new Observable((subscriber) =>
      this.#listen(subscriber, (value) => {
        for (const item of select?.(value) ?? [value]) subscriber.next(item as Item);
      }),
    );
  }

  /**
   * What `read` gives now and after each emission, without repeats or `undefined`. It is read at delivery,
   * so no subscriber gets a value that an earlier one has made stale.
   */
  watch<Item>(read: () => Item | undefined): Observable<Item> {
    return new Observable((subscriber) => {
      let last: Item | undefined;
      const hear = (): void => {
        const item = read();
        if (item !== undefined && item !== last) subscriber.next((last = item));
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

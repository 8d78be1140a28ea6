import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';

const STORE = 'saves';
/** A browser can leave any request unanswered for ever, as it does while a suspended tab holds a transaction. */
const PATIENCE_MS = 5000;

type Store = IDBPObjectStore<unknown, [typeof STORE], typeof STORE, 'readwrite'>;

export type StorageFailure = 'full' | 'blocked' | 'stalled';

/** @translate */
export const STORAGE_FAILURES: Readonly<Record<StorageFailure, string>> = {
  full: 'the browser’s storage is full',
  blocked: 'the browser’s storage is blocked',
  stalled: 'the browser’s storage does not answer, which another tab of this app can cause',
};

export function failureOf(error: unknown): StorageFailure {
  const { name } = Object(error) as { name?: unknown };
  return name === 'QuotaExceededError' ? 'full' : name === 'TimeoutError' ? 'stalled' : 'blocked';
}

function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new DOMException('The storage does not answer.', 'TimeoutError'));
    const timer = setTimeout(giveUp, PATIENCE_MS);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The saves in IndexedDB, by id. It knows nothing of what a value holds. Every call ends within a time limit. */
export class SaveDatabase {
  readonly #name: string;
  #connection: Promise<IDBPDatabase> | undefined;

  constructor(name: string) {
    this.#name = name;
  }

  get(id: string): Promise<unknown> {
    return this.#transact('readonly', (store) => store.get(id));
  }

  entries(): Promise<[id: string, value: unknown][]> {
    return this.#transact('readonly', async (store) => {
      const [ids, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return ids.flatMap((id, index) => (typeof id === 'string' ? [[id, values[index]]] : []));
    });
  }

  delete(id: string): Promise<void> {
    return this.#transact('readwrite', (store) => store.delete(id));
  }

  deleteIf(id: string, holds: (stored: unknown) => boolean): Promise<void> {
    return this.#transact('readwrite', async (store) => {
      if (holds(await store.get(id))) await store.delete(id);
    });
  }

  /** Reads and writes in one transaction, so that no other tab comes between. `decide` may choose not to write. */
  update(id: string, decide: (stored: unknown) => { id: string; value: unknown } | null): Promise<void> {
    return this.#transact('readwrite', async (store) => {
      const change = decide(await store.get(id));
      if (change) await store.put(change.value, change.id);
    });
  }

  close(): void {
    this.#connection?.then((database) => database.close()).catch(() => {});
    this.#connection = undefined;
  }

  /** A connection can die with no event, so what fails on an old one is tried once on a new one. */
  async #transact<Result>(
    mode: 'readonly' | 'readwrite',
    work: (store: Store) => Promise<Result>,
  ): Promise<Result> {
    const wasConnected = this.#connection !== undefined;
    try {
      return await this.#attempt(mode, work);
    } catch (error) {
      this.close();
      if (wasConnected && failureOf(error) === 'blocked') return this.#transact(mode, work);
      throw error;
    }
  }

  async #attempt<Result>(
    mode: 'readonly' | 'readwrite',
    work: (store: Store) => Promise<Result>,
  ): Promise<Result> {
    const transaction = (await inTime(this.#connect())).transaction(STORE, mode as 'readwrite');
    try {
      return (await inTime(Promise.all([work(transaction.store), transaction.done])))[0];
    } catch (error) {
      try {
        // What was reported as failed must not happen later after all.
        transaction.abort();
      } catch {
        // It has ended by itself.
      }
      throw error;
    }
  }

  #connect(): Promise<IDBPDatabase> {
    return (this.#connection ??= openDB(this.#name, 1, {
      upgrade: (database) => database.createObjectStore(STORE),
      blocking: () => this.close(),
      terminated: () => this.close(),
    }));
  }
}

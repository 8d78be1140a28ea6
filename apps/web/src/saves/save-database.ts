import { openDB, type IDBPDatabase } from 'idb';

const STORE = 'saves';
/** A browser can leave a request to open unanswered for ever, and a game must not wait for that. */
const PATIENCE_MS = 10_000;

/** The saves in IndexedDB, by id. It knows nothing of what a value holds. */
export class SaveDatabase {
  #connection: Promise<IDBPDatabase> | undefined;

  async get(id: string): Promise<unknown> {
    return (await this.#connect()).get(STORE, id);
  }

  async entries(): Promise<[id: string, value: unknown][]> {
    const { store } = (await this.#connect()).transaction(STORE);
    const [ids, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return ids.flatMap((id, index) => (typeof id === 'string' ? [[id, values[index]]] : []));
  }

  async delete(id: string): Promise<void> {
    await (await this.#connect()).delete(STORE, id);
  }

  /** Reads and writes in one transaction, so that no other tab comes between. `decide` may choose not to write. */
  async update(
    id: string,
    decide: (stored: unknown) => { id: string; value: unknown } | null,
  ): Promise<void> {
    const { store, done } = (await this.#connect()).transaction(STORE, 'readwrite');
    const write = async (): Promise<void> => {
      const change = decide(await store.get(id));
      if (change) await store.put(change.value, change.id);
    };
    await Promise.all([write(), done]);
  }

  #connect(): Promise<IDBPDatabase> {
    const forget = (): void => void (this.#connection = undefined);
    return (this.#connection ??= new Promise<IDBPDatabase>((resolve, reject) => {
      setTimeout(() => reject(new Error('The browser’s storage does not answer.')), PATIENCE_MS);
      openDB('turnsmith', 1, {
        upgrade: (database) => database.createObjectStore(STORE),
        blocking: (_version, _wanted, { target }) => {
          (target as IDBDatabase).close();
          forget();
        },
        terminated: forget,
      }).then(resolve, reject);
    }).catch((error: unknown) => {
      forget();
      throw error;
    }));
  }
}

/** Small JSON values in `localStorage`. Where that is blocked or full, they last as long as the page. */
export class Memory {
  readonly #prefix: string;
  readonly #unstored = new Map<string, unknown>();

  constructor(storageName: string) {
    this.#prefix = `${storageName}:remembered:`;
  }

  get(name: string): unknown {
    if (this.#unstored.has(name)) return this.#unstored.get(name);
    try {
      return JSON.parse(localStorage.getItem(this.#prefix + name) ?? 'null') ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Whether the value last set will outlast the page. */
  isStored(name: string): boolean {
    return !this.#unstored.has(name);
  }

  /** `undefined` removes the value. */
  set(name: string, value: unknown): void {
    try {
      if (value === undefined) localStorage.removeItem(this.#prefix + name);
      else localStorage.setItem(this.#prefix + name, JSON.stringify(value));
      this.#unstored.delete(name);
    } catch {
      this.#unstored.set(name, value);
    }
  }
}

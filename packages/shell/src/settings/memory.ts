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

  set(name: string, value: unknown): void {
    try {
      localStorage.setItem(this.#prefix + name, JSON.stringify(value ?? null));
      this.#unstored.delete(name);
    } catch {
      this.#unstored.set(name, value);
    }
  }
}

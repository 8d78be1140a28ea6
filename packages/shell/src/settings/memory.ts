/** Small JSON values in the browser's storage. Where that is blocked or full, they last as long as the page. */
export class Memory {
  readonly #prefix: string;
  readonly #area: 'localStorage' | 'sessionStorage';
  readonly #unstored = new Map<string, unknown>();

  constructor(storageName: string, area: 'localStorage' | 'sessionStorage' = 'localStorage') {
    this.#area = area;
    this.#prefix = `${storageName}:remembered:`;
  }

  get(name: string): unknown {
    if (this.#unstored.has(name)) return this.#unstored.get(name);
    try {
      return JSON.parse(globalThis[this.#area].getItem(this.#prefix + name) ?? 'null') ?? undefined;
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
      if (value === undefined) globalThis[this.#area].removeItem(this.#prefix + name);
      else globalThis[this.#area].setItem(this.#prefix + name, JSON.stringify(value));
      this.#unstored.delete(name);
    } catch {
      this.#unstored.set(name, value);
    }
  }
}

/** An abort signal that is made only if someone looks at it. */
export class Withdrawal {
  #controller: AbortController | undefined;

  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal;
  }

  withdraw(): void {
    (this.#controller ??= new AbortController()).abort();
  }
}

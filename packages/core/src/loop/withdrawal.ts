/** An abort signal that is made only if someone looks at it. */
export class Withdrawal {
  #controller: AbortController | undefined;
  #withdrawn = false;

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.#withdrawn) this.#controller.abort();
    return this.#controller.signal;
  }

  withdraw(): void {
    this.#withdrawn = true;
    this.#controller?.abort();
  }
}

/** A token bucket: it holds `burst`, and refills at `perSecond`. */
export class Allowance {
  readonly #burst: number;
  readonly #perSecond: number;
  #left: number;
  #at = performance.now();

  constructor(burst: number, perSecond: number) {
    this.#burst = this.#left = burst;
    this.#perSecond = perSecond;
  }

  get isFull(): boolean {
    return this.#refill() >= this.#burst;
  }

  /** Spends `cost` unless nothing is left. A costly call may overdraw, and the next ones then wait for it. */
  take(cost: number): boolean {
    if (this.#refill() < 1) return false;
    this.#left -= cost;
    return true;
  }

  #refill(): number {
    const now = performance.now();
    this.#left = Math.min(this.#burst, this.#left + ((now - this.#at) / 1000) * this.#perSecond);
    this.#at = now;
    return this.#left;
  }
}

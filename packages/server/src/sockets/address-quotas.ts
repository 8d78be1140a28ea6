import type { Limits } from '../limits.js';
import { Allowance } from './allowance.js';

/** What one address has in use. */
export interface Quota {
  sockets: number;
  readonly calls: Allowance;
  readonly tables: Allowance;
}

export const BURST_SECONDS = 5;
const SOCKETS_WORTH = 5;
const TIDY_MS = 60_000;

/** Keeps count by address, for as long as there is anything to remember. */
export class AddressQuotas {
  readonly #limits: Limits;
  readonly #byAddress = new Map<string, Quota>();
  #tidiedAt = Date.now();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  at(address: string): Quota {
    if (Date.now() - this.#tidiedAt > TIDY_MS) this.#tidy();
    const { callsPerSecond, tablesPerAddress } = this.#limits;
    const rate = callsPerSecond * SOCKETS_WORTH;
    const quota = this.#byAddress.get(address) ?? {
      sockets: 0,
      calls: new Allowance(rate * BURST_SECONDS, rate),
      tables: new Allowance(tablesPerAddress, tablesPerAddress / 3600),
    };
    this.#byAddress.set(address, quota);
    return quota;
  }

  #tidy(): void {
    this.#tidiedAt = Date.now();
    for (const [address, { sockets, calls, tables }] of this.#byAddress) {
      if (sockets === 0 && calls.isFull && tables.isFull) this.#byAddress.delete(address);
    }
  }
}

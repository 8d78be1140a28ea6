/**
 * Keeps all the items tied for the highest value.
 * @example
 * const longest = new Maximizer<string>();
 * for (const word of ['key', 'chest', 'torch']) longest.offer(word, word.length);
 * longest.items; // ['chest', 'torch']
 */
export class Maximizer<Item> {
  #items: Item[] = [];
  #value = -Infinity;

  /** The items that share the highest value, in the order offered. */
  get items(): Item[] {
    return [...this.#items];
  }

  /** The highest value, or `-Infinity` before the first offer. */
  get value(): number {
    return this.#value;
  }

  /** Keeps `item` unless a higher value was offered. */
  offer(item: Item, value: number): void {
    if (value > this.#value) {
      this.#value = value;
      this.#items = [item];
    } else if (value === this.#value) {
      this.#items.push(item);
    }
  }
}

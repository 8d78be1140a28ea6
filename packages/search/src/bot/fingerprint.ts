const [NULL, TRUE, FALSE, LIST, TEXT, END] = [-0x7001, -0x7002, -0x7003, -0x7004, -0x7005, -0x7006];

/** Hashes what a seat knows, several times faster than `JSON.stringify` could write it. */
export class Fingerprinter {
  #low = 0;
  #high = 0;

  /** A whole number of 53 bits, which is the same for equal JSON. */
  of(seat: number, turn: number, view: unknown): number {
    this.#low = 0x811c9dc5 | 0;
    this.#high = 0x2545f491;
    this.#mix(seat);
    this.#mix(turn);
    this.#add(view);
    return (this.#high >>> 11) * 2 ** 32 + (this.#low >>> 0);
  }

  #mix(word: number): void {
    const low = Math.imul(this.#low ^ word, 0x9e3779b1);
    const high = Math.imul(this.#high + word, 0x85ebca6b);
    this.#low = low ^ (low >>> 15);
    this.#high = high ^ (high >>> 13);
  }

  #add(value: unknown): void {
    if (typeof value === 'number' && (value | 0) === value) this.#mix(value);
    else if (value === null || value === undefined) this.#mix(NULL);
    else if (typeof value === 'boolean') this.#mix(value ? TRUE : FALSE);
    else if (Array.isArray(value)) this.#addList(value);
    else if (typeof value === 'object') this.#addMembers(value as Record<string, unknown>);
    else this.#addText(String(value as string | number));
  }

  #addList(items: readonly unknown[]): void {
    this.#mix(LIST);
    for (let index = 0; index < items.length; index++) this.#add(items[index]);
    this.#mix(END);
  }

  #addMembers(members: Record<string, unknown>): void {
    for (const name in members) {
      if (members[name] === undefined) continue;
      this.#addText(name);
      this.#add(members[name]);
    }
    this.#mix(END);
  }

  #addText(text: string): void {
    this.#mix(TEXT);
    for (let index = 0; index < text.length; index++) this.#mix(text.charCodeAt(index));
  }
}

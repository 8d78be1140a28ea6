/** A value that is JSON text already. It goes into a message as it is. */
export class Encoded {
  readonly json: string;

  constructor(json: string) {
    this.json = json;
  }
}

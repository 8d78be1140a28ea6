/** What `run()` rejects with after `abort()`. Test for it to tell a stop from a player's own `AbortError`. */
export class GameAbortedError extends Error {
  override readonly name: string = 'AbortError';
  override readonly message: string = 'The game was aborted.';
}

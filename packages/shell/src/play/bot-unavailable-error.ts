/** A bot throws this when it cannot think at all, as when its worker does not load. The shell then pauses the game. */
export class BotUnavailableError extends Error {
  override readonly name: string = 'BotUnavailableError';
}

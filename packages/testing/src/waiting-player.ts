/** A `Player` of any game that never answers. */
export type WaitingPlayer = Readonly<Record<'getActionAsync' | 'getRewardAsync', () => Promise<never>>>;

const wait = (): Promise<never> => new Promise(() => {});

/**
 * Keeps a seat open, so that a test decides when it moves, with the harness's `play`.
 * @example
 * const table = createHarness({ game: auction, constructors, players: { 1: waitingPlayer } });
 * await table.play(1, { bid: 3 });
 */
export const waitingPlayer: WaitingPlayer = { getActionAsync: wait, getRewardAsync: wait };

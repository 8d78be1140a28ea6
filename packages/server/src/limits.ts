/** What one client, one address and one table may use. Each is far above what real players need. */
export interface Limits {
  /** Open sockets from one address. Default: 256. */
  readonly connectionsPerAddress: number;
  /** New tables from one address in an hour, for each process. Default: 300. */
  readonly tablesPerAddress: number;
  /** Calls a second on one socket, after a burst of five seconds' worth. An address has five times as many. Default: 200. */
  readonly callsPerSecond: number;
  /** Tables that one socket may follow. Default: 256. */
  readonly windowsPerConnection: number;
  /** Onlookers at one table, for each process. Default: 200. */
  readonly onlookersPerTable: number;
  /** Moves and undos at one table, of which each person has an equal share. At the limit it stops. Default: 10,000. */
  readonly movesPerTable: number;
  /** Milliseconds that a bot may think about one move. Default: 10,000. */
  readonly botTimeMs: number;
  /** Milliseconds that the rules may take over one move, before its table is set aside. Default: 1,000. */
  readonly ruleTimeMs: number;
  /** Milliseconds in which a seat's person may show up, before someone who asked for it is let in. Default: 120,000. */
  readonly lostSeatWaitMs: number;
  /** The same with a clock of days, or with no clock and only one other person to agree. */
  readonly lostSeatLongWaitMs: number;
  /** Days after its last change at which a table that was played is deleted. Default: `Infinity`. */
  readonly retentionDays: number;
  /** Bytes that may wait for a socket which does not read, before it is dropped. Default: 2,000,000. */
  readonly backlogBytes: number;
}

export const DEFAULT_LIMITS: Limits = {
  connectionsPerAddress: 256,
  tablesPerAddress: 300,
  callsPerSecond: 200,
  windowsPerConnection: 256,
  onlookersPerTable: 200,
  movesPerTable: 10_000,
  botTimeMs: 10_000,
  ruleTimeMs: 1000,
  lostSeatWaitMs: 120_000,
  lostSeatLongWaitMs: 12 * 3_600_000,
  retentionDays: Infinity,
  backlogBytes: 2_000_000,
};

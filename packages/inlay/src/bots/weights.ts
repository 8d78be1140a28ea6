/** What the evaluation believes, in points unless a comment says otherwise. `tuning/tune.ts` finds the values. */
export interface Weights {
  /** The strength of a piece of each level. */
  readonly level1: number;
  readonly level2: number;
  readonly level3: number;
  readonly level4: number;
  /** The strength of a long bar or a square, which fit fewer places. */
  readonly stiff4: number;
  /** The share of its strength that each further copy of a shape keeps. */
  readonly copy: number;
  /** The strength that a collection approaches but never reaches. */
  readonly saturation: number;
  /** Points for a unit of strength, for each turn to come. */
  readonly yield: number;
  /** The number of turns that the pay-off of strength approaches. */
  readonly payoffTurns: number;
  /** The shares of its points and of its reward that an unfinished puzzle counts for. */
  readonly pointsShare: number;
  readonly rewardShare: number;
  /** The cost of a placement still to make, and what is added to it while pieces pay off. */
  readonly placement: number;
  readonly earlyPlacement: number;
  /** In placements: a piece that lies on another puzzle, and one that must be got (flat, and by level). */
  readonly busyPiece: number;
  readonly lackingPiece: number;
  readonly lackingLevel: number;
  /** For each puzzle held. */
  readonly holding: number;
  /** For each puzzle held while Master is unused. */
  readonly masterReady: number;
  /** For counting on a face-up card to be there a turn later. */
  readonly cardRisk: number;
  /** Placements that a turn allows, and the cost of each one beyond those. */
  readonly pace: number;
  readonly overrun: number;
  /** Black cards that a player takes in a turn, and the rounds that players spend building up first. */
  readonly blackRate: number;
  readonly buildRounds: number;
  /** For triggering the end: flat, and for each point of lead. */
  readonly trigger: number;
  readonly triggerLead: number;
}

export const WEIGHTS: Weights = {
  level1: 0.5,
  level2: 0.8,
  level3: 1.1,
  level4: 1.4,
  stiff4: 1.25,
  copy: 0.85,
  saturation: 14,
  yield: 0.4,
  payoffTurns: 12,
  pointsShare: 0.8,
  rewardShare: 0.7,
  placement: 0.4,
  earlyPlacement: 0.1,
  busyPiece: 0.5,
  lackingPiece: 0.6,
  lackingLevel: 0.4,
  holding: 0.1,
  masterReady: 0.3,
  cardRisk: 0.2,
  pace: 4.5,
  overrun: 0.7,
  blackRate: 0.7,
  buildRounds: 5,
  trigger: 1.5,
  triggerLead: 0.1,
};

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
  level1: 0.492,
  level2: 0.754,
  level3: 1.13,
  level4: 1.75,
  stiff4: 1.31,
  copy: 0.653,
  saturation: 15.9,
  yield: 0.36,
  payoffTurns: 9.54,
  pointsShare: 0.78,
  rewardShare: 1.08,
  placement: 0.464,
  earlyPlacement: 0.0958,
  busyPiece: 0.465,
  lackingPiece: 0.646,
  lackingLevel: 0.424,
  holding: 0.13,
  masterReady: 0.231,
  cardRisk: 0.26,
  pace: 3.8,
  overrun: 0.692,
  blackRate: 1.02,
  buildRounds: 3.81,
  trigger: 2.39,
  triggerLead: 0.0748,
};

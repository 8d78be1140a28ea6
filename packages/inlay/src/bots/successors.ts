import { PIECES } from '../board/pieces.js';
import { slotOf } from '../board/puzzle.js';
import { opponentTarget } from '../rules/solo.js';
import { ACTIONS_PER_TURN, MAX_PUZZLES } from '../rules/view.js';
import { bitOf } from './bag.js';
import type { Job } from './job.js';
import { follow, type Fitting, type Position } from './position.js';
import type { Kind } from './recipes.js';
import type { Situation } from './situation.js';
import { kindOf, type Trade } from './stock.js';

type PositionCallback = (position: Position) => void;
/** All that placing and trading depend on. */
type Resources = Pick<Situation, 'evaluation' | 'stock'>;

/** Exchanges are the only moves that a bot could repeat for ever, so they stop after this round. */
const LAST_EXCHANGE_ROUND = 50;
const MASTER_OPTIONS = 2;
/** Makes a pass better than a move that gains nothing. */
const FUSS = 0.02;
export const PASS = { type: 'pass' } as const;

function gain(position: Position, kind: Kind): void {
  if (kind < 0) return;
  position.supply = position.supply.plus(kind);
  position.owned = position.owned.plus(kind);
}

/** The points that the solo opponent scores next, given the cards that the bot has taken. */
function opponentGain({ view, market }: Situation, taken: number): number {
  if (!view.solo) return 0;
  const [grid, locks] = [[...view.solo.grid], [...view.solo.locks]];
  market.forEach(({ puzzle }, index) => {
    if ((taken & (1 << index)) === 0) return;
    const slot = slotOf(grid, puzzle.id);
    grid[slot] = null;
    locks[slot % locks.length] = Math.max(0, locks[slot % locks.length]! - 1);
  });
  return grid[opponentTarget({ grid, locks })]?.points ?? 0;
}

function endTurnIfOver(situation: Situation, position: Position): Position {
  if (position.actionsLeft > 0) return position;
  if (position.turn === 0) position.points -= opponentGain(situation, position.taken);
  position.turn++;
  position.actionsLeft = ACTIONS_PER_TURN;
  position.masterUsed = false;
  position.blackTaken = false;
  return position;
}

function spendAction(situation: Situation, position: Position): Position {
  position.actionsLeft--;
  if (position.choice !== PASS) position.points -= FUSS;
  return endTurnIfOver(situation, position);
}

function fit(situation: Resources, parent: Position, fittings: readonly Fitting[]): Position {
  const position = follow(parent, fittings);
  const jobs = parent.jobs.slice();
  for (const { job, kind } of fittings) {
    const next = job.with(kind);
    position.supply = position.supply.minus(kind);
    if (next.full) {
      jobs.splice(jobs.indexOf(job), 1);
      position.points += job.puzzle.points;
      for (const piece of next.pieces) position.supply = position.supply.plus(piece);
      gain(position, situation.stock(position.owned).rewards[job.reward]!);
    } else jobs[jobs.indexOf(job)] = next;
  }
  position.jobs = jobs;
  if (fittings.length > 1) position.masterUsed = true;
  return position;
}

/** The pieces in the supply that bring a puzzle nearer to completion, best first. */
function usefulKinds({ evaluation }: Resources, { supply, owned }: Position, job: Job): Kind[] {
  const now = evaluation.effortOf(job, supply, owned);
  const efforts: number[] = [];
  const kinds: Kind[] = [];
  for (let kind = 0; kind < PIECES.length; kind++) {
    if ((job.wanted & supply.tally & bitOf(kind, 0)) === 0) continue;
    const effort = evaluation.effortOf(job.with(kind), supply.minus(kind), owned);
    if (effort > now + 0.5) continue;
    let at = kinds.length;
    for (; at > 0 && efforts[at - 1]! >= effort; at--) {
      kinds[at] = kinds[at - 1]!;
      efforts[at] = efforts[at - 1]!;
    }
    kinds[at] = kind;
    efforts[at] = effort;
  }
  return kinds;
}

/** Visits each placement and Master worth a look, with its action still to be spent. */
export function placements(situation: Resources, position: Position, visit: PositionCallback): void {
  const { jobs } = position;
  const options = jobs.map((job) => usefulKinds(situation, position, job));
  jobs.forEach((job, slot) => {
    for (const kind of options[slot]!) visit(fit(situation, position, [{ job, kind }]));
  });
  if (position.masterUsed || jobs.length < 2) return;

  const left = position.supply.counts.slice();
  function master(slot: number, fittings: readonly Fitting[], maySkip: boolean): void {
    const job = jobs[slot];
    if (!job) {
      if (fittings.length > 1) visit(fit(situation, position, fittings));
      return;
    }
    let tried = 0;
    for (const kind of options[slot]!) {
      if (left[kind] === 0 || tried === MASTER_OPTIONS) continue;
      tried++;
      left[kind]!--;
      master(slot + 1, [...fittings, { job, kind }], maySkip);
      left[kind]!++;
    }
    if (tried === 0 || maySkip) master(slot + 1, fittings, maySkip && tried === 0);
  }
  master(0, [], true);
}

function takes(situation: Situation, parent: Position, visit: PositionCallback): void {
  const { market, weights, view, urgency } = situation;
  if (parent.jobs.length >= MAX_PUZZLES) return;
  market.forEach((job, index) => {
    const black = job.puzzle.color === 'black' && !view.solo;
    if ((parent.taken & (1 << index)) !== 0 || (black && parent.blackTaken)) return;
    const position = follow(parent, { type: 'takePuzzle', puzzle: job.puzzle.id });
    position.jobs = [...parent.jobs, job];
    position.taken |= 1 << index;
    position.points -= weights.cardRisk * parent.turn;
    if (black && (parent.countdown <= 0 || parent.turn === parent.lastTurn)) position.blackTaken = true;
    if (black && parent.countdown > 0) position.points += urgency;
    if ((black || view.solo) && --position.countdown === 0 && parent.turn === 0) {
      position.points += situation.triggerBonus * (parent.lastTurn - 1);
      position.lastTurn = 1;
    }
    visit(position);
  });
}

export function traded(parent: Position, { move, give, take }: Trade): Position {
  const position = follow(parent, move);
  if (give >= 0) {
    position.supply = parent.supply.minus(give);
    position.owned = parent.owned.minus(give);
  }
  gain(position, take);
  return position;
}

function trades({ stock, view }: Situation, parent: Position, visit: PositionCallback): void {
  for (const trade of stock(parent.owned).trades) {
    const { give } = trade;
    if (give >= 0 && (parent.supply.counts[give] === 0 || view.round > LAST_EXCHANGE_ROUND)) continue;
    visit(traded(parent, trade));
  }
}

/** Visits the position after each move worth a look. There is always one. */
export function visitSuccessors(situation: Situation, parent: Position, visit: PositionCallback): void {
  const { reward } = situation.view;
  if (reward && parent === situation.start) {
    for (const piece of reward.options) {
      const position = follow(parent, { type: 'chooseReward', piece });
      gain(position, kindOf(piece));
      visit(endTurnIfOver(situation, position));
    }
    return;
  }
  const spend: PositionCallback = (position) => visit(spendAction(situation, position));
  spend(follow(parent, PASS));
  placements(situation, parent, spend);
  takes(situation, parent, spend);
  trades(situation, parent, spend);
}

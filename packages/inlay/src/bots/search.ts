import type { Random } from '@turnsmith/core';
import { hashOf, lineTo, type Position } from './position.js';
import type { Situation } from './situation.js';
import { PASS, visitSuccessors } from './successors.js';

/** How hard a bot looks. The work is bounded by these counts, never by a clock. */
export interface Effort {
  /** How many of its own turns it plans, this one included. */
  readonly turns: number;
  /** How many positions it keeps after each action. */
  readonly width: number;
  /** By how many points it may misjudge its next move. */
  readonly noise: number;
}

/** A line loses this share of its lag at each step. Of two equal plans the quicker wins, so none is put off for ever. */
const HASTE = 0.04;
/** The work allowed for each place in the beam. Where positions cost more, the worst ones go unexplored. */
const WORK_PER_PLACE = 60;
/** A weak move looks human, but a pass with good moves at hand looks broken. */
const MAX_PASS_SLIP = 0.4;

function advance(
  situation: Situation,
  beam: readonly Position[],
  width: number,
  jitter: () => number,
): Position[] {
  const { evaluation } = situation;
  const budget = evaluation.work + width * WORK_PER_PLACE;
  const best = new Map<number, Position>();
  // Nothing below the worst of `width` distinct positions can make the cut.
  let floor = -Infinity;
  const ranked = (): Position[] => [...best.values()].sort((a, b) => b.value - a.value).slice(0, width);

  for (const parent of beam) {
    if (parent.turn > parent.lastTurn) {
      best.set(hashOf(parent), parent);
      continue;
    }
    if (evaluation.work > budget) continue;
    visitSuccessors(situation, parent, (position) => {
      const slip = jitter();
      position.points +=
        (position.choice === PASS ? Math.min(slip, MAX_PASS_SLIP) : slip) +
        HASTE * (parent.value - beam[0]!.value);
      position.value = evaluation.valueOf(position);
      if (position.value <= floor) return;
      const hash = hashOf(position);
      if (position.value > (best.get(hash)?.value ?? -Infinity)) best.set(hash, position);
    });
    if (best.size >= 2 * width) {
      const kept = ranked();
      floor = kept.at(-1)!.value;
      best.clear();
      for (const position of kept) best.set(hashOf(position), position);
    }
  }
  return ranked();
}

/** A beam search over the bot's own actions. Returns the best line, from the position after the next move. */
export function search(situation: Situation, { turns, width, noise }: Effort, random: Random): Position[] {
  let beam = advance(situation, [situation.start], width, () => noise * random.next());
  while (beam.some(({ turn, lastTurn }) => turn < turns && turn <= lastTurn)) {
    beam = advance(situation, beam, width, () => 0);
  }
  return lineTo(beam[0]!);
}

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameRecord } from '@turnsmith/core';
import { reviewInlayGame, type InlayReview, type InlayTurnReview } from '../src/bots/index.js';
import { gameAgainstExpert } from './review-games.js';
import { turnsOf, type Gain } from './review-truth.js';

/** One turn, as the review and the playouts see it. */
export interface TrialTurn {
  readonly review: InlayTurnReview;
  readonly isListed: boolean;
  /** What the playouts' own best turn gains. */
  readonly cost: Gain;
  /** What the review's better turn gains, if the turn is listed. */
  readonly gain?: Gain;
  /** The same with the other playing policy, if that was asked for. */
  readonly beamGain?: Gain;
}

/** What one reviewed game shows. */
export interface Trial {
  readonly review: InlayReview;
  /** Of CPU time, for the review alone. */
  readonly seconds: number;
  readonly turns: readonly TrialTurn[];
}

/** The playouts that pick and measure a turn's cost use the deals below this. */
const FRESH_DEAL = 500;

async function timedReview(record: GameRecord): Promise<Omit<Trial, 'turns'>> {
  const before = process.cpuUsage();
  const review = await reviewInlayGame(record);
  const { user, system } = process.cpuUsage(before);
  return { review, seconds: (user + system) / 1e6 };
}

/** Plays a game, finds the truth about its turns and reviews it. Each step is kept in `folder`, and done only once. */
export async function runTrial(
  players: number,
  seed: number,
  folder: string,
  withBeam: boolean,
): Promise<Trial> {
  mkdirSync(folder, { recursive: true });
  async function kept<Result>(step: string, work: () => Result | Promise<Result>): Promise<Result> {
    const file = join(folder, `${players}-${seed}-${step}.json`);
    if (!existsSync(file)) writeFileSync(file, JSON.stringify(await work()));
    return JSON.parse(readFileSync(file, 'utf8')) as Result;
  }

  const record = await kept('game', () => gameAgainstExpert(players, seed));
  const played = turnsOf(record);
  const costs = await kept('costs', () => played.map((turn) => turn.cost()));
  const { review, seconds } = await kept('review', () => timedReview(record));
  const listed = review.seats.flatMap(({ costliest }) => costliest.map(({ moveCount }) => moveCount));
  const gainsBy = (policy: 'network' | 'beam'): Promise<(Gain | null)[]> =>
    kept(`review-${policy}`, () =>
      played.map((turn, at) => {
        const { moveCount, better } = review.turns[at]!;
        if (!better || !listed.includes(moveCount)) return null;
        const way = [...record.moves.slice(moveCount, better.moveCount), ...better.moves];
        return turn.gainOf(way, 0, FRESH_DEAL, policy);
      }),
    );
  const gains = await gainsBy('network');
  const beamGains = withBeam ? await gainsBy('beam') : [];
  const turns = played.map(({ moveCount }, at) => ({
    review: review.turns[at]!,
    isListed: listed.includes(moveCount),
    cost: costs[at]!,
    gain: gains[at] ?? undefined,
    beamGain: beamGains[at] ?? undefined,
  }));
  return { review, seconds, turns };
}

import { createRandom, type GameRecord } from '@turnsmith/core';
import {
  reviewInlayGame,
  type InlayBotLevel,
  type InlayReview,
  type InlayTurnReview,
} from '../src/bots/index.js';
import type { Inlay, InlayMove, InlaySetup } from '../src/index.js';
import { watch } from '../src/review/turns.js';
import { botGame, LEVELS } from './review-games.js';

/** What one reviewed game shows. It is plain JSON. */
export interface Trial {
  readonly seed: number;
  /** Of CPU time, for the review alone. */
  readonly seconds: number;
  /** Without the planted turn. */
  readonly seats: readonly { level: InlayBotLevel; meanLoss: number; mistakeShare: number }[];
  readonly planted: {
    level: InlayBotLevel;
    round: number;
    loss: number;
    isMistake: boolean;
    isListed: boolean;
  };
  /** Listed turns, with the lead that the better turn gained when both were played out on the real decks. */
  readonly claims: readonly { claimed: number; gained: number }[];
  /** `progress` runs from 0 towards 1. */
  readonly forecasts: readonly {
    progress: number;
    round: number;
    score: number;
    expected: number;
    final: number;
  }[];
}

const PASSED_TURN = Array<InlayMove>(3).fill({ type: 'pass' });

/** Any turn of the seat may be the one, its last too. Returns the record, and how many moves come before the passes. */
function plant(
  setup: InlaySetup,
  levels: readonly InlayBotLevel[],
  seat: number,
): [GameRecord<Inlay>, number] {
  const sound = botGame(setup, levels);
  const starts = watch(sound).turns.map(([first]) => first!);
  const own = starts.filter(({ view }) => view.seat === seat && view.phase !== 'finishingTouches');
  const { index } = createRandom(setup.seed!).pick(own);
  return [botGame(setup, levels, [...sound.moves.slice(0, index), ...PASSED_TURN]), index];
}

function realGain(
  { setup, moves }: GameRecord<Inlay>,
  { seat, moveIndexes, better }: InlayTurnReview,
): number {
  const leadAfter = (opening: readonly InlayMove[]): number => {
    const { players } = watch(botGame(setup, ['medium', 'medium'], opening)).stages.at(-1)!.table;
    return players[seat]!.score - players[1 - seat]!.score;
  };
  const instead = [...moves.slice(0, better!.moveCount), ...better!.moves];
  return leadAfter(instead) - leadAfter(moves.slice(0, moveIndexes.at(-1)! + 1));
}

function forecastsOf(record: GameRecord, review: InlayReview): Trial['forecasts'] {
  const { stages } = watch(record);
  const inPlay = review.forecasts.filter(({ round }) => round !== null);
  return inPlay.flatMap(({ scores, round }, index) =>
    scores.map((expected, seat) => ({
      progress: index / inPlay.length,
      round: round!,
      score: stages[index]!.table.players[seat]!.score,
      expected,
      final: stages.at(-1)!.table.players[seat]!.score,
    })),
  );
}

/** Reviews a game of two bots, in which one passes a whole turn away. Any 18 seeds in a row have every seating. */
export async function runTrial(seed: number, options: Pick<InlaySetup, 'deck'>): Promise<Trial> {
  const levels = [LEVELS[seed % 3]!, LEVELS[Math.floor(seed / 3) % 3]!];
  const [record, plantedAt] = plant({ ...options, players: 2, seed }, levels, seed % 2);
  const before = process.cpuUsage();
  const review = await reviewInlayGame(record);
  const { user, system } = process.cpuUsage(before);

  const planted = review.turns.find(({ moveCount }) => moveCount === plantedAt)!;
  const listed = review.seats.flatMap(({ costliest }) => costliest);
  return {
    seed,
    seconds: (user + system) / 1e6,
    seats: levels.map((level, seat) => {
      const own = review.turns.filter((turn) => turn.seat === seat && turn !== planted);
      const turns = own.filter(({ round }) => round !== null).length;
      const losses = own.flatMap(({ better, loss }) => (better ? loss : []));
      const lost = losses.reduce((sum, loss) => sum + loss, 0);
      return { level, meanLoss: lost / turns, mistakeShare: losses.length / turns };
    }),
    planted: {
      level: levels[planted.seat]!,
      round: planted.round!,
      loss: planted.loss,
      isMistake: planted.better !== null,
      isListed: listed.includes(planted),
    },
    claims: listed.flatMap((turn) =>
      turn === planted ? [] : { claimed: turn.loss, gained: realGain(record, turn) },
    ),
    forecasts: forecastsOf(record, review),
  };
}

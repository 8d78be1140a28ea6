import {
  createRandom,
  GameActionProcessor,
  guardPlayer,
  type Player,
  type PlayerFault,
  type Prompt,
} from '@turnsmith/core';
import { inlay, type Inlay, type InlayMove, type InlaySetup } from '@turnsmith/inlay';
import type { BotThread } from './bot-thread.js';
import type { Entrant } from './protocol.js';

/** What all games of a run have in common. */
export interface Contest {
  readonly entrants: readonly Entrant[];
  readonly setup: InlaySetup;
  readonly seed: number;
  /** For each move of a user's bot. */
  readonly timeoutMs: number;
}

/** What one bot did in one game. */
export interface Performance {
  score: number;
  /** 1 for a win, or a share of it. */
  win: number;
  readonly faults: PlayerFault[];
  actions: number;
  totalMs: number;
  slowestMs: number;
}

export interface MatchResult {
  readonly rounds: number;
  readonly finished: boolean;
  /** In the order of the entrants. */
  readonly bots: readonly Performance[];
}

/** Bots that recycle or exchange for ever would never end a game. */
export const MAX_ROUNDS = 200;
/** After so many in one game a bot is asked no more, so that one that always hangs costs little time. */
const MAX_TIMEOUTS = 3;

function seatPlayer(
  contest: Contest,
  game: number,
  seed: number,
  entrant: Entrant,
  thread: BotThread,
  record: Performance,
): Player<Inlay> {
  const benched = (): boolean =>
    record.faults.filter(({ kind }) => kind === 'timeout').length >= MAX_TIMEOUTS;

  async function askThread({ request, view, signal }: Prompt<Inlay>): Promise<InlayMove> {
    if (benched()) throw new Error('It hung too often in this game.');
    const answer = await thread.ask({ game, seed, entrant, request, view }, signal);
    if ('error' in answer) throw new Error(answer.error);
    if (request.kind === 'action') {
      record.actions++;
      record.totalMs += answer.ms;
      record.slowestMs = Math.max(record.slowestMs, answer.ms);
    }
    return answer.move!;
  }

  const guarded = guardPlayer(
    inlay,
    { getActionAsync: askThread, getRewardAsync: askThread },
    {
      // The built-in bots count nodes. A clock would make their results depend on the machine's load.
      timeoutMs: 'level' in entrant ? Infinity : contest.timeoutMs,
      seed,
      onFault: (fault) => record.faults.push(benched() ? { ...fault, kind: 'timeout' } : fault),
    },
  );
  // Starting a thread is not the bot's thinking time, so it stays outside the guard.
  return {
    getActionAsync: (prompt) => thread.start().then(() => guarded.getActionAsync(prompt)),
    getRewardAsync: (prompt) => thread.start().then(() => guarded.getRewardAsync(prompt)),
  };
}

/** Plays one game. Its deal, seating and seeds follow from its number alone, whichever threads play it. */
export async function playMatch(
  contest: Contest,
  game: number,
  threads: readonly BotThread[],
): Promise<MatchResult> {
  const { entrants } = contest;
  const random = createRandom(createRandom(contest.seed).int(2 ** 32) + game);
  const processor = new GameActionProcessor(
    inlay,
    inlay.setup({ ...contest.setup, seed: random.int(2 ** 32) }),
  );
  const bots = entrants.map((): Performance => ({
    score: 0,
    win: 0,
    faults: [],
    actions: 0,
    totalMs: 0,
    slowestMs: 0,
  }));
  const players = entrants.map((entrant, bot) =>
    seatPlayer(contest, game, random.int(2 ** 32), entrant, threads[bot]!, bots[bot]!),
  );
  const botAt = (seat: number): number => (seat + game) % entrants.length;

  while (processor.request && inlay.outcome(processor.state).rounds <= MAX_ROUNDS) {
    // In Relay, chance and not the quicker bot decides who comes first, so that a seed gives one result.
    const { seat } = random.pick(processor.requests);
    processor.process(await processor.ask(players[botAt(seat)]!, seat), seat);
  }
  const { scores, winners, rounds } = inlay.outcome(processor.state);
  scores.forEach((score, seat) => (bots[botAt(seat)]!.score = score));
  for (const seat of winners) bots[botAt(seat)]!.win = 1 / winners.length;
  return { rounds: Math.min(rounds, MAX_ROUNDS), finished: !processor.request, bots };
}

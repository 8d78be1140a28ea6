import { InputError, messageOf, phrase, phraseOf, type Phrase } from '@turnsmith/core';
import type { Game, RecordData, Refusal } from '@turnsmith/core';
import { refusalOf } from '../refusals.js';
import { RuleTimeout, type RuleRunner } from '../rule-runner.js';
import { isGameStep, type Entry, type GameStep } from './entry.js';
import type { Ledger } from './ledger.js';
import { LiveGame } from './live-game.js';

type StepEntry = Entry & GameStep;

/** A long game is played again in slices of this length, with other tables' moves between them. */
const SLICE_MS = 5;
/** A whole record is opened at one go, so it gets this many times the limit of a move. */
const TIME_FOR_A_RECORD = 4;

/**
 * Plays stored steps, and says whether they led where they led before. It rejects only with a `RuleTimeout`.
 * After that, or after false, the game is spoilt.
 */
export async function follow(game: LiveGame, entries: readonly Entry[], rules: RuleRunner): Promise<boolean> {
  const steps = entries.filter(isGameStep);
  const lastChecked = steps.findLast(({ check }) => check !== undefined);
  const goesAsStored = (step: StepEntry): boolean => {
    const made = game.play(step);
    if ('ok' in made || (made.type === 'undo' && step.type === 'undo' && made.count !== step.count))
      return false;
    return step !== lastChecked || game.check === step.check;
  };
  let next = 0;
  const playSlice = (): boolean => {
    const end = performance.now() + SLICE_MS;
    while (next < steps.length) {
      if (!goesAsStored(steps[next++]!)) return false;
      if (performance.now() > end) break;
    }
    if (next === steps.length) game.update();
    return true;
  };
  try {
    do if (!(await rules.run(playSlice))) return false;
    while (next < steps.length);
    return true;
  } catch (error) {
    if (error instanceof RuleTimeout) throw error;
    return false;
  }
}

function migrationOf(entry: Entry): RecordData | undefined {
  return entry.type === 'migrated' ? entry.record : entry.migrated;
}

function endsAsStored({ outcome }: LiveGame, ledger: Ledger): boolean {
  if (!outcome || !ledger.outcome) return (outcome !== null) === ledger.isOver;
  const { scores, winners } = ledger.outcome;
  return JSON.stringify([scores, winners]) === JSON.stringify([outcome.scores, outcome.winners]);
}

/** The game that a whole log leads to. */
export interface Replayed {
  readonly game: LiveGame;
  /** The game so far, if it was carried over from older rules and the log does not say so yet. */
  readonly migration: RecordData | null;
}

export interface Replaying {
  readonly game: Game;
  readonly rules: RuleRunner;
  readonly onError: (error: unknown) => void;
}

/** StepEntry by step, which also brings back what may be redone. Gives `null` at anything unexpected. */
async function fromSteps(
  ledger: Ledger,
  entries: readonly Entry[],
  how: Replaying,
): Promise<LiveGame | null> {
  const { record } = ledger;
  const from = entries.findLastIndex(migrationOf);
  const first =
    from < 0 ? { ...record, moves: [], movers: [], result: undefined } : migrationOf(entries[from]!)!;
  const game = await how.rules.run(
    () => new LiveGame(how.game, first, how.onError),
    from < 0 ? 1 : TIME_FOR_A_RECORD,
  );
  return (await follow(game, entries.slice(Math.max(0, from)), how.rules)) && endsAsStored(game, ledger)
    ? game
    : null;
}

/** Throws what `faultOf` explains. */
export async function replayLog(
  ledger: Ledger,
  entries: readonly Entry[],
  how: Replaying,
): Promise<Replayed> {
  const isMigrating = ledger.rulesVersion !== (how.game.rulesVersion ?? 1);
  const usual = isMigrating ? null : await fromSteps(ledger, entries, how);
  if (usual) return { game: usual, migration: null };
  // Core migrates a record, tells a harmless change from a harmful one, and names the move where it shows.
  return how.rules.run(() => {
    const game = new LiveGame(how.game, ledger.record, how.onError);
    game.update();
    const mayEndSooner = isMigrating && !ledger.isOver;
    if (!mayEndSooner && !endsAsStored(game, ledger))
      throw new InputError('drifted', `Move ${ledger.moveCount} does not end the game as it did.`);
    return { game, migration: isMigrating ? game.record : null };
  }, TIME_FOR_A_RECORD);
}

/** Why a stored game cannot be played, for the people at its table. A rule's own words could hold a secret. */
export function faultOf(error: unknown): Refusal {
  if (error instanceof RuleTimeout) return refusalOf('game-failed', error.phrase);
  // `tooOld` is core's sentence without its cause, which is whatever `migrate` has thrown.
  if (error instanceof InputError && error.code.endsWith('-rules'))
    return refusalOf(error.code, (error.phrase?.values?.tooOld as Phrase | undefined) ?? phraseOf(error));
  const move = error instanceof InputError && /\bmove (\d+)/i.exec(messageOf(error))?.[1];
  const cannotPlay = phrase('This server’s rules cannot play the stored game as it was played.');
  return refusalOf(
    'game-failed',
    move ? phrase('{cannotPlay} They differ at move {move}.', { cannotPlay, move }) : cannotPlay,
  );
}

import type { Game, Outcome, SetupOf } from '../game/game.js';
import { InputError } from '../input/input-error.js';
import { GameLine } from '../loop/game-line.js';
import { causeOfMove, causeOfSetup, checkOf, parseCheck, type CheckParts } from './checks.js';
import { blameSetup } from './open-record.js';
import type { RecordData } from './record-data.js';
import { ownChecksOf, ownResultOf } from './record.js';
import { phrase, type Phrase } from '../words/phrase.js';
import { phraseOf } from '../words/phrase-of.js';

/** How often a step is repeated to see whether it uses chance that is not in the state. */
const REPEATS = 16;

function drifted(what: Phrase): InputError {
  return new InputError(
    'drifted',
    phrase(
      '{what} Either a rule was changed without raising rulesVersion, or the game uses chance that does not come from its seed.',
      { what },
    ),
  );
}

function differsAt(move: number): InputError {
  return drifted(
    move === 0
      ? phrase('The setup no longer leads to the position that was recorded.')
      : phrase('Move {move} no longer leads to the position that was recorded.', { move }),
  );
}

function describe({ scores, winners }: Outcome): { readonly scores: string; readonly winners: string } {
  return { scores: JSON.stringify(scores), winners: JSON.stringify(winners.toSorted((a, b) => a - b)) };
}

function varies(game: Game, { cause, content }: CheckParts, repeat: () => unknown): boolean {
  return Array.from({ length: REPEATS }, repeat).some(
    (state) => parseCheck(checkOf(game, cause, state, new WeakMap()))?.content !== content,
  );
}

function compareResult(recorded: Outcome | undefined, line: GameLine<Game>): void {
  if (!recorded) return;
  const found = line.outcome;
  const [now, then] = [found && describe(found), describe(recorded)];
  if (now?.scores === then.scores && now.winners === then.winners) return;
  const values = { move: line.moveCount, ...then };
  throw drifted(
    now
      ? phrase(
          'After move {move} the game ends with scores {scoresNow} and winners {winnersNow}, but it was recorded with scores {scores} and winners {winners}.',
          { ...values, scoresNow: now.scores, winnersNow: now.winners },
        )
      : phrase(
          'After move {move} the game goes on, but it was recorded with scores {scores} and winners {winners}.',
          values,
        ),
  );
}

/** Plays a move of a record, and gives the reason if it cannot. */
function tryToPlay(line: GameLine<Game>, move: unknown, seat: number): Phrase | null {
  try {
    const result = line.play(move, seat, Infinity);
    return result.ok ? null : phraseOf(result);
  } catch (error) {
    return phraseOf(error);
  }
}

/**
 * Plays a record from `setup`, and shows each position to `onPosition`. Throws an `InputError` that names the
 * first move that is refused, or that no longer does what the record says. From a setup or a move that someone has
 * edited, the record says nothing.
 */
export function playRecord<G extends Game>(
  game: G,
  setup: SetupOf<G>,
  record: RecordData,
  onPosition?: (line: GameLine<G>) => void,
): GameLine<G> {
  const line = blameSetup(() => new GameLine(game, setup));
  let checks = ownChecksOf(record);
  /** Since when the states have differed. While their shapes differ too, the game may only have been refactored. */
  let differsSince: number | undefined;

  const expectedAt = (position: number, cause: () => string): CheckParts | undefined => {
    const expected = parseCheck(checks?.[position]);
    if (!expected || expected.cause === cause()) return expected;
    return (checks = undefined);
  };

  /** `repeat` takes the last step once more, and gives its state. */
  const compare = (expected: CheckParts | undefined, repeat: () => unknown): void => {
    const found = expected && parseCheck(line.checks.last);
    if (!found) return;
    const position = line.moveCount;
    const isFirstDifference = differsSince === undefined;
    const isSameState = found.content === expected.content;
    differsSince = isSameState ? undefined : (differsSince ?? position);
    const isChangedState =
      !isSameState && (found.shape === expected.shape || (isFirstDifference && varies(game, found, repeat)));
    // States that have differed from the start are those of a refactored game, and do not show where it changed.
    if (isChangedState || found.meaning !== expected.meaning) throw differsAt(differsSince || position);
  };

  if (checks) line.checks.keep();
  const first = expectedAt(0, () => causeOfSetup(game, record.setup));
  compare(first, () => game.setup(setup));
  onPosition?.(line);
  record.moves.forEach((move, index) => {
    const before = line.state;
    const seat = record.movers?.[index] ?? line.requests[0]?.seat ?? 0;
    const position = index + 1;
    const expected = expectedAt(position, () => causeOfMove(move, seat));
    const reason = tryToPlay(line, move, seat);
    if (reason !== null) {
      if (!expected)
        throw new InputError(
          'illegal-move',
          phrase('Move {move} is refused: {reason}', { move: position, reason }),
        );
      if (differsSince) throw differsAt(differsSince);
      throw drifted(
        phrase('Move {move} was legal when it was recorded, and is now refused: {reason}', {
          move: position,
          reason,
        }),
      );
    }
    compare(expected, () => game.apply(before, move, seat).state);
    onPosition?.(line);
  });
  const result = checks?.length === line.moveCount + 1 ? ownResultOf(record) : undefined;
  if (result?.forfeits) line.endWith(result);
  else compareResult(result, line);
  return line;
}

import { counted } from '@turnsmith/core';
import { levelOf, type Piece } from '../board/pieces.js';
import { recessCells, type Puzzle } from '../board/puzzle.js';
import { aPiece, listed } from '../narration/wording.js';
import type { InlayEvent } from '../rules/events.js';
import { pointsOf } from '../rules/standings.js';
import type { InlayView } from '../rules/view.js';

/** What a turn did, counted from its events. */
interface Facts {
  readonly passes: number;
  readonly completed: readonly Puzzle[];
  readonly taken: readonly Puzzle[];
  /** Those cards in words, as the player knew them when choosing. */
  readonly choices: readonly string[];
  readonly unfinished: readonly Puzzle[];
  readonly placed: number;
  readonly filled: number;
  readonly usesMaster: boolean;
  /** The cells of the pieces gained, less those of the pieces given back. */
  readonly growth: number;
  /** The pieces gained and not given back. */
  readonly gained: readonly Piece[];
  readonly triggersEnd: boolean;
  readonly recycles: boolean;
}

function cellsIn(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, piece) => sum + levelOf(piece), 0);
}

function factsOf({ players, seat }: InlayView, events: readonly InlayEvent[]): Facts {
  const all = <Type extends InlayEvent['type']>(type: Type): Extract<InlayEvent, { type: Type }>[] =>
    events.filter((event): event is Extract<InlayEvent, { type: Type }> => event.type === type);
  const completed = all('complete').map(({ puzzle }) => puzzle);
  const taken = all('takePuzzle').map(({ puzzle }) => puzzle);
  const gained = [...all('reward'), ...all('takePiece')].map(({ piece }) => piece);
  gained.push(...all('exchangePiece').map(({ take }) => take));
  let growth = cellsIn(gained);
  for (const { give } of all('exchangePiece')) {
    growth -= levelOf(give);
    if (gained.includes(give)) gained.splice(gained.indexOf(give), 1);
  }
  return {
    passes: all('pass').length,
    completed,
    taken,
    choices: all('takePuzzle').map(({ puzzle, from }) =>
      from === 'deck' ? `an unseen ${puzzle.color} puzzle` : describeCard(puzzle),
    ),
    unfinished: [...players[seat]!.puzzles, ...taken].filter(({ id }) => !completed.some((c) => c.id === id)),
    placed: all('place').length,
    filled: all('place').reduce((sum, { cells }) => sum + cells.length, 0),
    usesMaster: all('master').length > 0,
    growth,
    gained,
    triggersEnd: all('phase').some(({ phase }) => phase === 'endTriggered'),
    recycles: all('recycle').length > 0,
  };
}

const orNone = (count: number): string => (count === 0 ? 'none' : String(count));
const namesOf = (pieces: readonly Piece[]): string => listed(pieces.toSorted().map(aPiece));

function describeCard(puzzle: Puzzle): string {
  const size = `${recessCells(puzzle).length}-cell`;
  return `the ${size} ${puzzle.color} puzzle that pays ${counted(puzzle.points, 'point')} and ${aPiece(puzzle.reward)}`;
}

/** The cards that one turn took and the other did not, in words. */
function onlyTakenBy(one: Facts, other: Facts): string[] {
  return one.choices.filter((card) => !other.choices.includes(card));
}

/** A turn's main achievement. */
function deedOf({ completed, filled, taken, gained }: Facts): string | undefined {
  if (completed.length > 0) return `completes ${counted(completed.length, 'puzzle')}`;
  if (filled > 0) return `fills ${counted(filled, 'cell')}`;
  if (taken.length > 0) return `takes ${counted(taken.length, 'puzzle')}`;
  return gained.length > 0 ? `gets ${namesOf(gained)}` : undefined;
}

function layoutOf(events: readonly InlayEvent[]): string {
  return events
    .flatMap((event) => (event.type === 'place' ? `${event.puzzle} ${event.cells.join()}` : []))
    .sort()
    .join(';');
}

/** What the better turn does and what the played one did, or nothing if they do not differ in this way. */
type Contrast = (better: Facts, played: Facts) => readonly [does: string, did: string] | false;

const idleness: Contrast = (better, played) => {
  const deed = deedOf(better);
  if (!deed || played.passes <= better.passes) return false;
  return [
    better.passes === 0 ? `uses every action and ${deed}` : deed,
    `passed ${counted(played.passes, 'action')}`,
  ];
};

const scoring: Contrast = (better, played) => {
  const [more, fewer] = [pointsOf(better.completed), pointsOf(played.completed)];
  const deed = `completes ${counted(better.completed.length, 'puzzle')} for ${counted(more, 'point')}`;
  if (more <= fewer) return false;
  if (played.completed.length === 0) return [deed, 'completed none'];
  return [deed, `completed ${played.completed.length} for ${counted(fewer, 'point')}`];
};

const leftovers: Contrast = (better, played) => {
  const [fewer, more] = [pointsOf(better.unfinished), pointsOf(played.unfinished)];
  const left = fewer === 0 ? 'no points' : counted(fewer, 'point');
  return fewer < more && [`leaves ${left} in unfinished puzzles`, `left ${more}`];
};

const mastery: Contrast = (better, played) =>
  better.usesMaster &&
  better.placed > played.placed && [
    `places ${counted(better.placed, 'piece')} with the help of Master`,
    `placed ${orNone(played.placed)}`,
  ];

const completing: Contrast = ({ completed }, played) =>
  completed.length > played.completed.length && [
    `completes ${counted(completed.length, 'puzzle')}`,
    `completed ${orNone(played.completed.length)}`,
  ];

// A large piece that came by an exchange is little growth, but would read as the better of the two.
const growing: Contrast = (better, played) =>
  better.growth > played.growth && cellsIn(better.gained) > cellsIn(played.gained) && shapes(better, played);

const filling: Contrast = ({ filled }, played) =>
  filled > played.filled && [`fills ${counted(filled, 'cell')}`, `filled ${orNone(played.filled)}`];

const timing: Contrast = (better, played) =>
  better.triggersEnd !== played.triggersEnd &&
  (better.triggersEnd
    ? ['triggers the end of the game', 'did not']
    : ['lets the game go on', 'triggered its end']);

const choosing: Contrast = (better, played) => {
  const [wanted] = onlyTakenBy(better, played);
  const [unwanted] = onlyTakenBy(played, better);
  if (wanted) return [`takes ${wanted}`, unwanted ? `took ${unwanted}` : 'did not'];
  return unwanted !== undefined && [`does without ${unwanted}`, 'took it'];
};

const stocking: Contrast = ({ taken }, played) =>
  taken.length > played.taken.length && [
    `takes ${counted(taken.length, 'puzzle')} to work on`,
    `took ${orNone(played.taken.length)}`,
  ];

const recycling: Contrast = (better, played) =>
  played.recycles && !better.recycles && ['spends no action on recycling', 'did'];

const shapes: Contrast = (better, played) =>
  better.gained.length > 0 &&
  namesOf(better.gained) !== namesOf(played.gained) && [
    `gets ${namesOf(better.gained)}`,
    played.gained.length > 0 ? `got ${namesOf(played.gained)}` : 'got no new piece',
  ];

const thrift: Contrast = ({ placed }, played) =>
  placed < played.placed && [
    `pays for ${placed === 0 ? 'no touch' : counted(placed, 'piece')}`,
    `paid for ${played.placed}`,
  ];

/** The most telling first. */
function contrastsAt({ phase }: InlayView, isLast: boolean): Contrast[] {
  if (phase === 'finishingTouches') return [scoring, thrift];
  if (isLast) return [idleness, scoring, leftovers, mastery, filling, choosing, recycling, shapes];
  return [
    idleness,
    timing,
    recycling,
    scoring,
    mastery,
    completing,
    growing,
    stocking,
    filling,
    choosing,
    shapes,
  ];
}

/**
 * One sentence on how a better turn differs from the played one. It states only what their events show.
 * @param view The player's, at the start of both.
 * @param isLast Whether only finishing touches follow for the player.
 */
export function explain(
  view: InlayView,
  betterEvents: readonly InlayEvent[],
  playedEvents: readonly InlayEvent[],
  isLast: boolean,
): string {
  const [better, played] = [factsOf(view, betterEvents), factsOf(view, playedEvents)];
  for (const contrast of contrastsAt(view, isLast)) {
    const found = contrast(better, played);
    if (found) return `The better turn ${found[0]}, where the turn played ${found[1]}.`;
  }
  const [first, second] = [betterEvents, playedEvents].map(layoutOf);
  return first === second
    ? 'The better turn fills the same cells as the turn played, and differs only in its other choices.'
    : 'The better turn lays its pieces out differently from the turn played.';
}

import { levelOf, type Piece } from '../board/pieces.js';
import { cardOf, type Puzzle } from '../board/puzzle.js';
import type { InlayEvent } from '../rules/events.js';
import { pointsOf } from '../rules/standings.js';
import type { InlayView } from '../rules/view.js';
import type { Gap } from './compare.js';
import { meanOf, type Playout } from './evaluator.js';
import type { InlayReason } from './results.js';

/** What a turn did, counted from its events. */
interface Facts {
  readonly passes: number;
  readonly completed: readonly Puzzle[];
  /** From among the face-up cards. */
  readonly taken: readonly Puzzle[];
  readonly blindDraws: number;
  readonly placed: number;
  readonly filled: number;
  readonly usesMaster: boolean;
  /** The cells of the pieces gained, less those of the pieces given back. */
  readonly growth: number;
  /** The pieces gained and not given back, in order. */
  readonly gained: readonly Piece[];
  readonly recycles: boolean;
  /** The same for two turns that cover the same cells with the same pieces. */
  readonly layout: string;
}

/** Two ways to play one turn, and where each led. */
interface Pair {
  readonly view: InlayView;
  readonly better: Facts;
  readonly played: Facts;
  readonly gap: Gap;
}

type Finder = (pair: Pair) => InlayReason | false;

/** Something follows from a turn if it does on this share of the guessed decks. */
const MOSTLY = 0.6;

function cellsIn(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, piece) => sum + levelOf(piece), 0);
}

function factsOf(events: readonly InlayEvent[]): Facts {
  const all = <Type extends InlayEvent['type']>(type: Type): Extract<InlayEvent, { type: Type }>[] =>
    events.filter((event): event is Extract<InlayEvent, { type: Type }> => event.type === type);
  const gained = [...all('reward'), ...all('takePiece')].map(({ piece }) => piece);
  gained.push(...all('exchangePiece').map(({ take }) => take));
  let growth = cellsIn(gained);
  for (const { give } of all('exchangePiece')) {
    growth -= levelOf(give);
    if (gained.includes(give)) gained.splice(gained.indexOf(give), 1);
  }
  const spots = all('place').map(
    ({ puzzle, cells }) => `${puzzle} ${cells.toSorted((a, b) => a - b).join()}`,
  );
  return {
    passes: all('pass').length,
    completed: all('complete').map(({ puzzle }) => puzzle),
    taken: all('takePuzzle').flatMap(({ puzzle, from }) => (from === 'deck' ? [] : [cardOf(puzzle)])),
    blindDraws: all('takePuzzle').filter(({ from }) => from === 'deck').length,
    placed: spots.length,
    filled: all('place').reduce((sum, { cells }) => sum + cells.length, 0),
    usesMaster: all('master').length > 0,
    growth,
    gained: gained.sort(),
    recycles: all('recycle').length > 0,
    layout: spots.sort().join(';'),
  };
}

function has(cards: readonly Puzzle[], card: Puzzle): boolean {
  return cards.some(({ id }) => id === card.id);
}

function onlyTakenBy(one: Facts, other: Facts): Puzzle[] {
  return one.taken.filter((card) => !has(other.taken, card));
}

function shareOf(playouts: readonly Playout[], holds: (playout: Playout, deal: number) => boolean): number {
  return playouts.length === 0 ? 0 : meanOf(playouts.map((playout, deal) => Number(holds(playout, deal))));
}

const idleness: Finder = ({ better, played }) =>
  played.passes > better.passes && { code: 'passed', actions: played.passes };

/** An unfinished card is the cause if the points that it takes off make up a good part of the loss. */
const unfinished: Finder = ({ view, played, gap }) => {
  const risks = [...view.players[view.seat]!.puzzles, ...played.taken].map((card) => {
    const stays = (playout: Playout): boolean => has(playout.unfinished, card);
    const risk = shareOf(gap.playouts.played, stays) - shareOf(gap.playouts.other, stays);
    return { puzzle: cardOf(card), cost: risk * card.points };
  });
  const [worst] = risks.sort((a, b) => b.cost - a.cost);
  const total = risks.reduce((sum, { cost }) => sum + cost, 0);
  if (!worst || total <= Math.max(0, gap.mean / 4)) return false;
  return { code: view.phase === 'normal' ? 'could-end-first' : 'stays-unfinished', puzzle: worst.puzzle };
};

const timing: Finder = ({ gap: { playouts } }) => {
  const endsFirst = (one: readonly Playout[], other: readonly Playout[]): boolean =>
    shareOf(one, ({ lastRound }, deal) => lastRound < other[deal]!.lastRound) >= MOSTLY;
  if (endsFirst(playouts.played, playouts.other)) return { code: 'ends-too-soon' };
  return endsFirst(playouts.other, playouts.played) && { code: 'ends-too-late' };
};

const recycling: Finder = ({ better, played }) => played.recycles && !better.recycles && { code: 'recycled' };

const scoring: Finder = (pair) => {
  const [better, played] = [pointsOf(pair.better.completed), pointsOf(pair.played.completed)];
  return better > played && { code: 'scores-more', better, played };
};

const mastery: Finder = ({ better, played }) =>
  better.usesMaster &&
  better.placed > played.placed && { code: 'master', better: better.placed, played: played.placed };

const completing: Finder = (pair) => {
  const [better, played] = [pair.better.completed.length, pair.played.completed.length];
  return better > played && { code: 'completes-more', better, played };
};

const denying: Finder = ({ better, played, gap }) => {
  const puzzle = onlyTakenBy(better, played).find(
    (card) => shareOf(gap.playouts.played, ({ onOffer }) => !has(onOffer, card)) >= MOSTLY,
  );
  return puzzle !== undefined && { code: 'left-to-rival', puzzle };
};

const shapes: Finder = ({ better, played }) =>
  better.gained.length > 0 &&
  better.gained.join() !== played.gained.join() && {
    code: 'other-pieces',
    better: better.gained,
    played: played.gained,
  };

// A large piece that came by an exchange is little growth, but would read as the better of the two.
const growing: Finder = (pair) =>
  pair.better.growth > pair.played.growth &&
  cellsIn(pair.better.gained) > cellsIn(pair.played.gained) &&
  shapes(pair);

const filling: Finder = ({ better, played }) =>
  better.filled > played.filled && { code: 'fills-more', better: better.filled, played: played.filled };

const thrift: Finder = ({ better, played }) =>
  better.placed < played.placed && { code: 'fewer-touches', better: better.placed, played: played.placed };

const choosing: Finder = (pair) => {
  const [better, played] = [onlyTakenBy(pair.better, pair.played), onlyTakenBy(pair.played, pair.better)];
  return better.length + played.length > 0 && { code: 'other-puzzles', better, played };
};

const drawing: Finder = ({ better, played }) =>
  played.blindDraws > better.blindDraws && { code: 'drew-blind' };

/** The most telling first. */
function findersAt({ phase }: InlayView): Finder[] {
  if (phase === 'finishingTouches') return [unfinished, scoring, thrift];
  const later = phase === 'finalRound' ? [] : [completing, growing, denying];
  return [idleness, unfinished, timing, recycling, scoring, mastery, ...later, filling];
}

/**
 * Why a turn is better than the one played: the cause, and then any difference in the puzzles taken.
 * @param view The player's, at the start of both.
 */
export function reasonsFor(
  view: InlayView,
  betterEvents: readonly InlayEvent[],
  playedEvents: readonly InlayEvent[],
  gap: Gap,
): InlayReason[] {
  const pair = { view, better: factsOf(betterEvents), played: factsOf(playedEvents), gap };
  const found = (finders: readonly Finder[]): InlayReason[] => finders.flatMap((find) => find(pair) || []);
  const reasons = [...found(findersAt(view)).slice(0, 1), ...found([choosing, drawing])];
  if (reasons.length > 0) return reasons;
  return [shapes(pair) || { code: pair.better.layout === pair.played.layout ? 'other-choices' : 'layout' }];
}

import {
  flipShape,
  openCells,
  orientationsOf,
  PIECES,
  rotateShape,
  shapeOf,
  type HeldPuzzle,
  type InlayActionConstructors,
  type Piece,
  type Placement,
  type Shape,
} from '@turnsmith/inlay';
import { Creator } from '../play/creator.js';
import type { RunningGame } from '../play/running-game.js';
import type { Point } from '../terminal/canvas.js';
import { ARROWS, cycle, isArrow, listStep, tabStep, type Key } from '../terminal/keys.js';
import { SIDE } from './card-art.js';
import { pieceOfKey } from './piece-zone.js';

const columnOf = (cell: number): number => cell % SIDE;
const rowOf = (cell: number): number => Math.floor(cell / SIDE);

function cornerOf(cells: readonly number[]): Point {
  return { x: Math.min(...cells.map(columnOf)), y: Math.min(...cells.map(rowOf)) };
}

/** The cells of a shape with its corner at a point, or as near to it as stays on the card. */
function cellsAt(shape: Shape, { x, y }: Point): number[] {
  const within = (start: number, offsets: number[]): number =>
    Math.max(0, Math.min(start, SIDE - 1 - Math.max(...offsets)));
  const corner = within(y, shape.map(rowOf)) * SIDE + within(x, shape.map(columnOf));
  return shape.map((cell) => cell + corner);
}

/** One cell further. Over the side of a card it comes onto the next of `puzzles`, which are ids. */
function shifted(held: Placement, way: Point, puzzles: readonly string[]): Placement {
  const shape = shapeOf(held.cells);
  const { x, y } = cornerOf(held.cells);
  const cells = cellsAt(shape, { x: x + way.x, y: y + way.y });
  if (way.x === 0 || cornerOf(cells).x !== x) return { ...held, cells };
  const puzzle = puzzles.at((puzzles.indexOf(held.puzzle) + way.x) % puzzles.length)!;
  return { ...held, puzzle, cells: cellsAt(shape, { x: way.x > 0 ? 0 : SIDE, y }) };
}

function isSameSpot(a: Placement, b: Placement): boolean {
  return a.puzzle === b.puzzle && a.cells.every((cell) => b.cells.includes(cell));
}

/** Turned or flipped. If it then fits somewhere that it overlaps, it slips into that spot. */
function reshaped(held: Placement, change: (shape: Shape) => Shape, spots: readonly Placement[]): Placement {
  const shape = change(shapeOf(held.cells));
  const turned = { ...held, cells: cellsAt(shape, cornerOf(held.cells)) };
  const overlap = ({ cells }: Placement): number =>
    cells.filter((cell) => turned.cells.includes(cell)).length;
  const near = spots.filter(
    (spot) =>
      spot.puzzle === held.puzzle && String(shapeOf(spot.cells)) === String(shape) && overlap(spot) > 0,
  );
  return near.sort((a, b) => overlap(b) - overlap(a))[0] ?? turned;
}

/** How the player's puzzles take part in the draft. */
export interface BoardMarks {
  readonly placements: readonly Placement[];
  /** The last of `placements`, while the keys still move it. */
  readonly held: Placement | null;
  /** Where the held piece could go, or with none held, where any could. */
  readonly spots: readonly Placement[];
  /** The pieces that have somewhere to go. */
  readonly pieces: readonly Piece[];
}

type Placer = Creator<InlayActionConstructors, 'place'> | Creator<InlayActionConstructors, 'master'>;

/**
 * The player's puzzles, as the creator of placements and Master. The piece in hand is the last one of the draft,
 * so the reason beside Confirm follows it from cell to cell.
 */
export class BoardZone {
  readonly #running: RunningGame<InlayActionConstructors>;
  readonly #place: Creator<InlayActionConstructors, 'place'>;
  readonly #master: Creator<InlayActionConstructors, 'master'>;
  /** The constructor's targets from before the piece in hand joined the draft. */
  #targetsBelow: readonly Placement[] = [];

  constructor(running: RunningGame<InlayActionConstructors>) {
    const hooks = { closed: () => (this.#targetsBelow = []) };
    this.#running = running;
    this.#place = new Creator(running.manager, 'place', hooks);
    this.#master = new Creator(running.manager, 'master', hooks);
  }

  get #placer(): Placer {
    return this.#master.draft ? this.#master : this.#place;
  }

  get #targets(): readonly Placement[] {
    if (this.#placer.isTrying) return this.#targetsBelow;
    return this.#placer.targets.flatMap((edit) => ('piece' in edit ? [edit] : []));
  }

  /** `null` unless one of its actions is open. */
  get marks(): BoardMarks | null {
    const { draft, isTrying } = this.#placer;
    if (!draft) return null;
    const held = isTrying ? draft.placements.at(-1)! : null;
    const targets = this.#targets;
    return {
      placements: draft.placements,
      held,
      spots: targets.filter(({ piece }) => !held || piece === held.piece),
      pieces: PIECES.filter((piece) => targets.some((target) => target.piece === piece)),
    };
  }

  /** Takes a piece in hand, in place of the one held. By default the largest that fits somewhere. */
  pickUp(puzzles: readonly HeldPuzzle[], piece: Piece | undefined = this.marks?.pieces.at(-1)): void {
    if (!piece) return;
    const lastUsed = this.marks?.placements.at(-1)?.puzzle;
    const spots = this.#targets.filter((target) => target.piece === piece);
    const puzzle = puzzles.find(({ id }) => id === lastUsed) ?? puzzles[0]!;
    // With nowhere to go it is held all the same, so that the verdict says why.
    const misfit = {
      piece,
      puzzle: puzzle.id,
      cells: cellsAt(orientationsOf(piece)[0]!, cornerOf(openCells(puzzle))),
    };
    this.#hold(spots.find((spot) => spot.puzzle === puzzle.id) ?? spots[0] ?? misfit);
  }

  /** Turns the use of Master on or off for the pieces being placed. */
  toggleMaster(): void {
    const held = this.marks?.held;
    this.#place.withdraw();
    this.#place.send({ useMaster: !this.#place.draft?.useMaster });
    if (held) this.#hold(held);
  }

  press(key: Key, puzzles: readonly HeldPuzzle[]): boolean {
    const { marks } = this;
    if (!marks) return false;
    const { held, placements } = marks;
    if (pieceOfKey(key)) this.pickUp(puzzles, pieceOfKey(key));
    else if (key === 'backspace' || key === 'delete') this.#placer.send({ remove: placements.length - 1 });
    else if (held) return this.#handle(key, held, marks.spots, puzzles);
    else if (listStep(key)) this.pickUp(puzzles);
    else return false;
    return true;
  }

  #handle(key: Key, held: Placement, spots: readonly Placement[], puzzles: readonly HeldPuzzle[]): boolean {
    const ids = puzzles.map(({ id }) => id);
    if (isArrow(key)) this.#hold(shifted(held, ARROWS[key], ids));
    else if (key === 'r' || key === 'f')
      this.#hold(reshaped(held, key === 'r' ? rotateShape : flipShape, spots));
    else if (tabStep(key)) {
      const present = spots.findIndex((spot) => isSameSpot(spot, held));
      const onThisPuzzle = spots.find((spot) => spot.puzzle === held.puzzle);
      this.#hold((present < 0 ? onThisPuzzle : undefined) ?? cycle(spots, present, tabStep(key)) ?? held);
    } else if (key === 'n') {
      const puzzle = cycle(ids, ids.indexOf(held.puzzle), 1)!;
      const there = spots.filter((spot) => spot.puzzle === puzzle);
      const sameWay = there.find(({ cells }) => String(shapeOf(cells)) === String(shapeOf(held.cells)));
      this.#hold(sameWay ?? there[0] ?? { ...held, puzzle });
    } else if (key !== 'space') return false;
    else if (this.#running.manager.state.canConfirm) this.#placer.keep();
    else this.#running.warn('This piece cannot stay here. Move it, or take it back with Backspace.');
    return true;
  }

  #hold(placement: Placement): void {
    this.#targetsBelow = this.#targets;
    this.#placer.tryOut(placement);
  }
}

import { neighbour, sameCell, tileAt } from '@turnsmith/delve';
import type { Cell, DelveActionConstructors, DelveView, Direction, StepMove } from '@turnsmith/delve';
import { Creator } from '../play/creator.js';
import type { RunningGame } from '../play/running-game.js';
import { cycle, isArrow, tabStep, type Arrow, type Key } from '../terminal/keys.js';

const DIRECTIONS: Readonly<Record<Arrow, Direction>> = {
  up: 'north',
  right: 'east',
  down: 'south',
  left: 'west',
};

/** The monsters in sight, the stairs, and the keys and chests left behind, nearest first. */
function landmarksOf(view: DelveView): Cell[] {
  const things = view.tiles.flatMap((row, y) =>
    Array.from(row.matchAll(/[^ #.]/g), ({ index }) => ({ x: index, y })),
  );
  const distance = ({ x, y }: Cell): number => Math.abs(x - view.hero.x) + Math.abs(y - view.hero.y);
  const worthGoing = things.filter(
    (cell) =>
      tileAt(view, cell) !== 'emptyChest' && !view.monsters.some((monster) => sameCell(monster, cell)),
  );
  return [...view.monsters, ...worthGoing].sort((a, b) => distance(a) - distance(b));
}

/** The map as a creator of steps and paths. All that it keeps is its cursor. */
export class MapZone {
  readonly #running: RunningGame<DelveActionConstructors>;
  readonly #step: Creator<DelveActionConstructors, 'step'>;
  readonly #path: Creator<DelveActionConstructors, 'path'>;
  readonly #travel: Creator<DelveActionConstructors, 'travel'>;
  #cursor: Cell | null = null;

  constructor(running: RunningGame<DelveActionConstructors>) {
    this.#running = running;
    this.#step = new Creator(running.manager, 'step');
    this.#travel = new Creator(running.manager, 'travel');
    this.#path = new Creator(running.manager, 'path', { closed: () => (this.#cursor = null) });
  }

  /** The tile being aimed at. */
  get cursor(): Cell | null {
    return this.#cursor;
  }

  /** Whether a key adds to a path, and does not move the hero at once. */
  get isPlanning(): boolean {
    const { manager } = this.#running;
    const canStep = manager.actionZones.state.buttons.some(({ type, enabled }) => type === 'step' && enabled);
    return this.#running.isInteractive && (!canStep || manager.state.actionType === 'path');
  }

  /** The tiles that the rest of this turn can reach. */
  get reach(): Cell[] {
    if (!this.isPlanning) return [];
    return this.#path.targets.flatMap((target) => (target.type === 'route' ? [target.to] : []));
  }

  press(key: Key, view: DelveView): boolean {
    if (isArrow(key) && this.#cursor) this.#aim(neighbour(this.#cursor, DIRECTIONS[key]), view);
    else if (isArrow(key)) this.#move({ type: 'step', direction: DIRECTIONS[key] });
    else if (key === '.' || key === 'space') this.#move({ type: 'wait' });
    else if (tabStep(key)) this.#aimAtLandmark(tabStep(key), view);
    else if (key === 'x') this.#explore();
    else if (key === 'p') this.#running.manager.actionZones.press('path');
    else if (key === 'g') this.#toggleCursor(view);
    else return false;
    return true;
  }

  #move(step: StepMove): void {
    this.#cursor = null;
    if (this.isPlanning) return this.#path.send(step);
    this.#step.send(step);
    this.#confirmAtOnce();
  }

  #explore(): void {
    this.#cursor = null;
    if (this.isPlanning) return this.#path.send({ type: 'explore' });
    this.#travel.send({ type: 'explore' });
    this.#confirmAtOnce();
  }

  #confirmAtOnce(): void {
    const { manager } = this.#running;
    const { verdict } = manager.state;
    if (verdict.ok) return manager.confirm();
    manager.cancel();
    this.#running.warn(verdict.message);
  }

  #toggleCursor(view: DelveView): void {
    const wasAiming = this.#cursor !== null;
    this.#running.manager.cancel();
    if (wasAiming) return;
    this.#running.manager.requestAction('path');
    this.#cursor = view.hero;
  }

  #aimAtLandmark(step: number, view: DelveView): void {
    const landmarks = landmarksOf(view);
    const present = landmarks.findIndex((cell) => this.#cursor && sameCell(cell, this.#cursor));
    const next = cycle(landmarks, present, step);
    if (next) this.#aim(next, view);
    else this.#running.warn('You know of nothing to go to yet. Press x to explore.');
  }

  #aim({ x, y }: Cell, view: DelveView): void {
    if (x < 0 || y < 0 || x >= view.width || y >= view.height) return;
    this.#cursor = { x, y };
    this.#path.tryOut({ type: 'route', to: this.#cursor });
  }
}

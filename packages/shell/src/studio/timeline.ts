// The steps that were tried from one setup, as branches, and the place among them that is shown.

export interface MoveStep {
  readonly seat: number;
  readonly move: unknown;
}

/** New contents for some zones, or for some members of a hand-written game's state. */
export interface EditStep {
  readonly edit: Readonly<Record<string, unknown>>;
}

export type Step = MoveStep | EditStep;

export interface Timeline {
  /** Each lists its steps from the start of the game. */
  readonly branches: readonly (readonly Step[])[];
  readonly branch: number;
  /** How many of that branch's steps lead to the position shown. */
  readonly at: number;
}

export const EMPTY_TIMELINE: Timeline = { branches: [[]], branch: 0, at: 0 };

export function isMove(step: Step): step is MoveStep {
  return 'move' in step;
}

/** How many steps two lists have in common at their start. */
export function sharedLength(one: readonly Step[], other: readonly Step[]): number {
  const differing = one.findIndex(
    (step, index) => step !== other[index] && JSON.stringify(step) !== JSON.stringify(other[index]),
  );
  return differing < 0 ? one.length : differing;
}

export function stepsOf({ branches, branch }: Timeline): readonly Step[] {
  return branches[branch]!;
}

/** Shows the position that `path` leads to. No step is lost: a path that leaves its branch becomes another. */
export function follow(timeline: Timeline, path: readonly Step[]): Timeline {
  const { branches, branch } = timeline;
  const at = path.length;
  const shared = sharedLength(path, stepsOf(timeline));
  if (shared === at) return { branches, branch, at };
  if (shared === stepsOf(timeline).length) return { branches: branches.with(branch, path), branch, at };
  const holding = branches.findIndex((steps) => sharedLength(path, steps) === at);
  if (holding >= 0) return { branches, branch: holding, at };
  return { branches: [...branches, path], branch: branches.length, at };
}

/** A new branch that ends after `at` steps of the present one. */
export function branchAt(timeline: Timeline, at: number): Timeline {
  const { branches } = timeline;
  return { branches: [...branches, stepsOf(timeline).slice(0, at)], branch: branches.length, at };
}

export function showBranch({ branches }: Timeline, branch: number): Timeline {
  return { branches, branch, at: branches[branch]!.length };
}

/** Deletes the present branch, which must not be the only one. */
export function deleteBranch({ branches, branch }: Timeline): Timeline {
  return showBranch({ ...EMPTY_TIMELINE, branches: branches.toSpliced(branch, 1) }, Math.max(0, branch - 1));
}

function isStep(step: unknown): step is Step {
  const { seat, edit } = Object(step) as Partial<MoveStep & EditStep>;
  return 'move' in Object(step) ? Number.isInteger(seat) : typeof edit === 'object' && edit !== null;
}

/** A timeline that has been in storage, or the empty one. */
export function readTimeline(stored: unknown): Timeline {
  const { branches, branch, at } = Object(stored) as Timeline;
  const isWhole =
    Array.isArray(branches) &&
    branches.every((steps: unknown) => Array.isArray(steps) && steps.every(isStep)) &&
    Object.hasOwn(branches, branch) &&
    Number.isInteger(at) &&
    at >= 0;
  return isWhole ? { branches, branch, at } : EMPTY_TIMELINE;
}

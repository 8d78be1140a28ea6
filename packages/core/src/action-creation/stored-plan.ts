import type { Refusal } from '../game/verdict.js';
import type { HumanPlayer } from '../players/human-player.js';
import type { HumanPlayerActionCreationManager } from './action-creation-manager.js';
import type { DraftState } from './draft-state.js';
import { INTERRUPTED } from './transitions.js';

// These are functions and not methods, so that a bundle which stores no plan carries none of them.

/** What is left of a confirmed plan, as JSON. */
export interface StoredPlan {
  readonly seat: number;
  readonly turn: number;
  readonly actionType: string;
  readonly remaining: readonly unknown[];
  /** What `continuePlan` is given. Absent if JSON would change it, and then the plan cannot be resumed. */
  readonly confirmed?: { readonly draft: unknown; readonly view: unknown };
}

/** A member that is `undefined` reads the same once JSON has left it out. */
function survivesJson(value: unknown, parents: readonly unknown[] = []): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true;
  if (typeof value !== 'object' || parents.includes(value)) return false;
  const survives = (member: unknown): boolean => survivesJson(member, [...parents, value]);
  if (Array.isArray(value)) return value.every(survives);
  const isPlain = Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && Object.values(value).every((member) => member === undefined || survives(member));
}

function change(
  { screen }: HumanPlayerActionCreationManager,
  seat: number,
  changes: Partial<DraftState>,
): void {
  screen.enqueue(() => screen.controllerOf(seat).change((state) => ({ ...state, ...changes })));
}

/** The plan that each seat has running. */
export function storePlans({ screen }: HumanPlayerActionCreationManager): StoredPlan[] {
  return [...screen.controllers.values()].flatMap(({ state: { plan } }) => {
    if (!plan) return [];
    const { seat, turn, actionType, remaining, draft, view } = plan;
    const confirmed = { draft, view };
    return { seat, turn, actionType, remaining, ...(survivesJson(confirmed) && { confirmed }) };
  });
}

/** Checks the shape of a stored plan. Its moves are verified when their time comes. */
export function isStoredPlan(value: unknown): value is StoredPlan {
  const { seat, turn, actionType, remaining } = Object(value) as Record<keyof StoredPlan, unknown>;
  const hasMoves = Array.isArray(remaining) && remaining.length > 0;
  return hasMoves && typeof seat === 'number' && typeof turn === 'number' && typeof actionType === 'string';
}

/** Lets a plan go on with its seat's next request. If it cannot, it is dropped as interrupted. */
export function resumePlan(
  manager: HumanPlayerActionCreationManager,
  player: HumanPlayer,
  { seat, turn, actionType, remaining, confirmed }: StoredPlan,
): void {
  if (!confirmed || !Object.hasOwn(manager.screen.builders, actionType))
    return change(manager, seat, { planDropped: INTERRUPTED });
  const plan = { seat, turn, actionType, remaining, player, draft: confirmed.draft, view: confirmed.view };
  change(manager, seat, { plan, planDropped: null });
}

export function whyPlanDropped({ screen }: HumanPlayerActionCreationManager, seat: number): Refusal | null {
  return screen.controllers.get(seat)?.state.planDropped ?? null;
}

/** Ends a seat's plan and gives no reason: for one that goes on elsewhere, or whose end is told another way. */
export function forgetPlan(manager: HumanPlayerActionCreationManager, seat: number): void {
  change(manager, seat, { plan: null, planDropped: null });
}

import { createContext, use, useEffect, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { Subject } from 'rxjs';
import { hooks, usePlan } from '../context.js';
import type { Draft } from '../plan.js';
import { offeredButtons, Picking, type Outcome, type Source } from './picking.js';

/** What a zone shows of the draft, and how it adds to it. */
export interface ZoneInput {
  /** Whether any action that is on offer picks from the zone. */
  readonly isLive: boolean;
  /** The name of the action that is being drafted, if one is. */
  readonly action: string | null;
  /** The pieces or places that lead towards a legal move. */
  readonly targets: readonly unknown[];
  /** Those that are in the draft, in the order in which they were picked. */
  readonly chosen: readonly unknown[];
  /** Picks one, or takes it back. If the rules refuse it, the draft stays as it is and the prompt says why. */
  pick(this: void, pick: unknown): void;
  /** Takes one copy out of a bundle. */
  unpick(this: void, pick: unknown): void;
}

interface Input {
  readonly picking: Picking;
  /** Why the last tap did nothing, until the draft or the position changes. */
  readonly refusal: string | null;
  refuse(this: void, sentence: string): void;
  /** The zones that a component of the game's own offers, once for each such component. */
  readonly offered: readonly string[];
  setOffered(this: void, change: (zones: readonly string[]) => readonly string[]): void;
}

const InputContext = /* @__PURE__ */ createContext<Input | null>(null);

export function InputProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const plan = usePlan();
  const controls = hooks.useControls();
  const state = hooks.useActionState((whole) => whole);
  const buttons = hooks.useActionZones((zones) => zones.buttons);
  const picking = useMemo(
    () => new Picking(plan, controls, state, buttons),
    [plan, controls, state, buttons],
  );
  const [refused, setRefused] = useState<{ readonly at: Picking; readonly sentence: string } | null>(null);
  const [offered, setOffered] = useState<readonly string[]>([]);

  // The only action on offer needs no button, so that its prompt shows at once.
  const [only, another] = offeredButtons(buttons);
  const toOpen = state.request && state.actionType === null && only?.enabled && !another ? only.type : null;
  useEffect(() => {
    if (toOpen !== null && plan.constructors[toOpen]!.choices.length > 0) controls.requestAction(toOpen);
  }, [toOpen, state.request, controls, plan]);

  const input = useMemo(
    () => ({
      picking,
      refusal: refused?.at === picking ? refused.sentence : null,
      refuse: (sentence: string) => setRefused({ at: picking, sentence }),
      offered,
      setOffered,
    }),
    [picking, refused, offered],
  );
  return <InputContext value={input}>{children}</InputContext>;
}

export function useRefusal(): Pick<Input, 'refusal' | 'refuse'> {
  return use(InputContext)!;
}

export function useOfferedZones(): readonly string[] {
  return use(InputContext)!.offered;
}

/** Says that a component of the game's own offers a zone's choices, so that they need no picker. */
export function useOffering(zone: string): void {
  const { setOffered } = use(InputContext)!;
  useLayoutEffect(() => {
    setOffered((zones) => [...zones, zone]);
    return () => setOffered((zones) => zones.toSpliced(zones.indexOf(zone), 1));
  }, [zone, setOffered]);
}

/** Joins the manager as a creator of each of these actions. Gives the function that sends a modification. */
function useCreators(types: readonly string[]): (type: string, modification: Draft) => void {
  const controls = hooks.useControls();
  const subjects = useMemo(() => new Map(types.map((type) => [type, new Subject<Draft>()])), [types]);
  useEffect(() => {
    const ignore = (): void => {};
    const callbacks = { onActionRequested: ignore, onActionCanceled: ignore, onActionConfirmed: ignore };
    const joined = [...subjects].map(([type, actionModified$]) =>
      controls.registerCreator(type, { actionModified$, ...callbacks }),
    );
    return () => joined.forEach((registration) => registration.unsubscribe());
  }, [controls, subjects]);
  return (type, modification) => {
    controls.requestAction(type);
    const subject = subjects.get(type);
    if (subject) subject.next(modification);
    else controls.modify(type, modification);
  };
}

/** A picker comes and goes with its action, so only a zone that stays `joins`: the last creator to leave cancels a draft. */
export function useInput(source: Source, joins: boolean): ZoneInput {
  const { constructors } = usePlan();
  const controls = hooks.useControls();
  const { picking, refuse } = use(InputContext)!;
  const zone = joins && 'zone' in source ? source.zone : null;
  const types = useMemo(
    () =>
      Object.keys(constructors).filter((type) =>
        constructors[type]!.choices.some((choice) => choice.zone === zone),
      ),
    [constructors, zone],
  );
  const send = useCreators(types);
  const carryOut = (outcome: Outcome): void => {
    if ('refusal' in outcome) return refuse(outcome.refusal);
    send(outcome.type, outcome.modification);
    if (constructors[outcome.type]!.isInstant && controls.state.canConfirm) controls.confirm();
  };
  return {
    isLive: picking.isLive(source),
    action: picking.action,
    targets: picking.targetsOn(source),
    chosen: picking.chosenOn(source),
    pick: (pick) => carryOut(picking.outcomeOf(source, pick)),
    unpick: (pick) => carryOut(picking.withoutOne(source, pick)),
  };
}

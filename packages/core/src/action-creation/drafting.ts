import type { Prompt } from '../players/player.js';
import type { Builder, Builders } from './builder.js';
import { andThen, stepTo, type Machine, type OpenAction, type Step } from './machine.js';
import { REWARD } from './reward-constructor.js';

export function fitsRequest(type: string, prompt: Prompt): boolean {
  return (type === REWARD) === (prompt.request.kind === 'reward');
}

function startWith(builder: Builder | undefined, type: string, prompt: Prompt): OpenAction | null {
  if (!builder) return null;
  const started = builder.start(prompt);
  return started ? { type, builder, drafts: [started.draft] } : startWith(builder.understudy, type, prompt);
}

/** The open action if it is of `type`, else an empty one, or `null` if there can be none now. */
export function draftOf(builders: Builders, { asked, open }: Machine, type: string): OpenAction | null {
  if (!asked || !fitsRequest(type, asked.prompt)) return null;
  return open?.type === type ? open : startWith(builders[type], type, asked.prompt);
}

/** Makes `action` the open one, in place of any other. */
export function takeUp(machine: Machine, action: OpenAction): Step {
  return andThen(cancelAction(machine), (next) =>
    stepTo({ ...next, open: action }, { call: 'onActionRequested', detail: action.type }),
  );
}

function moreWorkOf(open: OpenAction | null, displaced: OpenAction | null): OpenAction | null {
  if (!open || open.drafts.length === 1) return displaced;
  return displaced && displaced.drafts.length > open.drafts.length ? displaced : open;
}

export function openAction(builders: Builders, machine: Machine, type: string): Step {
  const action = draftOf(builders, machine, type);
  if (!action || action === machine.open) return stepTo(machine);
  // A reward opens by itself, so the person has not yet seen why their plan was dropped.
  const planDropped = type === REWARD ? machine.planDropped : null;
  return takeUp({ ...machine, planDropped, displaced: moreWorkOf(machine.open, machine.displaced) }, action);
}

export function restoreDraft(machine: Machine): Step {
  const { open, displaced } = machine;
  return displaced ? takeUp({ ...machine, displaced: moreWorkOf(open, null) }, displaced) : stepTo(machine);
}

export function cancelAction(machine: Machine): Step {
  if (!machine.open) return stepTo(machine);
  return stepTo({ ...machine, open: null }, { call: 'onActionCanceled', detail: machine.open.type });
}

/** Modifies the draft of `type` that `opened` leads to. If the constructor throws, all stays as it was `before`. */
export function modify(before: Machine, opened: Step, type: string, modification: unknown): Step {
  const { asked, open } = opened.machine;
  if (!asked || open?.type !== type) return opened;
  const modified = open.builder.modify(open.drafts.at(-1), modification, asked.prompt);
  if (!modified) return stepTo(before);
  if (modified.draft === open.drafts.at(-1)) return opened;
  return andThen(opened, (next) =>
    stepTo({ ...next, open: { ...open, drafts: [...open.drafts, modified.draft] } }),
  );
}

export function stepBack(machine: Machine): Step {
  const { open } = machine;
  if (!open || open.drafts.length === 1) return stepTo(machine);
  return stepTo({ ...machine, open: { ...open, drafts: open.drafts.slice(0, -1) } });
}

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rest } from '../test-support/ladder-table.js';
import { climb, ROPE } from '../test-support/ladder.js';
import { PEEK, waitingTable } from '../test-support/narrow-ladder.js';

const STEPS = [
  ...(['climb', 'climb', 'trek', 'request', 'press', 'cancel', 'hint'] as const),
  ...(['undo', 'redo', 'rival', 'rival', 'otherDevice'] as const),
];

/** Plays `steps`, and gives each draft that the person built, newest first, beside what restoring brings back. */
async function play(steps: readonly (typeof STEPS)[number][], plansAhead: boolean) {
  const { planner: controls, session } = waitingTable({ top: 1000 });
  if (plansAhead) controls.run();
  const built: unknown[] = [];
  const moveFor = (seat: number): void => {
    if (session.state.request?.kind === 'reward') session.play(ROPE, seat);
    else if (!session.play(climb(1), seat).ok) session.play(PEEK, seat);
  };

  for (const [index, step] of steps.entries()) {
    if (step === 'climb' || step === 'trek') {
      const before = controls.state.draft;
      // Each modification is another number, so that no two drafts are alike.
      controls.modify(step, index + 1);
      const { actionType, draft } = controls.state;
      if (actionType !== step) continue;
      const isContinued = built.length > 0 && built[0] === before && draft.length > 1;
      built.splice(0, isContinued ? 1 : 0, draft);
    } else if (step === 'request') controls.requestAction('peek');
    else if (step === 'press') controls.actionZones.press('climb');
    else if (step === 'cancel') controls.cancel();
    else if (step === 'hint') controls.suggest('climb', [1, 2]);
    else if (step === 'rival') moveFor(0);
    else if (step === 'otherDevice') moveFor(1);
    else session[step]();
  }

  while (session.state.request?.seat !== 1 || session.state.request.kind !== 'action')
    moveFor(session.state.request!.seat);
  await rest();
  controls.cancel();
  const restored: unknown[] = [];
  while (controls.state.displaced && !restored.includes(controls.state.displaced.draft)) {
    controls.restoreDraft();
    restored.push(controls.state.draft);
  }
  return { built, restored };
}

test.each([false, true])(
  'each draft that a person built and did not play can be restored, newest first (planning ahead: %s)',
  async (plansAhead) => {
    let drafts = 0;
    const scripts = fc.array(fc.constantFrom(...STEPS), { maxLength: 60, size: 'max' });
    const property = fc.asyncProperty(scripts, async (steps) => {
      const { built, restored } = await play(steps, plansAhead);
      expect(restored).toEqual(built);
      drafts += built.length;
    });
    await fc.assert(property, { seed: 19, numRuns: 300 });
    expect(drafts).toBeGreaterThan(300);
  },
);

// oxlint-disable vitest/no-conditional-expect -- `met` shows that the conditions arise
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ActionVerifier, type SeatControls } from '../index.js';
import { rest, spyController, spyCreator } from '../test-support/ladder-table.js';
import { climb, ROPE, type ladderConstructors } from '../test-support/ladder.js';
import { narrowLadder, PEEK, waitingTable } from '../test-support/narrow-ladder.js';

type Controls = SeatControls<typeof ladderConstructors>;
type Table = ReturnType<typeof waitingTable>;

const PERSON = {
  one: (controls: Controls) => controls.modify('climb', 1),
  two: (controls: Controls) => controls.modify('climb', 2),
  stepBack: (controls: Controls) => controls.stepBack(),
  cancel: (controls: Controls) => controls.cancel(),
  reward: (controls: Controls) => controls.modify('reward', ROPE),
  confirm: (controls: Controls) => controls.confirm(),
};
const OTHERS = {
  rivalOne: ({ session }: Table) => session.play(climb(1), 0),
  rivalTwo: ({ session }: Table) => session.play(climb(2), 0),
  rivalPeeks: ({ session }: Table) => session.play(PEEK, 0),
  rivalReward: ({ session }: Table) => session.play(ROPE, 0),
  undo: ({ session }: Table) => session.undo(),
};
const STEPS = [...Object.keys(PERSON), ...Object.keys(OTHERS), 'confirm', 'one'];

function listenTo(controls: Controls): string[] {
  const heard: string[] = [];
  controls.registerController(spyController(heard));
  controls.registerCreator('climb', spyCreator<number>(heard, 'climb'));
  return heard;
}

test('to the game and the manager, planning is a person who drafts the moment that they are asked', async () => {
  const met = { handedOver: 0, spoilt: 0 };
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...STEPS), { minLength: 80, maxLength: 120 }),
    async (steps) => {
      const [planned, plain] = [waitingTable({ top: 12 }), waitingTable({ top: 12 })];
      const { planner, session } = planned;
      const heard = [listenTo(planned.manager), listenTo(plain.manager), listenTo(planner)] as const;
      planner.run();

      for (const step of steps) {
        const before = planner.state;
        if (step in PERSON) {
          for (const controls of [planner, plain.manager]) PERSON[step as keyof typeof PERSON](controls);
        } else {
          for (const table of [planned, plain]) OTHERS[step as keyof typeof OTHERS](table);
          if (before.ahead && before.actionType === 'climb' && session.state.request) {
            expect(planner.state.draft).toBe(before.draft);
            plain.manager.requestAction('climb');
            for (const rungs of before.draft) plain.manager.modify('climb', rungs);
            if (!planner.state.ahead) met.handedOver++;
          }
        }
        await rest();

        const { ahead, actions, canConfirm, actionType } = planner.state;
        expect(session.record).toEqual(plain.session.record);
        // What was canceled out of turn can be restored, and the other person never built it.
        expect({ ...planned.manager.state, displaced: null }).toEqual({
          ...plain.manager.state,
          displaced: null,
        });
        expect(heard[0]).toEqual(heard[1]);
        expect(ahead !== undefined).toBe(session.state.request?.seat === 0);
        if (ahead && actions.length > 0) {
          const { view } = narrowLadder.turnAhead!(session.view(1))!;
          const { ok } = new ActionVerifier(narrowLadder, view).verifyPlan(actions);
          expect([ahead.verdict.ok, canConfirm]).toEqual([ok, false]);
          if (!ok) met.spoilt++;
        }
        const cycle = heard[2].flatMap((call) =>
          call.startsWith('climb') ? [call.endsWith('requested')] : [],
        );
        expect(cycle).toEqual(cycle.map((_, index) => index % 2 === 0));
        expect(cycle.at(-1) ?? false).toBe(actionType === 'climb');
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 100 });
  expect(Math.min(met.handedOver, met.spoilt)).toBeGreaterThan(50);
});

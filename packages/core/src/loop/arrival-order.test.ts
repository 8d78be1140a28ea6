import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameSessionManager, HumanPlayer, HumanPlayerActionCreationManager } from '../index.js';
import { readRecord, Replay, writeRecord, type Prompt } from '../index.js';
import { bazaar, bazaarConstructors, bid, BONUSES, grab } from '../test-support/bazaar.js';
import type { Bazaar, BazaarMove } from '../test-support/bazaar.js';
import { rest } from '../test-support/ladder-table.js';

const setup = { players: 3, turns: 3 };
const SEATS = [0, 1, 2];
type Made = { seat: number; move: BazaarMove };

/** The model: nothing but a list of moves, played from the start for every question. */
function playOut(moves: Made[]) {
  let state = bazaar.setup(setup);
  let finalUpTo = 0;
  for (const [index, { seat, move }] of moves.entries()) {
    const asked = bazaar.requests!(state).map((request) => request.seat);
    if (!asked.includes(seat) || !bazaar.verify(bazaar.view(state, seat), move).ok) return null;
    const next = bazaar.apply(state, move, seat);
    if (next.revealed) finalUpTo = index + 1;
    state = next.state;
  }
  return { state, finalUpTo };
}

function withoutLastAction(moves: Made[], seat: number) {
  const { finalUpTo } = playOut(moves)!;
  const own = moves.slice(finalUpTo).filter((made) => made.seat === seat);
  const step = own.slice(own.at(-1)?.move.type === 'bonus' ? -2 : -1);
  const others = moves.filter((made) => !step.includes(made));
  return step.length > 0 && playOut(others) ? others : null;
}

const anyMove = fc.constantFrom<BazaarMove>(
  ...[0, 1, 1, 2].map(grab),
  bid(1),
  bid(2),
  BONUSES[0]!,
  BONUSES[1]!,
  { type: 'follow' },
  { type: 'follow' },
  { type: 'peek' },
);
const command = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ kind: fc.constant('send' as const), seat: fc.constantFrom(1, 2), move: anyMove }),
  },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant('draft' as const), move: anyMove }) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant('confirm' as const) }) },
  {
    weight: 2,
    arbitrary: fc.record({ kind: fc.constant('undo' as const), seat: fc.constantFrom(...SEATS) }),
  },
);

test('in any order of arrival, the session agrees with a plain list of moves', async () => {
  const met = { races: 0, undos: 0, undosUnderOthers: 0, refusedUndos: 0, survivals: 0 };
  const property = fc.asyncProperty(fc.array(command, { minLength: 20, maxLength: 40 }), async (commands) => {
    const waiting = new Map<number, { prompt: Prompt<Bazaar>; answer: (move: BazaarMove) => void }>();
    const ask = (prompt: Prompt<Bazaar>) =>
      new Promise<BazaarMove>((answer) => waiting.set(prompt.request.seat, { prompt, answer }));
    const bot = { getActionAsync: ask, getRewardAsync: ask };
    const manager = new HumanPlayerActionCreationManager(bazaarConstructors);
    const players = [new HumanPlayer<Bazaar>(), bot, bot];
    const session = new GameSessionManager({ game: bazaar, setup, players, actionManager: manager });
    const refusals: (boolean | undefined)[] = [];
    session.refusals$.subscribe(({ lostRace }) => refusals.push(lostRace));
    const run = session.run().catch(() => {});
    let moves: Made[] = [];

    for (const next of commands) {
      const before = manager.state;
      let undoAnswers = [true];
      if (next.kind === 'send') {
        const asked = waiting.get(next.seat);
        // A bot sends what was legal when it was asked, which others may have spoilt since.
        if (!asked || asked.prompt.signal.aborted || !asked.prompt.verifier.verify(next.move).ok) continue;
        waiting.delete(next.seat);
        asked.answer(next.move);
        if (playOut([...moves, next])) moves.push(next);
        else met.races++;
      } else if (next.kind === 'draft') {
        manager.cancel();
        manager.modify(before.request?.kind === 'reward' ? 'reward' : 'act', next.move);
      } else if (next.kind === 'confirm') {
        if (before.canConfirm) moves.push({ seat: 0, move: before.actions[0]! });
        manager.confirm();
      } else {
        const without = withoutLastAction(moves, next.seat);
        const feed = session.feedFor(next.seat);
        undoAnswers = [without !== null, feed.state.undo.ok, feed.undo().ok];
        if (without) met[moves.at(-1)!.seat === next.seat ? 'undos' : 'undosUnderOthers']++;
        else if (feed.state.undo.ok === false && feed.state.undo.code === 'relied-on') met.refusedUndos++;
        moves = without ?? moves;
      }
      await rest();
      expect(new Set(undoAnswers).size).toBe(1);

      const { state } = playOut(moves)!;
      const requests = bazaar.requests!(state);
      expect(session.state.requests).toEqual(requests);
      expect(session.record.moves).toEqual(moves.map(({ move }) => move));
      for (const seat of SEATS) {
        expect(session.feedFor(seat).view()).toEqual(bazaar.view(state, seat));
        expect(session.feedFor(seat).log()).toEqual(session.logFor(seat));
      }
      const live = [...waiting].filter(([, { prompt }]) => !prompt.signal.aborted).map(([seat]) => seat);
      expect([...(manager.state.request ? [0] : []), ...live].toSorted((a, b) => a - b)).toEqual(
        requests.map(({ seat }) => seat),
      );
      const { actions, canConfirm, view, request, draft } = manager.state;
      expect(view).toEqual(request && bazaar.view(state, 0));
      expect(canConfirm).toBe(
        actions.length > 0 && playOut([...moves, { seat: 0, move: actions[0]! }]) !== null,
      );
      const survives = 'seat' in next && next.seat !== 0 && before.actions.length > 0;
      expect(survives ? draft : null).toBe(survives ? before.draft : null);
      if (survives) met.survivals++;
    }

    expect(refusals.filter((lostRace) => !lostRace)).toEqual([]);
    const record = readRecord(writeRecord(session.record));
    const resumed = new GameSessionManager({ game: bazaar, record, players: [] });
    expect(new Replay(bazaar, record).view(1)).toEqual(session.view(1));
    expect(SEATS.map((seat) => resumed.feedFor(seat).state.undo)).toEqual(
      SEATS.map((seat) => session.feedFor(seat).state.undo),
    );
    session.abort();
    await run;
  });
  await fc.assert(property, { seed: 10, numRuns: 200 });
  expect(Object.entries(met).filter(([, count]) => count === 0)).toEqual([]);
});

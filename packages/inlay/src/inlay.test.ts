import { createRandom } from '@turnsmith/core';
import { checkGame } from '@turnsmith/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  faceUpPuzzles,
  inlay,
  PIECES,
  SOLO_LEVELS,
  standings,
  type InlayMove,
  type InlaySetup,
  type InlayState,
} from './index.js';
import { playOut, viewOf, type PlayedMove } from './test-support/tables.js';

const setups = fc.record({
  players: fc.integer({ min: 1, max: 5 }),
  seed: fc.nat(),
  piecesPerShape: fc.constantFrom(5, 15),
  level: fc.constantFrom(...SOLO_LEVELS),
});

function inEveryGame(check: (steps: PlayedMove[]) => void): void {
  fc.assert(
    fc.property(setups, (setup) => check(playOut(setup))),
    { seed: 1, numRuns: 15, endOnFailure: true },
  );
}

const afterEveryMove = (check: (step: PlayedMove) => void) => inEveryGame((steps) => steps.forEach(check));
const hiddenIds = ({ decks }: InlayState) => [...decks.white, ...decks.black].map(({ id }) => id);

function allCards(state: InlayState): string[] {
  const view = viewOf(state);
  const owned = view.players.flatMap(({ puzzles, completed }) => [...puzzles, ...completed]);
  const shown = [...faceUpPuzzles(view), ...owned, ...(view.solo?.opponentCompleted ?? [])];
  return [...shown.map(({ id }) => id), ...hiddenIds(state)].sort();
}

function allPieces(state: InlayState): string[] {
  const { reserve, players } = viewOf(state);
  const loose = [reserve, ...players.map(({ supply }) => supply)].flatMap((counts) =>
    PIECES.flatMap((piece) => Array<string>(counts[piece]).fill(piece)),
  );
  return [
    ...loose,
    ...players.flatMap(({ puzzles }) => puzzles.flatMap(({ placed }) => placed.map(({ piece }) => piece))),
  ];
}

function freeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(freeze);
  return Object.freeze(value);
}

test('cards are conserved, and the decks are as large as the view says', () => {
  afterEveryMove(({ before, state }) => {
    expect(allCards(state)).toEqual(allCards(before));
    expect(viewOf(state).deckSizes).toEqual({
      white: state.decks.white.length,
      black: state.decks.black.length,
    });
  });
});

test('pieces are conserved, but for those left on puzzles completed by finishing touches', () => {
  afterEveryMove(({ before, state, events }) => {
    const touching = viewOf(before).phase === 'finishingTouches';
    const spent = events.flatMap((event) => (touching && event.type === 'complete' ? event.placed : []));
    expect([...allPieces(state), ...spent.map(({ piece }) => piece)].sort().join()).toBe(
      allPieces(before).sort().join(),
    );
  });
});

test('no state or move is ever mutated', () => {
  inEveryGame((steps) => {
    let state = freeze(structuredClone(steps[0]!.before));
    for (const { move } of steps) {
      inlay.preview(viewOf(state), freeze(move));
      state = freeze(inlay.apply(state, move).state);
    }
    expect(state).toEqual(steps.at(-1)!.state);
  });
});

test('states and events survive JSON', () => {
  inEveryGame((steps) => {
    const sample = steps.map(({ state, events }, index) => [index % 20 === 0 && state, events]);
    expect(JSON.parse(JSON.stringify(sample))).toStrictEqual(sample);
  });
});

test('no view names a card that lies in a deck', () => {
  afterEveryMove(({ state }) => {
    const views = JSON.stringify([inlay.view(state, 0), viewOf(state)]);
    expect(hiddenIds(state).filter((id) => views.includes(`"${id}"`))).toEqual([]);
  });
});

test('a move counts as revealing exactly when a card leaves a deck', () => {
  afterEveryMove(({ before, state, revealed }) => {
    expect(revealed).toBe(hiddenIds(before).some((id) => !hiddenIds(state).includes(id)));
  });
});

test('the preview agrees with the move, unless a card is revealed or a reward opens', () => {
  afterEveryMove(({ before, move, state, revealed }) => {
    const view = viewOf(before);
    const [preview, after] = [inlay.preview(view, move), inlay.view(state, view.seat)];
    if (after.reward && (move.type !== 'chooseReward' || !preview)) return;
    expect(JSON.stringify(preview)).toBe(JSON.stringify(revealed ? null : after));
  });
});

test('the score sheet adds up to the final scores', () => {
  inEveryGame((steps) => {
    const { state } = steps.at(-1)!;
    const lines = standings(viewOf(state)).filter(({ seat }) => seat !== null);
    expect(lines.map(({ total }) => total)).toEqual(
      lines.map(({ seat }) => inlay.outcome(state).scores[seat!]),
    );
  });
});

test('verify refuses any value that is no move, without throwing', () => {
  const views = playOut({ players: 2, seed: 1 }).map(({ before }) => viewOf(before));
  fc.assert(
    fc.property(
      fc.constantFrom(...views),
      fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true }),
      (view, move) => {
        expect(inlay.verify(view, move)).toMatchObject({ ok: false, code: expect.any(String) });
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('verify refuses a legal move once any one of its values is replaced by junk', () => {
  const JUNK = [undefined, null, -1, 0.5, 25, NaN, '', '0', '__proto__', true, {}, [null], () => 0];
  const random = createRandom(1);
  function damaged(value: unknown): unknown {
    if (typeof value !== 'object' || random.int(4) === 0) return random.pick(JUNK);
    const [key, inner] = random.pick(Object.entries(value!));
    return Object.assign(structuredClone(value!), { [key]: damaged(inner) });
  }
  afterEveryMove(({ before, move }: { before: InlayState; move: InlayMove }) => {
    expect(inlay.verify(viewOf(before), damaged(move)).ok).toBe(false);
  });
});

test.each<InlaySetup>([
  ...[1, 2, 3, 4, 5].map((players) => ({ players })),
  { players: 5, relay: true, piecesPerShape: 5 },
  { players: 6, relay: true },
])('it keeps the game contract and the secret of its decks, with %o', (setup) => {
  const { varied } = checkGame(inlay, {
    games: 1,
    setup: (seed) => ({ ...setup, seed }),
    vary: ({ table, decks }, _seat, random) => ({
      table,
      decks: { white: random.shuffle(decks.white), black: random.shuffle(decks.black) },
    }),
  });
  expect(varied).toBeGreaterThan(50);
});

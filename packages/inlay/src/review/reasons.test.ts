import { createRandom } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { chooseInlayMove, reviewInlayGame } from '../bots/index.js';
import { inlay, levelOf, pieceName, PIECES, recessCells } from '../index.js';
import type { InlayEvent, InlayMove, InlayState, InlayView, Puzzle } from '../index.js';
import { playOut } from '../test-support/tables.js';
import { explain } from './why.js';

function playTurn(start: InlayState, choose: (view: InlayView) => InlayMove) {
  const [moves, events]: [InlayMove[], InlayEvent[]] = [[], []];
  let state = start;
  while (state.table.turn === start.table.turn && inlay.request(state)) {
    moves.push(choose(state.table));
    const step = inlay.apply(state, moves.at(-1)!);
    events.push(...step.events);
    state = step.state;
  }
  return { moves, events, before: start.table, after: state.table };
}

type Turn = ReturnType<typeof playTurn>;

/** Reads a turn off its moves and the table, where `explain` reads its events. */
function measure({ moves, before, after }: Turn) {
  const [was, is] = [before.players[before.seat]!, after.players[before.seat]!];
  const points = (cards: readonly Puzzle[]) => cards.reduce((sum, card) => sum + card.points, 0);
  const placements = moves.flatMap((move) =>
    move.type === 'master' ? move.placements : move.type === 'place' ? [move] : [],
  );
  const done = is.completed.slice(was.completed.length);
  const owned = [...is.puzzles, ...done];
  return {
    count: (type: InlayMove['type']) => moves.filter((move) => move.type === type).length,
    done: done.length,
    scored: points(done),
    unfinished: points(is.puzzles),
    placed: placements.length,
    filled: placements.reduce((sum, { piece }) => sum + levelOf(piece), 0),
    layout: placements
      .map(({ puzzle, cells }) => `${puzzle} ${cells.toSorted((a, b) => a - b).join()}`)
      .sort(),
    triggers: before.phase === 'normal' && after.phase !== 'normal',
    gained: PIECES.flatMap((piece) =>
      Array<string>(Math.max(0, before.reserve[piece] - after.reserve[piece])).fill(pieceName(piece)),
    ),
    cards: moves.flatMap((move) => {
      if (move.type !== 'takePuzzle') return [];
      const card = owned.find(({ id }) => id === move.puzzle);
      if (!card) return `an unseen ${move.deck} puzzle`;
      return `the ${recessCells(card).length}-cell ${card.color} puzzle that pays ${card.points} point and a ${pieceName(card.reward)}`;
    }),
  };
}

type Measure = ReturnType<typeof measure>;

/** Every clause that is true of a turn, with no plurals. `other` is the turn that it is set against. */
function trueClauses(turn: Measure, other: Measure): string[] {
  const amount = (count: number) => (count === 0 ? 'none' : count);
  const pieces = turn.gained.toSorted().join();
  const deeds = [
    `completes ${turn.done} puzzle`,
    `fills ${turn.filled} cell`,
    `takes ${turn.cards.length} puzzle`,
    `gets ${pieces}`,
  ];
  const only = turn.cards.filter((card) => !other.cards.includes(card));
  const lacks = other.cards.filter((card) => !turn.cards.includes(card));
  return [
    ...deeds,
    ...(turn.count('pass') === 0 ? deeds.map((deed) => `uses every action and ${deed}`) : []),
    `passed ${turn.count('pass')} action`,
    `completes ${turn.done} puzzle for ${turn.scored} point`,
    `completed ${amount(turn.done)}`,
    `completed ${turn.done} for ${turn.scored} point`,
    `leaves ${turn.unfinished || 'no'} point in unfinished puzzle`,
    `left ${turn.unfinished}`,
    ...(turn.count('master') > 0 ? [`places ${turn.placed} piece with the help of Master`] : []),
    `placed ${amount(turn.placed)}`,
    `filled ${amount(turn.filled)}`,
    `got ${pieces || 'no new piece'}`,
    `takes ${turn.cards.length} puzzle to work on`,
    `took ${amount(turn.cards.length)}`,
    `pays for ${turn.placed === 0 ? 'no touch' : `${turn.placed} piece`}`,
    `paid for ${turn.placed}`,
    ...(turn.triggers ? ['triggers the end of the game', 'triggered its end'] : ['lets the game go on']),
    turn.count('recycle') > 0 ? 'did' : 'spends no action on recycling',
    ...only.flatMap((card) => [`takes ${card}`, `took ${card}`, 'took it']),
    ...lacks.map((card) => `does without ${card}`),
    ...(lacks.length > 0 || (other.triggers && !turn.triggers) ? ['did not'] : []),
  ];
}

function plain(clause: string): string {
  const singular = clause.replace(/(point|puzzle|cell|piece|action)s/g, '$1').replace('an L', 'a L');
  const [, verb, list] = /^(.*(?:gets|got)) (a .*)$/.exec(singular) ?? [];
  return list
    ? `${verb} ${list
        .slice(2)
        .split(/(?:,| and) an? /)
        .sort()
        .join()}`
    : singular;
}

function expectTrue(why: string, better: Turn, played: Turn) {
  const [, does, did] = /^The better turn (.*), where the turn played (.*)\.$/.exec(why) ?? [];
  const [first, second] = [measure(better), measure(played)];
  const halves = does
    ? [trueClauses(first, second).includes(plain(does)), trueClauses(second, first).includes(plain(did!))]
    : [why.includes('same cells') === (first.layout.join(';') === second.layout.join(';'))];
  expect({ why, halves }).toEqual({ why, halves: halves.map(() => true) });
}

test('both halves of each sentence are true, over hundreds of pairs of turns', () => {
  const random = createRandom(1);
  const kinds = new Set<string>();
  const players = [
    (view: InlayView) => chooseInlayMove(view, { level: 'medium' }),
    (view: InlayView) => chooseInlayMove(view, { level: 'easy', seed: random.int(100) }),
    (view: InlayView) => inlay.sampleMove(view, random),
  ];
  for (let seed = 1; seed <= 8; seed++) {
    const steps = playOut({ players: 2, seed }, players[seed % 2]);
    for (const { before } of steps.filter(
      (step, at) => step.before.table.turn !== steps[at - 1]?.before.table.turn,
    )) {
      const turns = players.map((choose) => playTurn(before, choose));
      for (const [better, played] of [
        [turns[0]!, turns[1]!],
        [turns[0]!, turns[2]!],
        [turns[1]!, turns[0]!],
      ] as const) {
        const why = explain(before.table, better.events, played.events, before.table.phase === 'finalRound');
        expectTrue(why, better, played);
        kinds.add(why.split(' ')[3]!);
      }
    }
  }
  expect([...kinds]).toEqual(
    expect.arrayContaining([
      'uses',
      'completes',
      'places',
      'gets',
      'fills',
      'takes',
      'leaves',
      'spends',
      'triggers',
      'lets',
      'pays',
    ]),
  );
});

test('each sentence of a review is true of its two turns, when they are played on the real decks', async () => {
  const random = createRandom(2);
  const dealt = inlay.resolveSetup({ players: 2, seed: 5 });
  const setup = { ...dealt, deck: dealt.deck!.slice(0, -4) };
  const steps = playOut(setup, (view) =>
    view.seat === 0 ? chooseInlayMove(view, { level: 'easy' }) : inlay.sampleMove(view, random),
  );
  const moves = steps.map(({ move }) => move);
  const review = await reviewInlayGame({
    format: 'turnsmith-record',
    version: 1,
    game: 'inlay',
    setup,
    moves,
  });
  const mistakes = review.turns.filter(({ better }) => better);
  expect(mistakes.length).toBeGreaterThan(5);
  for (const { moveCount, better } of mistakes) {
    const follow = (line: InlayMove[]) => playTurn(steps[moveCount]!.before, () => line.shift()!);
    const instead = [...moves.slice(moveCount, better!.moveCount), ...better!.moves];
    expectTrue(better!.why, follow(instead), follow(moves.slice(moveCount)));
  }
});

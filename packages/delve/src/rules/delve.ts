import { ONLOOKER, type Game, type GameRequest, type Transition, type Random } from '@turnsmith/core';
import { isTurnOver, legalMoves, moveHero, nextTurn, targetOf, verify } from './verify.js';
import { litCells, lookAround } from './light.js';
import { isSeen, moveMonsters } from './monsters.js';
import { delveOutcome } from './score.js';
import { deal, parseSetup, resolveSetup, setup } from './setup.js';
import { tileAt } from './tiles.js';
import type { DelveEvent, DelveMove, DelveOutcome, DelveSetup, DelveState, DelveView } from './types.js';

function request({ status, turn, offer }: DelveState): GameRequest<DelveMove> | null {
  if (status !== 'playing') return null;
  if (offer.length === 0) return { kind: 'action', seat: 0, turn };
  return {
    kind: 'reward',
    seat: 0,
    turn,
    options: offer.map((treasure) => ({ type: 'takeTreasure', treasure })),
  };
}

function view(state: DelveState, seat: number): DelveView {
  const { turn, status, stepsLeft, hero, known, lit, offer, solidChests } = state;
  // In the order of sighting, because the order of moving would tell where on the map each one started.
  const monsters = state.monsters.filter(({ id }) => id > 0).sort((a, b) => a.id - b.id);
  const size = { width: known[0]!.length, height: known.length };
  return { seat, turn, status, stepsLeft, hero, monsters, tiles: known, lit, offer, solidChests, ...size };
}

function apply(state: DelveState, move: DelveMove): Transition<DelveState, DelveEvent> {
  const moved = moveHero(state, move);
  const looked = lookAround(moved.board);
  const events = [...moved.events, ...looked.events];
  if (!isTurnOver(looked.board)) return { state: looked.board, events, revealed: looked.discovered };

  const answered = moveMonsters(looked.board);
  const lookedAgain = lookAround(answered.board);
  return {
    state: nextTurn(lookedAgain.board),
    events: [...events, { type: 'turnEnded' }, ...answered.events, ...lookedAgain.events],
    // Always, or the flag itself would tell whether any monster is still moving in the dark.
    revealed: true,
  };
}

/**
 * Assumes that the dark holds no surprise. It cannot tell what an unseen tile is, what a monster in sight
 * will do, or which treasure will be chosen before the next step.
 */
function preview(before: DelveView, move: DelveMove): DelveView | null {
  const isStep = move.type === 'step' || move.type === 'wait';
  if (isStep && tileAt(before, targetOf(before.hero, move)) === null) return null;
  const { board } = moveHero(before, move);
  if (board.offer.length > 0) return null;
  const after = { ...board, lit: litCells(board) };
  if (!isTurnOver(after)) return after;
  return after.monsters.length === 0 ? nextTurn(after) : null;
}

/** The type of `delve`, for `ViewOf<Delve>`, hooks and managers. */
export interface Delve extends Game<DelveState, DelveView, DelveMove, DelveSetup, DelveEvent, DelveOutcome> {
  readonly id: string;
  outcome(this: void, state: DelveState): DelveOutcome;
  preview(this: void, view: DelveView, move: DelveMove): DelveView | null;
  filterEvent(this: void, event: DelveEvent, seat: number): DelveEvent | null;
  parseSetup(this: void, input: unknown): DelveSetup;
  resolveSetup(this: void, options: DelveSetup): DelveSetup;
  sampleMove(this: void, view: DelveView, random: Random): DelveMove;
}

/**
 * Delve: one hero looks for the way out of a dark dungeon.
 * @example
 * const state = delve.setup({ map: ['@k.c.m>'], seed: 1 });
 * delve.verify(delve.view(state, 0), { type: 'step', direction: 'east' }); // { ok: true }
 */
export const delve: Delve = {
  id: 'delve',
  setup,
  request,
  view,
  publicView: (state) => view(state, ONLOOKER),
  verify,
  apply,
  preview,
  parseSetup,
  resolveSetup,
  deal,
  outcome: delveOutcome,
  filterEvent: (event) => (isSeen(event) ? event : null),
  sampleMove: (seen, random) => random.pick(legalMoves(seen)),
};

// Prints what a record and a deck cost at a usual size and beyond: the table in docs/records.md.
import { createRandom, GameActionProcessor, readRecord, Replay, writeRecord } from '@turnsmith/core';
import type { Game, GameRecord } from '@turnsmith/core';
import { delve } from '@turnsmith/delve';
import { inlay, readDeck } from '@turnsmith/inlay';
import { deckOf, deckText } from '../src/test-support/decks.js';

const ROUNDS = 15;
const SAMPLE_MS = 100;
const COPIES = 50;

/** CPU time, so that other programs on the machine matter little. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function sample(work: () => unknown): number {
  const start = cpuMs();
  let runs = 0;
  for (; cpuMs() - start < SAMPLE_MS; runs++) work();
  return (cpuMs() - start) / runs;
}

/** The best of several samples, since a busy machine can only add time. */
function bestMs(work: () => unknown): number {
  return Math.min(...Array.from({ length: ROUNDS }, () => sample(work)));
}

function heapBytes(): number {
  // The first collection can leave garbage that only the second frees.
  gc!();
  gc!();
  return process.memoryUsage().heapUsed;
}

function retainedKb(work: () => unknown): number {
  const kept = Array.from({ length: COPIES }, work);
  const withAll = heapBytes();
  kept.length = 0;
  return (withAll - heapBytes()) / COPIES / 1000;
}

function measure(input: string, size: number, work: () => unknown) {
  const [ms, kB] = [bestMs(work), retainedKb(work)];
  const each = { 'µs each': Math.round((ms * 1000) / size), 'bytes each': Math.round((kB * 1000) / size) };
  return { input, size, ms: Number(ms.toFixed(2)), kB: Math.round(kB), ...each };
}

function measureRecord(game: Game, record: GameRecord) {
  const file = new TextEncoder().encode(writeRecord(record));
  return {
    ...measure(`${record.game} moves`, record.moves.length, () => new Replay(game, readRecord(file))),
    'one save, ms': Number(bestMs(() => structuredClone(record)).toFixed(2)),
  };
}

/** A usual game has 52 cards and about 100 moves. Play is random, but a pass would bring on the end. */
function inlayGame(scale: number): GameRecord {
  const setup = { players: 2, deck: deckOf(52 * scale), shuffle: false };
  const processor = new GameActionProcessor(inlay, inlay.setup(setup));
  const random = createRandom(1);
  const moves = Array.from({ length: 100 * scale }, () => {
    const view = processor.state.table;
    const sampled = inlay.sampleMove(view, random);
    const order = view.rows.white.flatMap((card) => card?.id ?? []);
    const move = sampled.type === 'pass' ? { type: 'recycle', row: 'white', order } : sampled;
    processor.process(move);
    return move;
  });
  return { format: 'turnsmith-record', version: 1, game: 'inlay', setup, moves };
}

/** The hero paces to and fro in a generated dungeon without monsters, so that the game can last. */
function delveGame(length: number): GameRecord {
  const map = (delve.resolveSetup({ seed: 1 }).map as string[]).map((row) => row.replaceAll('m', '.'));
  const view = delve.view(delve.setup({ map }), 0);
  const ways = ['north', 'east', 'south', 'west'].map((direction) => ({ type: 'step', direction }));
  const out = ways.findIndex((step) => delve.verify(view, step).ok);
  const moves = Array.from({ length }, (_, index) => ways[(out + 2 * index) % 4]);
  return { format: 'turnsmith-record', version: 1, game: 'delve', setup: { map }, moves };
}

console.table([
  ...[1, 10, 30].map((scale) => measureRecord(inlay, inlayGame(scale))),
  ...[300, 3000].map((length) => measureRecord(delve, delveGame(length))),
  ...[52, 520, 2000].map((size) => {
    const file = new TextEncoder().encode(deckText(deckOf(size)));
    return measure('deck cards', size, () => readDeck(file));
  }),
]);

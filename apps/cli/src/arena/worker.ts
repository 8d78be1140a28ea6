import { parentPort, workerData } from 'node:worker_threads';
import { ActionVerifier, messageOf, type Player } from '@turnsmith/core';
import { inlay, type Inlay } from '@turnsmith/inlay';
import { createInlayBot } from '@turnsmith/inlay/bots';
import type { Answer, Question } from './protocol.js';

type Bot = Pick<Player<Inlay>, 'getActionAsync'> & Partial<Player<Inlay>>;
type BotMaker = (options: { seed: number; seat: number }) => Bot | Promise<Bot>;

const port = parentPort!;
const seats = new Map<number, { readonly game: number; readonly bot: Bot }>();

async function load(url: string): Promise<BotMaker> {
  const { default: exported } = (await import(/* @vite-ignore */ url)) as {
    default?: BotMaker | Partial<Bot>;
  };
  if (typeof exported === 'function') return exported;
  if (typeof exported?.getActionAsync === 'function') return () => exported as Bot;
  throw new Error('Its default export must be a function that returns a player.');
}

async function botFor({ game, seed, entrant, request: { seat } }: Question, make?: BotMaker): Promise<Bot> {
  const seated = seats.get(seat);
  if (seated?.game === game) return seated.bot;
  const bot =
    'level' in entrant ? createInlayBot({ level: entrant.level, seed }) : await make!({ seed, seat });
  if (typeof bot?.getActionAsync !== 'function') throw new Error('The bot has no getActionAsync.');
  seats.set(seat, { game, bot });
  return bot;
}

async function think(question: Question, make?: BotMaker): Promise<Answer> {
  const bot = await botFor(question, make);
  const { request, view } = question;
  // A move that is no longer wanted ends the whole thread, so this signal never fires.
  const prompt = { view, verifier: new ActionVerifier(inlay, view), signal: new AbortController().signal };
  const started = performance.now();
  const move = await (request.kind === 'action'
    ? bot.getActionAsync({ ...prompt, request })
    : (bot.getRewardAsync?.({ ...prompt, request }) ?? request.options[0]));
  return { move, ms: performance.now() - started };
}

async function answer(work: () => Promise<Answer>): Promise<void> {
  try {
    port.postMessage(await work());
  } catch (error) {
    port.postMessage({ error: messageOf(error) } satisfies Answer);
  }
}

await answer(async () => {
  const make = typeof workerData === 'string' ? await load(workerData) : undefined;
  port.on('message', (question: Question) => void answer(() => think(question, make)));
  return { ms: 0 };
});

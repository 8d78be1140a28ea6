import { ActionVerifier, type ActionPlayer } from '@turnsmith/core';
import { inlay, type Inlay } from '@turnsmith/inlay';
import { createInlayBot } from '@turnsmith/inlay/bots';
import { answerQuestions } from '../runner/answer-questions.js';
import type { Answer, Question } from './protocol.js';

type Bot = ActionPlayer<Inlay>;
type BotMaker = (options: { seed: number; seat: number }) => Bot | Promise<Bot>;
type Asked<Kind> = Extract<Question, { kind: Kind }>;

const seats = new Map<number, { readonly game: number; readonly bot: Bot }>();

function makerOf({ default: exported }: { default?: BotMaker | Partial<Bot> }): BotMaker {
  if (typeof exported === 'function') return exported;
  if (typeof exported?.getActionAsync === 'function') return () => exported as Bot;
  throw new Error('Its default export must be a function that returns a player.');
}

async function sitDown({ game, seed, entrant, seat }: Asked<'sit'>, make: BotMaker | null): Promise<void> {
  if (seats.get(seat)?.game === game) return;
  seats.delete(seat);
  const bot =
    'level' in entrant ? createInlayBot({ level: entrant.level, seed }) : await make!({ seed, seat });
  if (typeof bot?.getActionAsync !== 'function') throw new Error('The bot has no getActionAsync.');
  seats.set(seat, { game, bot });
}

async function think({ request, view }: Asked<'move'>): Promise<Answer> {
  const { bot } = seats.get(request.seat)!;
  // A move that is no longer wanted ends the whole thread, so this signal never fires.
  const prompt = { view, verifier: new ActionVerifier(inlay, view), signal: new AbortController().signal };
  const started = performance.now();
  const move = await (request.kind === 'action'
    ? bot.getActionAsync({ ...prompt, request })
    : (bot.getRewardAsync?.({ ...prompt, request }) ?? request.options[0]));
  return { move, ms: performance.now() - started };
}

async function endTurn({ game, seat, gameOver }: Asked<'turnEnded'>): Promise<void> {
  const seated = seats.get(seat);
  if (seated?.game === game) await Promise.resolve(seated.bot.onTurnEnded?.(seat, gameOver));
}

await answerQuestions<Question>((exported) => {
  const make = exported && makerOf(exported);
  return (question) => {
    if (question.kind === 'sit') return sitDown(question, make);
    return question.kind === 'move' ? think(question) : endTurn(question);
  };
});

import fc from 'fast-check';
import { Subject, type Subscription } from 'rxjs';
import { expect, test } from 'vitest';
import {
  ActionVerifier,
  GameSessionManager,
  HumanPlayer,
  HumanPlayerActionCreationManager,
  type Prompt,
} from '../index.js';
import { rest } from '../test-support/ladder-table.js';
import {
  climb,
  ladder,
  ladderConstructors,
  ROPE,
  type Ladder,
  type LadderMove,
} from '../test-support/ladder.js';

const TYPES = ['climb', 'trek', 'peek', 'reward'] as const;
type Type = (typeof TYPES)[number];
type Call =
  | { call: 'request' | 'modify' | 'emit'; type: Type; value: number }
  | { call: 'cancel' | 'confirm' | 'stepBack' | 'undo' | 'abort' | 'run' | 'togglePlayer' | 'unregister' };
type Command =
  Call | { call: 'rest' } | { call: 'register'; type: Type; throws: boolean; reenters: Call | null };

const type = fc.constantFrom(...TYPES);
const calls: fc.Arbitrary<Call> = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      call: fc.constantFrom('request', 'modify', 'modify', 'modify', 'emit'),
      type,
      value: fc.constantFrom(1, 1, 2, 2, 0, 3),
    }),
  },
  { weight: 4, arbitrary: fc.constant({ call: 'confirm' as const }) },
  {
    weight: 2,
    arbitrary: fc.record({
      call: fc.constantFrom(
        'cancel',
        'stepBack',
        'undo',
        'abort',
        'run',
        'run',
        'togglePlayer',
        'unregister',
      ),
    }),
  },
);
const commands: fc.Arbitrary<Command> = fc.oneof(
  { weight: 8, arbitrary: calls },
  { weight: 2, arbitrary: fc.constant({ call: 'rest' as const }) },
  {
    weight: 1,
    arbitrary: fc.record({
      call: fc.constant('register'),
      type,
      throws: fc.boolean(),
      reenters: fc.option(calls, { freq: 2 }),
    }),
  },
);

// Whole moves among the single calls, so that scripts get deep into a game.
const wholeMove = fc
  .constantFrom(1, 2)
  .map((value): Command[] => [
    { call: 'modify', type: 'climb', value },
    { call: 'modify', type: 'reward', value },
    { call: 'confirm' },
    { call: 'rest' },
  ]);
const scripts = fc
  .array(
    fc.oneof({ weight: 6, arbitrary: commands.map((one) => [one]) }, { weight: 1, arbitrary: wholeMove }),
    { minLength: 20, maxLength: 80, size: 'max' },
  )
  .map((parts) => parts.flat());

function modificationOf(kind: Type, value: number): never {
  if (kind === 'peek') return (value === 1) as never;
  return (kind === 'reward' ? [null, ROPE, ROPE, climb(1)][value] : value) as never;
}

/** The model's own reading of a draft, which shares no code with the constructors. */
function movesOf(kind: Type | null, draft: unknown): LadderMove[] {
  if (!draft) return [];
  if (kind === 'peek') return [{ type: 'peek' }];
  return kind === 'reward' ? [draft as LadderMove] : (draft as number[]).map(climb);
}

class CountingPlayer extends HumanPlayer<Ladder> {
  readonly answered: (Prompt<Ladder> | null)[] = [];

  override setAction(move: LadderMove) {
    this.answered.push(this.prompt);
    return super.setAction(move);
  }

  override setReward(move: LadderMove) {
    this.answered.push(this.prompt);
    return super.setReward(move);
  }
}

class World {
  readonly manager = new HumanPlayerActionCreationManager(ladderConstructors);
  readonly human = new CountingPlayer();
  readonly session = new GameSessionManager({ game: ladder, setup: {}, players: [this.human, this.human] });
  readonly creators: { type: Type; heard: string; modified: Subject<never>; registration?: Subscription }[] =
    [];
  readonly errors: unknown[] = [];
  thrown = 0;
  player = this.manager.registerPlayer(this.human);

  constructor() {
    this.manager.errors$.subscribe((error) => this.errors.push(error));
    void this.session.run();
  }

  register({ type, throws, reenters }: Extract<Command, { call: 'register' }>) {
    const entry: World['creators'][number] = { type, heard: '', modified: new Subject<never>() };
    const hear = (letter: string) => () => {
      entry.heard += letter;
      // Bounded, or two creators that request each other would never stop.
      if (reenters && entry.heard.length <= 6) this.call(reenters);
      if (throws) throw new Error(`participant ${++this.thrown}`);
    };
    this.creators.push(entry);
    entry.registration = this.manager.registerCreator(type, {
      actionModified$: entry.modified,
      onActionRequested: hear('R'),
      onActionCanceled: hear('x'),
      onActionConfirmed: hear('v'),
    });
  }

  call(command: Call) {
    const { manager, session } = this;
    switch (command.call) {
      case 'request':
        return manager.requestAction(command.type);
      case 'modify':
        return manager.modify(command.type, modificationOf(command.type, command.value));
      case 'emit':
        return this.creators
          .find((creator) => creator.type === command.type)
          ?.modified.next(modificationOf(command.type, command.value));
      case 'unregister':
        return this.creators
          .find(({ registration }) => registration?.closed === false)
          ?.registration?.unsubscribe();
      case 'togglePlayer':
        if (this.player.closed) this.player = manager.registerPlayer(this.human);
        else this.player.unsubscribe();
        return;
      case 'undo':
      case 'abort':
      case 'run':
        return void session[command.call]();
      default:
        return manager[command.call]();
    }
  }

  check() {
    const { actionType, draft, canConfirm, verdict, playerMode } = this.manager.state;
    const prompt = this.player.closed ? null : this.human.prompt;
    const moves = movesOf(actionType, draft);
    const verifier = prompt && new ActionVerifier(ladder, this.session.view(prompt.request.seat));
    const passes = verifier !== null && moves.length > 0 && verifier.verifyPlan(moves).ok;
    expect([canConfirm, verdict.ok, this.manager.actionZones.state.confirm.enabled]).toEqual([
      passes,
      passes,
      passes,
    ]);
    expect(playerMode).toBe(prompt ? 'Interactive' : 'NonInteractive');

    expect(this.human.answered).not.toContain(null);
    expect(new Set(this.human.answered).size).toBe(this.human.answered.length);

    for (const { type, heard, registration } of this.creators) {
      expect(heard).toMatch(type === actionType && !registration?.closed ? /^(R[xv])*R$/ : /^(R[xv])*$/);
    }
    expect(this.errors).toHaveLength(this.thrown);
  }
}

test('under random calls, Confirm follows the verifier, a request is answered once, and callbacks pair up', async () => {
  const reached = { moves: 0, rewards: 0, confirmsHeard: 0, errors: 0 };
  await fc.assert(
    fc.asyncProperty(scripts, async (script) => {
      const world = new World();
      for (const command of script) {
        if (command.call === 'rest') await rest();
        else if (command.call === 'register') world.register(command);
        else world.call(command);
        world.check();
      }
      world.manager.dispose();
      world.check();
      const { moves } = world.session.record;
      reached.moves += moves.length;
      reached.rewards += moves.filter((move) => move.type === 'gift').length;
      reached.confirmsHeard += world.creators.filter(({ heard }) => heard.includes('v')).length;
      reached.errors += world.thrown;
    }),
    { seed: 20, numRuns: 200 },
  );
  // The scripts must get far enough for the checks to mean something.
  expect(Math.min(...Object.values(reached))).toBeGreaterThan(20);
});
